import path from "node:path";
import { isUnder } from "../workspace/root.js";
import type { Sources } from "./language.js";

/** The files of modules whose manifest points, by a relative path, at a module that holds one of `changed`. */
export function filesOfLinkedModules(changed: string[], manifestName: string, sources: Sources): string[] {
  const manifests = sources.named(manifestName);
  const touched = new Set(changed);
  const folders = new Set<string>();
  for (const file of touched) {
    for (const manifest of manifests) {
      if (!sources.derive(manifest, linksIn).some((folder) => isUnder(folder, file))) continue;
      touched.add(manifest);
      folders.add(path.dirname(manifest));
    }
  }
  return folders.size === 0 ? [] : sources.files.filter((file) => [...folders].some((folder) => isUnder(folder, file)));
}

/** Go's `=> ../x` and Cargo's `path = "../x"`. */
function linksIn(text: string, manifest: string): string[] {
  const links = [...text.matchAll(/=>\s*(\.\S*)|\bpath\s*=\s*["']([^"']+)/g)];
  return links.map(([, replaced, dependency]) => path.resolve(path.dirname(manifest), replaced ?? dependency ?? ""));
}
