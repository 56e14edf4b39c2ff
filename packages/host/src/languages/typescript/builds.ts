import path from "node:path";
import type { Builds } from "@lsphost/client";
import { createFilesMatcher, parseTsconfig } from "get-tsconfig";
import { append } from "../../model/collections.js";

const CONFIG_NAMES = ["tsconfig.json", "jsconfig.json"];

type Matcher = [config: string, includes: (file: string) => unknown];

/** As in TypeScript: the nearest configuration above a file that includes it, or that references one that does. */
export function tsconfigBuilds(files: readonly string[], named: (name: string) => readonly string[]): Builds {
  const byFolder = new Map<string, Matcher[]>();
  for (const config of CONFIG_NAMES.flatMap(named)) {
    if (!byFolder.has(path.dirname(config))) byFolder.set(path.dirname(config), matchersOf(config, new Set()));
  }
  const ownerOf = (file: string, folder: string): string | undefined =>
    byFolder.get(folder)?.find(([, includes]) => includes(file))?.[0] ??
    (folder === path.dirname(folder) ? undefined : ownerOf(file, path.dirname(folder)));

  const members = new Map<string, string[]>();
  const owners = new Map<string, string>();
  for (const file of files) {
    const config = ownerOf(file, path.dirname(file));
    if (!config) continue;
    append(members, config, file);
    owners.set(file, config);
  }
  return { members, owners, loose: files.filter((file) => !owners.has(file)) };
}

function matchersOf(config: string, seen: Set<string>): Matcher[] {
  if (seen.has(config)) return [];
  seen.add(config);
  try {
    const parsed = parseTsconfig(config);
    if (path.basename(config) === "jsconfig.json")
      parsed.compilerOptions = { allowJs: true, ...parsed.compilerOptions };
    const referenced = (parsed.references ?? []).map((reference) => path.resolve(config, "..", reference.path));
    return [
      [config, createFilesMatcher({ config: parsed, path: config })],
      ...referenced.flatMap((file) =>
        matchersOf(file.endsWith(".json") ? file : path.join(file, "tsconfig.json"), seen),
      ),
    ];
  } catch {
    // TypeScript carries on past a fault, such as a missing base, with all that is in the folder.
    return [[config, (file) => file.startsWith(path.dirname(config) + path.sep)]];
  }
}
