let twice n = n * 2
let four = twice "two" // expect-error
