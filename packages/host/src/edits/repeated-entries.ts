import { isDeepStrictEqual } from "node:util";
import type { Position, TextEdit } from "vscode-languageserver-protocol";
import { TextDocument } from "vscode-languageserver-textdocument";
import { applyTextEdits } from "./text-edits.js";

/** One of the entries that a workspace edit has for a file. */
export interface Entry {
  uri: string;
  version: number | null;
  edits: TextEdit[];
}

const INSIDE_A_WORD = /^[\p{L}\p{N}_]{2}$/u;

/**
 * Applies a file's entries. By the protocol, each refers to the text that the one before it leaves. VS Code applies
 * them all to the first text, and servers rely on that too, so the entries are read in that way where they show it.
 */
export function applyEntries(text: string, entries: Entry[]): string {
  const edits = entries.flatMap((entry) => entry.edits);
  if (entries.length === 1 || referToOneText(text, entries)) return applyTextEdits(text, edits);
  const mayShareText = !entries.some(({ version }) => version) && fitsText(text, edits);
  let result = text;
  for (const entry of entries) {
    if (mayShareText && !fitsText(result, entry.edits)) return applyTextEdits(text, edits);
    result = applyTextEdits(result, entry.edits);
  }
  return result;
}

function referToOneText(text: string, entries: Entry[]): boolean {
  const [first, ...later] = entries as [Entry, ...Entry[]];
  // A file that is reached through a link is two documents to the server.
  if (later.some(({ uri }) => uri !== first.uri)) return true;
  if (first.version) return later.every(({ version }) => version === first.version);
  // A file that is in two projects can be listed once for each.
  if (later.every(({ edits }) => isDeepStrictEqual(edits, first.edits))) return true;
  // A rename can have an entry for each use.
  const document = TextDocument.create("", "", 0, text);
  const replaced = new Set(entries.flatMap(({ edits }) => edits.map(({ range }) => document.getText(range))));
  return replaced.size === 1 && !replaced.has("");
}

/** Whether each edit starts and ends at a place that exists, and between words. */
function fitsText(text: string, edits: TextEdit[]): boolean {
  const document = TextDocument.create("", "", 0, text);
  const fits = (position: Position): boolean => {
    const offset = document.offsetAt(position);
    const exists = document.positionAt(offset).character === position.character;
    return exists && !INSIDE_A_WORD.test(text.slice(Math.max(0, offset - 1), offset + 1));
  };
  return edits.every(({ range }) => fits(range.start) && fits(range.end));
}
