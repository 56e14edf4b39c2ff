four <- 2 * 2
