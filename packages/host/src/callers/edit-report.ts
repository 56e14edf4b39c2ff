import { oneLine, PLAIN } from "@lsphost/base";
import { type Report, reportLines } from "../check/report.js";
import { bySeverityThenPlace, countSeverities, distinct } from "../model/items.js";
import { diagnosticLine } from "../model/render.js";
import type { CheckResult, Item } from "../model/types.js";

/** Claude Code takes 10,000 characters from a hook, and Codex 2,500 tokens, which it reckons at four bytes each. */
export const MAX_REPORT_BYTES = 9500;
const MAX_IN_EDITED_FILES = 20;
const MAX_NOTE_CHARACTERS = 600;
const REST_COMES_LATER = "What is not listed comes with your next tool calls.";
const REST_BY_COMMAND = "For the rest, run: lsphost check";

export type Findings = Pick<CheckResult, "items" | "changed" | "fixed" | "checked" | "stillOpen">;

export interface ReportOptions {
  /** No later report will bring what this one cuts. */
  isLast?: boolean;
  /** It lists what an earlier report cut, and so as many as fit. */
  isRemainder?: boolean;
}

/** The text for a tool's result, and what it holds. The notes come first in line, and the edited files get half of the rest. */
export function editReport(
  findings: Findings,
  notes: string[],
  room: number,
  options: ReportOptions = {},
): { text: string; told: Item[]; notesTold: number } {
  const noteLines = fitting(
    notes.map((note) => oneLine(note, MAX_NOTE_CHARACTERS)),
    room / 2,
  );
  const items = distinct(findings.items).sort(bySeverityThenPlace);
  const left = room - Buffer.byteLength(noteLines.join("\n"));
  const itemLines = items.length > 0 ? findingLines({ ...findings, items }, left, options) : [];
  const told = itemsAmong(itemLines, items);
  const rest = told.length < items.length ? [...(options.isLast ? [] : [REST_COMES_LATER]), REST_BY_COMMAND] : [];
  const lines = [...itemLines, ...rest, ...noteLines];
  return { text: lines.length > 0 ? `lsphost: ${lines.join("\n")}` : "", told, notesTold: noteLines.length };
}

/** Those of `items` that a report's lines show. */
export function itemsAmong(lines: string[], items: Item[]): Item[] {
  const shown = new Set(lines);
  return items.filter((item) => shown.has(diagnosticLine(item, PLAIN)));
}

function findingLines(findings: Findings, room: number, { isLast, isRemainder }: ReportOptions): string[] {
  const all = findings.items;
  const changed = new Set(isRemainder ? all.map(({ path }) => path) : findings.changed);
  const own = all.filter(({ path }) => changed.has(path));
  const elsewhere = all.filter(({ path }) => !changed.has(path));
  const ownLines = own
    .slice(0, isLast || isRemainder ? undefined : MAX_IN_EDITED_FILES)
    .map((item) => diagnosticLine(item, PLAIN));
  const { length } = fitting(ownLines, elsewhere.length > 0 ? room / 2 : room - MAX_NOTE_CHARACTERS);
  const items = [...own.slice(0, length), ...elsewhere];
  const omitted = all.length - items.length;
  const checked = Math.max(findings.checked, new Set(all.map(({ path }) => path)).size);
  const counts = { ...countSeverities(all), omitted, checked };
  const result: Report = { ...findings, ...counts, status: "complete", items, changed: [...changed] };
  const lines = reportLines(result, PLAIN);
  if (omitted > 0) lines.splice(1 + length, 0, `… ${omitted} more${isRemainder ? "" : " in the edited files"}`);
  return fitting(lines, room);
}

/** The first of `lines` that fit in `bytes`. */
function fitting(lines: string[], bytes: number): string[] {
  let left = bytes;
  return lines.filter((line) => {
    left -= Buffer.byteLength(line) + 1;
    return left >= 0;
  });
}
