object Broken {
  val four = 2 * ) // expect-error
}
