module Broken exposing (four)


four =
    two * 2 -- expect-error
