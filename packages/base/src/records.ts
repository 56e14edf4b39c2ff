export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `over` laid on `base`: objects merge at every depth, and anything else is replaced. */
export function deepMerge<T extends object>(base: T, over: object): T {
  const merged = new Map<string, unknown>(Object.entries(base));
  for (const [key, value] of Object.entries(over)) {
    const under = merged.get(key);
    if (value !== undefined) merged.set(key, isRecord(under) && isRecord(value) ? deepMerge(under, value) : value);
  }
  return Object.fromEntries(merged) as T;
}
