set(TWO 2)
