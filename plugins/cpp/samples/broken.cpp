int twice(int n);

int four = twice("two"); // expect-error
