pub fn four() i32 {
    return two * 2; // expect-error
}
