import { mkdirSync } from "node:fs";
import path from "node:path";
import { safeName } from "@lsphost/base";
import type { MarketplaceEntry } from "@lsphost/loader";
import detectIndent from "detect-indent";
import { applyEdits, modify, parse } from "jsonc-parser";

/** Changes single values, so that the file keeps its comments, layout and the entry's other fields. */
export async function writeEntry(file: string, original: string, entry: MarketplaceEntry): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  const { type, amount } = detectIndent(original);
  const formattingOptions = { insertSpaces: type !== "tab", tabSize: type === "space" ? amount : 2 };
  const listed: (MarketplaceEntry | null)[] = parse(original).plugins;
  const index = listed.findIndex((other) => other?.name === entry.name);
  const changes: [(string | number)[], unknown][] =
    index < 0
      ? [[["plugins", -1], entry]]
      : Object.entries(entry).map(([field, value]) => [["plugins", index, field], value]);
  const text = changes
    .filter(([, value]) => value !== undefined)
    .reduce((text, [at, value]) => applyEdits(text, modify(text, at, value, { formattingOptions })), original);
  mkdirSync(path.dirname(file), { recursive: true });
  await writeFileAtomic(file, text);
}

/** Other hosts require an owner. */
export function newCatalog(root: string): string {
  const name = safeName(path.basename(root)).replace(/^-+/, "") || "marketplace";
  return `${JSON.stringify({ name, owner: { name }, plugins: [] }, null, 2)}\n`;
}
