import path from "node:path";
import { createFilesMatcher, parseTsconfig } from "get-tsconfig";
import type { Project } from "../documents.js";

const CONFIG_NAMES = ["tsconfig.json", "jsconfig.json"];

/** Which TypeScript project each file belongs to. */
export interface Layout {
  /** Each configuration that has files, with those. */
  members: Map<string, string[]>;
  /** The configuration of each file that has one. */
  owners: Map<string, string>;
  /** Files that no configuration includes, such as tests outside `include`. */
  loose: string[];
}

type Matcher = [config: string, includes: (file: string) => unknown];

/** As in TypeScript: the nearest configuration above a file that includes it, or that references one that does. */
export function layoutOf(project: Project): Layout {
  const byFolder = new Map<string, Matcher[]>();
  for (const config of CONFIG_NAMES.flatMap((name) => project.filesNamed(name))) {
    if (!byFolder.has(path.dirname(config))) byFolder.set(path.dirname(config), matchersOf(config, new Set()));
  }
  const ownerOf = (file: string, folder: string): string | undefined =>
    byFolder.get(folder)?.find(([, includes]) => includes(file))?.[0] ??
    (folder === path.dirname(folder) ? undefined : ownerOf(file, path.dirname(folder)));

  const layout: Layout = { members: new Map(), owners: new Map(), loose: [] };
  for (const file of project.files()) {
    const config = ownerOf(file, path.dirname(file));
    if (config && !layout.members.has(config)) layout.members.set(config, []);
    if (config) layout.owners.set(file, config);
    (layout.members.get(config ?? "") ?? layout.loose).push(file);
  }
  return layout;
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
