defmodule Broken do
  def four, do: two * 2 # expect-error
end
