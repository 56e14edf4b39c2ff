int twice(int n) => n * 2;
