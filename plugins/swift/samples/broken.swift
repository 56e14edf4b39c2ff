func twice(_ n: Int) -> Int { n * 2 }

let four = twice("two") // expect-error
