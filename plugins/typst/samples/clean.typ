= Sizes
#(2 * 2)
