import path from "node:path";
import { isUnder } from "@lsphost/base";
import type { Gap, Item } from "../model/types.js";
import type { Server } from "../servers/server.js";
import type { Difference } from "./difference.js";

/** Installed packages are no part of a baseline, so both states are checked against today's. */
export interface DependencyChange {
  /** Whether the finding names a package that the build no longer asks for. It is new, though the baseline has it too. */
  explains(item: Item): boolean;
  /** For any other error that both states have: it may have come with the packages. */
  gap: Gap;
}

/** Undefined unless a package was removed or changed its version. One that was added breaks nothing. */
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
    for (const [name, version] of (now && before && language.packagesIn?.(before, file)) || []) {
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

/** Each quoted text, and its start up to each `/` or `.`. */
function packagesNamedIn(message: string): string[] {
  return [...message.matchAll(/["'`]([^"'`]+)["'`]/g)].flatMap(([, quoted = ""]) =>
    [...quoted.matchAll(/[/.]|$/g)].map(({ index }) => comparableName(quoted.slice(0, index))),
  );
}

function comparableName(name: string): string {
  return name.toLowerCase().replaceAll("-", "_");
}
