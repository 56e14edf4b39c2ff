import path from "node:path";
import { occurrencesIn } from "../../model/names.js";
import { splitLines } from "../../model/text.js";
import type { Item } from "../../model/types.js";
import type { Navigator } from "../language.js";

const JAVASCRIPT = /\.c?jsx?$/;

/**
 * TypeScript follows `require` from a use to its definition, but often not back. So each mention of `word` in a module
 * that requires one of the known files is asked where it leads.
 */
export async function withRequiredUses(navigator: Navigator, word: string, known: Item[]): Promise<Item[]> {
  const { client, files, snapshot, locate } = navigator;
  const modules = known.filter((use) => JAVASCRIPT.test(use.path)).map((use) => path.parse(files.targetOf(use).file));
  if (modules.length === 0) return known;
  const names = new Set(
    modules.flatMap(({ name, dir }) => (name === "index" ? [path.basename(dir), ".", ".."] : name)),
  );
  const keyOf = ({ path: file, line, column }: Pick<Item, "path" | "line" | "column">): string =>
    `${file}:${line}:${column}`;
  const uses = new Map(known.map((use) => [keyOf(use), use]));
  // `exports.trim = function trim` declares two symbols that are one to the reader.
  const isOurs = (place: Item): boolean =>
    uses.has(keyOf(place)) ||
    (/\bexports\b/.test(place.text) && known.some((use) => use.path === place.path && use.line === place.line));

  for (const file of client.session.options.project.files().filter((other) => JAVASCRIPT.test(other))) {
    const text = snapshot.textOrEmpty(file);
    const required = text.includes(word) ? [...text.matchAll(/\brequire\(\s*["']([^"']+)/g)] : [];
    if (!required.some(([, specifier = ""]) => names.has(path.basename(specifier).replace(JAVASCRIPT, "")))) continue;
    for (const [line, source] of splitLines(text).entries()) {
      for (const character of occurrencesIn(source, word)) {
        if (uses.has(keyOf({ path: files.display(file), line: line + 1, column: character + 1 }))) continue;
        const mention = { file, position: { line, character } };
        if (!(await locate("textDocument/definition", mention)).some(isOurs)) continue;
        for (const use of await locate("textDocument/references", mention)) uses.set(keyOf(use), use);
      }
    }
  }
  return [...uses.values()];
}
