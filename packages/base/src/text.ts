const MAX_SHOWN_CHARACTERS = 200;

/** How parts of the text are marked, as with colour. */
export type Style = Record<"place" | "error" | "warning" | "faint", (text: string) => string>;

export const PLAIN: Style = { place: String, error: String, warning: String, faint: String };

/** Replaces control characters, so that text from a file or a server cannot drive the terminal. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

export function oneLine(text: string, most: number = MAX_SHOWN_CHARACTERS): string {
  const line = printable(text.trim().replace(/\s*\n\s*/g, " "));
  return line.length > most ? `${line.slice(0, most)}…` : line;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
