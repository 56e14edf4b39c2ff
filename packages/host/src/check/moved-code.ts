import { append, remembered } from "../model/collections.js";
import { splitLines, type Text, type TextChange } from "../model/text.js";
import type { Item } from "../model/types.js";
import type { Difference } from "./difference.js";
import type { Verdict } from "./server-check.js";

/** The changed files that lost a line on which one of `findings` now stands, in a file that gained it. */
export function formerHomesOf(findings: [file: string, item: Item][], changes: Difference["changes"]): Set<string> {
  const gained = new Set(
    findings.flatMap(([file, { text }]) => (lineBalance(changes.get(file), text) > 0 ? text.trim() : [])),
  );
  const hasLost = (change: TextChange): boolean => [...gained].some((line) => lineBalance(change, line) < 0);
  return new Set(gained.size > 0 ? [...changes.values()].filter(hasLost).map(({ file }) => file) : []);
}

/** Code that moved to another file takes its findings along: they are neither new there, nor fixed where they were. */
export function withoutMovedFindings(verdicts: Verdict[], changes: Difference["changes"]): Verdict[] {
  const keyOf = ({ severity, code, message, text }: Item): string => [severity, code, message, text.trim()].join("\0");
  const left = new Map<string, Item[]>();
  for (const { file, fixed } of verdicts)
    for (const item of fixed) if (lineBalance(changes.get(file), item.text) < 0) append(left, keyOf(item), item);
  if (left.size === 0) return verdicts;
  const moved = new Set<Item>();
  for (const { file, introduced } of verdicts) {
    for (const item of introduced) {
      const origin = lineBalance(changes.get(file), item.text) > 0 && left.get(keyOf(item))?.pop();
      if (origin) moved.add(item).add(origin);
    }
  }
  const staying = (items: Item[]): Item[] => items.filter((item) => !moved.has(item));
  return verdicts.map((verdict) => ({
    ...verdict,
    introduced: staying(verdict.introduced),
    fixed: staying(verdict.fixed),
  }));
}

const balances = new WeakMap<TextChange, Map<string, number>>();

/** How many more copies of the line the file has now than before. */
function lineBalance(change: TextChange | undefined, line: string): number {
  if (!change) return 0;
  const balance = remembered(balances, change, () => {
    const counts = new Map<string, number>();
    const count = (text: Text, step: number): void => {
      for (const one of splitLines(text ?? "")) counts.set(one.trim(), (counts.get(one.trim()) ?? 0) + step);
    };
    count(change.before, -1);
    count(change.after, 1);
    return counts;
  });
  return balance.get(line.trim()) ?? 0;
}
