import path from "node:path";
import { isUnder } from "@lsphost/base";
import { filesMentioning } from "../files/mentions.js";
import type { Summarize } from "../files/text-store.js";
import type { TextChange } from "../model/text.js";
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

/** Where the format of build files is not known: the files of modules whose build file names a changed module's folder. */
export function filesOfNamingModules(
  changes: TextChange[],
  sources: Sources,
  isBuildFile: (file: string) => boolean,
): string[] {
  const { snapshot } = sources;
  const buildFiles = snapshot.filesWhere(isBuildFile);
  const folders = [...new Set(buildFiles.map((file) => path.dirname(file)))].sort((a, b) => b.length - a.length);
  if (folders.length < 2) return [];
  const moduleOf = (file: string): string | undefined => folders.find((folder) => isUnder(folder, file));
  const changed = new Set(changes.flatMap(({ file }) => moduleOf(file) ?? []));
  const reached = new Set(changed);
  for (const folder of reached)
    for (const namer of filesMentioning(snapshot, buildFiles, path.basename(folder))) reached.add(path.dirname(namer));
  return sources.files.filter((file) => reached.has(moduleOf(file) ?? "") && !changed.has(moduleOf(file) ?? ""));
}
