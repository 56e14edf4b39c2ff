import path from "node:path";
import { isUnder } from "@lsphost/base";
import type { Summarize } from "../files/text-store.js";
import type { Sources } from "./language.js";

/** The files of modules whose manifest points at a module that holds one of `changed`. `linksIn` gives those folders. */
export function filesOfLinkedModules(
  changed: string[],
  { files, snapshot }: Sources,
  manifestName: string,
  linksIn: Summarize<string[]>,
): string[] {
  const manifests = snapshot.filesNamed(manifestName);
  const touched = new Set(changed);
  const folders = new Set<string>();
  for (const file of touched) {
    for (const manifest of manifests) {
      if (!snapshot.derive(manifest, linksIn).some((folder) => isUnder(folder, file))) continue;
      touched.add(manifest);
      folders.add(path.dirname(manifest));
    }
  }
  return folders.size === 0 ? [] : files.filter((file) => [...folders].some((folder) => isUnder(folder, file)));
}
