type Table = Record<string, unknown>;

/** The value at a dotted section, whether the settings nest it, spell it as one key as VS Code does, or mix the two. */
export function sectionOf(settings: unknown, section: string): unknown {
  if (!isTable(settings)) return undefined;
  const parts = Object.entries(settings).map(([key, value]) => {
    if (key === section) return value;
    if (key.startsWith(`${section}.`)) return nested(key.slice(section.length + 1), value);
    return section.startsWith(`${key}.`) ? sectionOf(value, section.slice(key.length + 1)) : undefined;
  });
  return parts.reduce(merged, undefined);
}

/** All the settings, with each dotted key also in nested form. Dots further down may be data, as in a glob or a URL. */
export function allSections(settings: Table): unknown {
  const dotted = Object.entries(settings).filter(([key]) => key.includes("."));
  return dotted.map(([key, value]) => nested(key, value)).reduce(merged, settings);
}

function nested(dottedKey: string, value: unknown): unknown {
  return dottedKey.split(".").reduceRight((inner, key) => ({ [key]: inner }), value);
}

function merged(earlier: unknown, later: unknown): unknown {
  if (!isTable(earlier) || !isTable(later)) return later === undefined ? earlier : later;
  const entries = new Map(Object.entries(earlier));
  for (const [key, value] of Object.entries(later)) entries.set(key, merged(entries.get(key), value));
  return Object.fromEntries(entries);
}

function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
