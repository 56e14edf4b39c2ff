import { counted, oneLine, type Style } from "@lsphost/base";
import { append } from "../model/collections.js";
import { diagnosticLine } from "../model/render.js";
import type { CheckResult, Item } from "../model/types.js";

const MAX_OTHER_FILES = 10;
const MAX_PER_OTHER_FILE = 3;

/** The count first, then the changed files' findings, then a capped sample of what broke elsewhere. */
export function reportLines(result: CheckResult, style: Style): string[] {
  const changed = new Set(result.changed);
  const elsewhere = new Map<string, Item[]>();
  for (const item of result.items) if (!changed.has(item.path)) append(elsewhere, item.path, item);
  const lines = [
    headline(result),
    ...result.items.filter(({ path }) => changed.has(path)).map((item) => diagnosticLine(item, style)),
  ];
  if (elsewhere.size === 0) return lines;

  lines.push(
    `Broken in ${result.omitted ? "at least " : ""}${counted(elsewhere.size, changed.size > 0 ? "other file" : "file")}:`,
  );
  const groups = [...elsewhere];
  for (const [path, items] of groups.slice(0, MAX_OTHER_FILES)) {
    lines.push(...items.slice(0, MAX_PER_OTHER_FILE).map((item) => diagnosticLine(item, style)));
    if (items.length > MAX_PER_OTHER_FILE)
      lines.push(style.faint(`… ${items.length - MAX_PER_OTHER_FILE} more in ${oneLine(path)}`));
  }
  const left = groups.slice(MAX_OTHER_FILES);
  const count = left.reduce((sum, [, items]) => sum + items.length, 0);
  if (count > 0) lines.push(style.faint(`… ${count} more in ${counted(left.length, "more file")}`));
  return lines;
}

function headline({ items, omitted = 0, errors, warnings, fixed, checked, stillOpen, status }: CheckResult): string {
  const counts = { error: errors, warning: warnings, note: items.length + omitted - errors - warnings };
  const found = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, `new ${noun}`) : []));
  const nothing = status === "complete" ? "No new problems" : "No new problems in what could be checked";
  const notes = [
    fixed > 0 && `${fixed} fixed`,
    !!stillOpen && `${stillOpen} reported earlier still open`,
    `${counted(checked, "file")} checked`,
  ];
  return `${found.join(", ") || nothing} (${notes.filter(Boolean).join(", ")}).`;
}
