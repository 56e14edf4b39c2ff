import { toUri } from "@lsphost/client";
import type { Position, Range } from "vscode-languageserver-protocol";

/** A cursor in a file. */
export interface Target {
  file: string;
  position: Position;
}

export interface Selection {
  file: string;
  range: Range;
}

export interface Declared {
  file: string;
  /** The containers' names, then its own. */
  parts: string[];
  kind: string;
  /** Of the name. */
  range: Range;
  /** Of the whole declaration. */
  extent: Range;
}

export function positionParams({ file, position }: Target): { textDocument: { uri: string }; position: Position } {
  return { textDocument: { uri: toUri(file) }, position };
}

export function overlaps(a: Range, b: Range): boolean {
  return !isBefore(a.end, b.start) && !isBefore(b.end, a.start);
}

export function isBefore(a: Position, b: Position): boolean {
  return a.line < b.line || (a.line === b.line && a.character < b.character);
}
