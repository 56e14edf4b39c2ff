import { counted } from "@lsphost/base";
import type { Gap } from "./types.js";

const MAX_PATHS = 5;
const MAX_GAPS = 4;

/** A line for each of the first few gaps, with at most five paths among them all. Nothing reads this text but people. */
export function describeGaps(gaps: Gap[], lead?: string): string {
  if (lead) return `${lead} ${describeGaps(gaps)}`;
  // A missing server for some side language says least about the answer.
  const ordered = gaps.toSorted((a, b) => Number(a.kind === "no_server") - Number(b.kind === "no_server"));
  const [shown, rest] = [ordered.slice(0, MAX_GAPS), ordered.slice(MAX_GAPS)];
  const pathsEach = Math.floor(MAX_PATHS / shown.filter(({ paths }) => paths).length);
  const lines = shown.map((gap) => describeGap(gap, pathsEach));
  if (rest.length === 0) return lines.join("\n");
  const files = new Set(rest.flatMap(({ paths = [] }) => paths)).size;
  const summary = `… ${counted(rest.length, "more gap")}${files > 0 ? ` in ${counted(files, "file")}` : ""}`;
  return [...lines, `${summary}; --json lists all`].join("\n");
}

function describeGap({ kind, paths, detail = kind, remedy }: Gap, maxPaths: number): string {
  const cause = remedy ? `${detail}${detail.includes("\n") ? "\n" : " "}${remedy}` : detail;
  return paths ? `Left out ${firstFew(paths, maxPaths)}: ${cause}` : cause;
}

/** "a, b and 3 more". */
export function firstFew(names: string[], most: number): string {
  return `${names.slice(0, most).join(", ")}${names.length > most ? ` and ${names.length - most} more` : ""}`;
}
