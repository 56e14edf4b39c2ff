/** When a piece of code is compiled, in terms of named flags: Go's build constraints, or Rust's `cfg`. */
export type Condition = string | { not: Condition } | { all: Condition[] } | { any: Condition[] };

export const ALWAYS: Condition = { all: [] };

export function allOf(...conditions: Condition[]): Condition {
  const parts = conditions.filter((condition) => condition !== ALWAYS);
  return parts.length > 1 ? { all: parts } : (parts[0] ?? ALWAYS);
}

export function holds(condition: Condition, isSet: (flag: string) => boolean): boolean {
  if (typeof condition === "string") return isSet(condition);
  if ("not" in condition) return !holds(condition.not, isSet);
  if ("all" in condition) return condition.all.every((part) => holds(part, isSet));
  return condition.any.some((part) => holds(part, isSet));
}

export function flagsOf(condition: Condition): string[] {
  if (typeof condition === "string") return [condition];
  if ("not" in condition) return flagsOf(condition.not);
  return [...new Set(("all" in condition ? condition.all : condition.any).flatMap(flagsOf))];
}

/** Real conditions are met with few flags, and the subsets of many are past counting. */
const MAX_SUBSETS = 1024;

/** The subsets of `flags`, smallest first. Of very many, only the smallest and the whole. */
export function subsetsOf(flags: string[]): string[][] {
  const subsets: string[][] = [[]];
  for (const subset of subsets) {
    if (subsets.length > MAX_SUBSETS) return [...subsets, flags];
    const later = flags.slice(flags.indexOf(subset.at(-1) ?? "") + 1);
    subsets.push(...later.map((flag) => [...subset, flag]));
  }
  return subsets;
}
