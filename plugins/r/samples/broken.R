two <- 2
four <- two * ) # expect-error
