two = 2
puts two * ) # expect-error
