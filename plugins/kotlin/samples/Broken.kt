fun twice(n: Int) = n * 2

val four = twice("two") // expect-error
