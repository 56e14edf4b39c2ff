= Sizes
#(two * 2) // expect-error
