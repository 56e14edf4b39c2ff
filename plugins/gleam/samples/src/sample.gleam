pub fn four() -> Int {
  "two" * 2 // expect-error
}
