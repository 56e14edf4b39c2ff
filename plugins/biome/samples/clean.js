export const four = 2 * 2;
