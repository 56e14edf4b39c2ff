module Broken where

four :: Int
four = "two" -- expect-error
