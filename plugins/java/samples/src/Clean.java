class Clean {
    static int twice(int n) {
        return n * 2;
    }
}
