import { oneLine, PLAIN } from "@lsphost/base";
import { type Report, reportLines } from "../check/report.js";
import { bySeverityThenPlace, countSeverities } from "../model/items.js";
import { diagnosticLine } from "../model/render.js";
import type { CheckResult, Item } from "../model/types.js";

/** Claude Code takes 10,000 characters from a hook, and Codex 2,500 tokens, which it reckons at four bytes each. */
const MAX_BYTES = 9500;
const MAX_IN_EDITED_FILES = 20;
const MAX_NOTE_CHARACTERS = 600;

export type Findings = Pick<CheckResult, "items" | "changed" | "fixed" | "checked" | "stillOpen">;

/** The text for a tool's result. Under the cap, the notes come first in line, and the edited files get half of the rest. */
export function editReport(findings: Findings, notes: string[]): string {
  const shownNotes = fitting(
    notes.map((note) => oneLine(note, MAX_NOTE_CHARACTERS)),
    MAX_BYTES / 2,
  );
  const room = MAX_BYTES - Buffer.byteLength(shownNotes.join("\n"));
  const lines = [...(findings.items.length > 0 ? findingLines(findings, room) : []), ...shownNotes];
  return lines.length > 0 ? `lsphost: ${lines.join("\n")}` : "";
}

function findingLines(findings: Findings, room: number): string[] {
  const changed = new Set(findings.changed);
  const all = findings.items.toSorted(bySeverityThenPlace);
  const isOwn = ({ path }: Item): boolean => changed.has(path);
  const own = all.filter(isOwn).slice(0, MAX_IN_EDITED_FILES);
  const { length } = fitting(
    own.map((item) => diagnosticLine(item, PLAIN)),
    room / 2,
  );
  const items = [...own.slice(0, length), ...all.filter((item) => !isOwn(item))];
  const omitted = all.length - items.length;
  const checked = Math.max(findings.checked, new Set(all.map(({ path }) => path)).size);
  const result: Report = { ...findings, ...countSeverities(all), status: "complete", items, omitted, checked };
  const lines = reportLines(result, PLAIN);
  if (omitted > 0) lines.splice(1 + length, 0, `… ${omitted} more in the edited files`);
  const shown = fitting(lines, room);
  return omitted > 0 || shown.length < lines.length ? [...shown, "For the rest, run: lsphost check"] : shown;
}

/** The first of `lines` that fit in `bytes`. */
function fitting(lines: string[], bytes: number): string[] {
  let left = bytes;
  return lines.filter((line) => {
    left -= Buffer.byteLength(line) + 1;
    return left >= 0;
  });
}
