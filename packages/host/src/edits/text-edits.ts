import type { Position, TextEdit } from "vscode-languageserver-protocol";
import { TextDocument } from "vscode-languageserver-textdocument";

const LINE_END = /\r\n?|\n/;
const HALF_A_CHARACTER = /\p{Surrogate}/u;

/**
 * Applies edits that all refer to `text`. New lines end as the line that they are put into does. Throws a RangeError
 * if edits overlap or cut a character in two.
 */
export function applyTextEdits(text: string, edits: TextEdit[]): string {
  const document = TextDocument.create("", "", 0, text);
  const usualEnd = LINE_END.exec(text)?.[0] ?? "\n";
  const lineEndAt = ({ line }: Position): string => document.getEOLCharacters(line) || usualEnd;
  const spans = edits
    .map(({ range, newText }) => ({
      start: document.offsetAt(range.start),
      end: document.offsetAt(range.end),
      inserted: newText.replace(/\r?\n/g, lineEndAt(range.start)),
      line: range.start.line + 1,
    }))
    // The sort is stable, so insertions at one position keep their order.
    .sort((a, b) => a.start - b.start || a.end - b.end);

  const parts: string[] = [];
  let previous = { start: 0, end: 0, inserted: "" };
  for (const span of spans) {
    const { start, end, inserted, line } = span;
    // A file that is in two projects, or is reached through a link, can be listed twice.
    if (start < end && start === previous.start && end === previous.end && inserted === previous.inserted) continue;
    if (!(start <= end)) throw new RangeError(`an edit on line ${line} ends before it starts`);
    if (start < previous.end) throw new RangeError(`edits overlap on line ${line}`);
    parts.push(text.slice(previous.end, start), inserted);
    previous = span;
  }
  const result = parts.join("") + text.slice(previous.end);
  if (HALF_A_CHARACTER.test(result)) throw new RangeError("an edit cuts a character in two");
  return result;
}
