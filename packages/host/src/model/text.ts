/** A file's text, or null where the file does not exist. */
export type Text = string | null;
export type Texts = ReadonlyMap<string, Text>;

/** A file's text in two states. */
export interface TextChange {
  file: string;
  before: Text;
  after: Text;
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** git may convert line ends on checkout, and they change no diagnostic's place. */
export function isSameText(a: Text, b: Text): boolean {
  return a === b || (a !== null && b !== null && withUnixLineEnds(a) === withUnixLineEnds(b));
}

export function withUnixLineEnds(text: string): string {
  return text.replaceAll("\r\n", "\n");
}
