let s:two = 2
