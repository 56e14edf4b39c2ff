import { counted, oneLine, type Style } from "@lsphost/base";
import { append } from "../model/collections.js";
import { firstFew } from "../model/gap-text.js";
import { diagnosticLine } from "../model/render.js";
import type { CheckResult, Item } from "../model/types.js";

const MAX_OTHER_FILES = 10;
const MAX_PER_OTHER_FILE = 3;
const MAX_SKIPPED_NAMED = 3;

export type Report = Omit<CheckResult, "skipped"> & Partial<Pick<CheckResult, "skipped">>;

/** The count first, then the changed files' findings, then what broke elsewhere, then what was skipped. */
export function reportLines(result: Report, style: Style): string[] {
  const { items, skipped = [] } = result;
  const changed = new Set(result.changed);
  const elsewhere = new Map<string, Item[]>();
  for (const item of items) if (!changed.has(item.path)) append(elsewhere, item.path, item);
  const files = counted(elsewhere.size, changed.size > 0 ? "other file" : "file");
  const linesOf = (some: Item[]): string[] => some.map((item) => diagnosticLine(item, style));
  const names = oneLine(firstFew(skipped, MAX_SKIPPED_NAMED), Number.POSITIVE_INFINITY);
  return [
    headline(result),
    ...linesOf(items.filter(({ path }) => changed.has(path))),
    ...(elsewhere.size > 0 ? [`Broken in ${result.omitted ? "at least " : ""}${files}:`] : []),
    ...(result.limit === undefined ? sampleLines([...elsewhere], style) : linesOf([...elsewhere.values()].flat())),
    ...(skipped.length > 0
      ? [style.faint(`Skipped, as no server checks or reads ${skipped.length > 1 ? "them" : "it"}: ${names}`)]
      : []),
  ];
}

function sampleLines(groups: [path: string, items: Item[]][], style: Style): string[] {
  const lines = groups.slice(0, MAX_OTHER_FILES).flatMap(([path, items]) => {
    const more = items.length - MAX_PER_OTHER_FILE;
    const shown = items.slice(0, MAX_PER_OTHER_FILE).map((item) => diagnosticLine(item, style));
    return more > 0 ? [...shown, style.faint(`… ${more} more in ${oneLine(path)}`)] : shown;
  });
  const left = groups.slice(MAX_OTHER_FILES);
  const count = left.reduce((sum, [, items]) => sum + items.length, 0);
  return count > 0 ? [...lines, style.faint(`… ${count} more in ${counted(left.length, "more file")}`)] : lines;
}

function headline({ items, omitted = 0, errors, warnings, fixed, checked, stillOpen, status }: Report): string {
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
