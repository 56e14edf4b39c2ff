import path from "node:path";
import { entriesOf } from "./disk.js";
import { type IgnoreRules, isIgnored, rulesAbove, rulesFor } from "./ignore-rules.js";
import { PACKAGE_FOLDERS } from "./installed-packages.js";

/** Every entry under `root` that git does not ignore, nearest first, with no tree kept and no watcher set. */
export function* walk(root: string): Generator<{ file: string; isFile: boolean }> {
  const queue: [folder: string, inherited: IgnoreRules][] = [[root, rulesAbove(root)]];
  for (const [folder, inherited] of queue) {
    const entries = entriesOf(folder);
    const rules = rulesFor(
      folder,
      entries.map(({ name }) => name),
      inherited,
    );
    for (const entry of entries) {
      const file = path.join(folder, entry.name);
      if (entry.name === ".git" || PACKAGE_FOLDERS.includes(entry.name)) continue;
      if (isIgnored(rules, file, entry.isDirectory())) continue;
      if (entry.isDirectory()) queue.push([file, rules]);
      yield { file, isFile: entry.isFile() };
    }
  }
}
