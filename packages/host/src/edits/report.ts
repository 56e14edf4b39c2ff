import { counted, oneLine, PLAIN, printable, type Style } from "@lsphost/base";
import { reportLines } from "../check/report.js";
import { locationLine } from "../model/render.js";
import type { EditedFile, EditResult } from "../model/types.js";

const MAX_FINDINGS = 30;

/** For a dry run the diff alone, which can be piped on. Otherwise what was done, the files, and what that broke. */
export function editLines(result: EditResult, style: Style): string[] {
  const { items, omitted = 0, diff, id, summary = "", diagnostics } = result;
  if (diff) return [printable(diff).replace(/\n$/, "")];
  if (!result.applied) return [];
  const lines = [
    `${oneLine(summary)}: ${counted(items.length + omitted, "file")} changed ${style.faint(`(edit ${id})`)}.`,
    ...items.map((item) => fileLine(item, style)),
  ];
  if (!diagnostics) return lines;
  const { status, errors = 0, warnings = 0, fixed = 0, checked = 0 } = result;
  const shown = diagnostics.slice(0, MAX_FINDINGS);
  const left = diagnostics.length - shown.length;
  const changed = shown.map(({ path }) => path);
  const report = reportLines({ status, items: shown, omitted: left, errors, warnings, fixed, checked, changed }, style);
  return [...lines, ...report, ...(left > 0 ? [style.faint(`… ${left} more; run: lsphost check`)] : [])];
}

export function fileLine(item: EditedFile, style: Style = PLAIN): string {
  if (item.kind === "modified") return locationLine(item, style);
  const whole = (path: string): string => oneLine(path, Number.POSITIVE_INFINITY);
  return `${style.place(whole(item.path))}: ${item.kind}${item.from ? ` from ${whole(item.from)}` : ""}`;
}
