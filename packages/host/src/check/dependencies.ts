import path from "node:path";
import { isUnder } from "@lsphost/base";
import type { Gap, Item } from "../model/types.js";
import type { Server } from "../servers/server.js";
import type { Difference } from "./difference.js";

const TYPES_PACKAGE = /^@?types[-/]|-stubs$/;
const ABOUT_AN_IMPORT = /^import\b|\bfind module\b|\bfile for (module\b|['"])/i;

/** Installed packages are no part of a baseline, so both states are checked against today's. */
export interface DependencyChange {
  /** Whether the finding names a package that the build no longer asks for. It is new, though the baseline has it too. */
  explains(item: Item): boolean;
  /** For any other error that both states have: it may have come with the packages. */
  gap: Gap;
}

/** Undefined unless a package was removed or changed its version, or one was added that gives types to another. */
export function dependencyChangeOf(
  { placement }: Server,
  changes: Difference["changes"],
): DependencyChange | undefined {
  const { language, root } = placement;
  const removed = new Set<string>();
  const kept = new Set<string>();
  let isChanged = false;
  for (const { file, before, after } of language.packagesIn ? changes.values() : []) {
    if (!language.isConfiguration(file) || !(isUnder(root, file) || isUnder(path.dirname(file), root))) continue;
    const now = after === null ? new Map() : language.packagesIn?.(after, file);
    for (const name of now?.keys() ?? []) kept.add(comparableName(name));
    const old = (now && before && language.packagesIn?.(before, file)) || new Map();
    isChanged ||= [...(now?.keys() ?? [])].some((name) => !old.has(name) && TYPES_PACKAGE.test(name));
    for (const [name, version] of old) {
      isChanged ||= now?.get(name) !== version;
      if (!now?.has(name)) removed.add(comparableName(name));
    }
  }
  const isRemoved = (name: string): boolean => removed.has(name) && !kept.has(name);
  const detail =
    "Dependencies changed, and the old ones are not installed, so errors that both states have may be new.";
  const gap: Gap = { kind: "no_baseline", detail, remedy: "Ask for the diagnostics of these files." };
  return isChanged ? { explains: ({ message = "" }) => packagesNamedIn(message).some(isRemoved), gap } : undefined;
}

/** In a message about an import: each quoted text, and its start up to each `/` or `.`. */
function packagesNamedIn(message: string): string[] {
  if (!ABOUT_AN_IMPORT.test(message)) return [];
  return [...message.matchAll(/["'`]([^"'`]+)["'`]/g)].flatMap(([, quoted = ""]) =>
    [...quoted.matchAll(/[/.]|$/g)].map(({ index }) => comparableName(quoted.slice(0, index))),
  );
}

function comparableName(name: string): string {
  return name.toLowerCase().replaceAll("-", "_");
}
