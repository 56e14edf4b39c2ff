import type { Position, Range } from "vscode-languageserver-protocol";

export const WORD_CHARACTER: RegExp = /[\p{L}\p{N}\p{M}_$]/u;

export const SYMBOL_KINDS: string[] = `file module namespace package class method property field constructor enum
  interface function variable constant string number boolean array object key null enum_member struct event operator
  type_parameter`.split(/\s+/);

export function kindName(kind: number | undefined): string {
  return SYMBOL_KINDS[(kind ?? 0) - 1] ?? "symbol";
}

/** The parts of a name as people or servers write it: `Config.load`, `Config::load`, `(*Config).Load`. */
export function partsOf(name: string): string[] {
  const bare = name
    .normalize()
    .replace(/^\(\*?([^)]*)\)\./, "$1.")
    .replace(/(?<=.)(?:<[^<>]*>|\[[^[\]]*\]|\(.*\))/g, "");
  const parts = bare.split(/\.|::/).filter(Boolean);
  return parts.length > 0 ? parts : [name];
}

/** The columns at which `name` stands as a whole word. */
export function occurrencesIn(line: string, name: string): number[] {
  const isWordAt = (index: number): boolean => WORD_CHARACTER.test(line[index] ?? "");
  const found = new Set<number>();
  for (const form of new Set([name, name.normalize("NFC"), name.normalize("NFD")])) {
    for (let at = line.indexOf(form); at >= 0 && form; at = line.indexOf(form, at + 1)) {
      if (!isWordAt(at - 1) && !isWordAt(at + form.length)) found.add(at);
    }
  }
  return [...found];
}

/** Where `name` stands within `range`, which may span a whole declaration. */
export function nameRange(lines: string[], range: Range, name: string): Range {
  for (let line = range.start.line; line <= Math.min(range.end.line, lines.length - 1); line++) {
    const from = line === range.start.line ? range.start.character : 0;
    const text = lines[line] ?? "";
    const character =
      /^\s*(\/?\*|\/\/|@)/.test(text) && line < range.end.line
        ? undefined
        : occurrencesIn(text, name).find((at) => at >= from);
    if (character !== undefined) return wordRange({ line, character }, name);
  }
  return range;
}

function wordRange(start: Position, name: string): Range {
  return { start, end: { line: start.line, character: start.character + name.length } };
}

/** The word at a column of a line; empty if there is none. */
export function wordAt(line: string, character: number): string {
  const words = [...line.matchAll(/[\p{L}\p{N}\p{M}_$]+/gu)];
  return words.find(({ 0: word, index }) => index <= character && character <= index + word.length)?.[0] ?? "";
}
