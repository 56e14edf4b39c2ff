export const size: number = "two"; // expect-error
