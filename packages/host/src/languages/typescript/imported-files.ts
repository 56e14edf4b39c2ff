import path from "node:path";
import { readOrEmpty } from "../../files/disk.js";
import { append } from "../../model/collections.js";
import { aliasMatcherOf, type Configuration } from "./configurations.js";
import { stemOf } from "./import-graph.js";
import { specifiersIn } from "./shape.js";

/** For each file that no build includes, the builds that import it, directly or through other such files. */
export function buildsImporting(
  files: readonly string[],
  ownerOf: (file: string) => Configuration | undefined,
): Map<string, Configuration[]> {
  const owned = new Map<Configuration, string[]>();
  const looseByStem = new Map<string, string[]>();
  for (const file of files) {
    const owner = ownerOf(file);
    if (owner) append(owned, owner, file);
    else append(looseByStem, stemOf(file), file);
  }
  const importers = new Map<string, Configuration[]>();
  for (const [config, members] of owned) {
    for (const file of importedBy(config, members, looseByStem)) append(importers, file, config);
  }
  return importers;
}

function importedBy(config: Configuration, members: string[], looseByStem: Map<string, string[]>): string[] {
  const aliased = aliasMatcherOf(config);
  const isRead = (file: string): boolean => !!config.json.compilerOptions?.allowJs || /\.[cm]?tsx?$/.test(file);
  const reached = new Set(members);
  for (const importer of reached) {
    for (const specifier of specifiersIn(readOrEmpty(importer))) {
      const targets = specifier.startsWith(".") ? [path.join(importer, "..", specifier)] : aliased(specifier);
      const found = targets.flatMap((target) => looseByStem.get(stemOf(path.normalize(target))) ?? []);
      for (const file of found.filter(isRead)) reached.add(file);
    }
  }
  return [...reached].slice(members.length);
}
