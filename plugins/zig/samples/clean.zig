pub const four = 2 * 2;
