class Broken {
    int four = Clean.twice("two"); // expect-error
}
