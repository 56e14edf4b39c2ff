import { remembered } from "./collections.js";
import type { Item, Severity } from "./types.js";

export const SEVERITIES: Severity[] = ["error", "warning", "info", "hint"];

export function byPlace(a: Item, b: Item): number {
  if (a.path !== b.path) return a.path < b.path ? -1 : 1;
  return a.line - b.line || a.column - b.column;
}

export function bySeverityThenPlace(a: Item, b: Item): number {
  return rankOf(a.severity) - rankOf(b.severity) || byPlace(a, b);
}

export function isAtLeast(least: Severity, { severity }: Item): boolean {
  return rankOf(severity) <= rankOf(least);
}

export function countSeverities(items: Item[]): Record<"errors" | "warnings", number> {
  const count = (wanted: Severity): number => items.filter(({ severity }) => severity === wanted).length;
  return { errors: count("error"), warnings: count("warning") };
}

/** Without the items that repeat an earlier one's place, name and message. */
export function distinct(items: Item[]): Item[] {
  return [
    ...new Map(
      items.map((item) => [[item.path, item.line, item.column, item.name, item.message].join("\0"), item]),
    ).values(),
  ];
}

/** Without an extra build's findings that an earlier item gives too. Their notes can differ from build to build. */
export function onceAcrossBuilds(items: Item[]): Item[] {
  const firstBuilds = new Map<string, string | undefined>();
  return items.filter(({ path, line, column, message, build }) => {
    const key = [path, line, column, message?.split("\n", 1)].join("\0");
    return remembered<string, string | undefined>(firstBuilds, key, () => build) === build;
  });
}

function rankOf(severity: Severity = "error"): number {
  return SEVERITIES.indexOf(severity);
}
