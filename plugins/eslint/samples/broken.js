export function pause() {
  debugger; // expect-error
}
