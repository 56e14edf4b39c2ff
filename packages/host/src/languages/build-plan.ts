import path from "node:path";
import { foldersUpTo } from "@lsphost/base";
import type { Builds } from "@lsphost/client";
import { append } from "../model/collections.js";
import type { TextChange } from "../model/text.js";
import type { ProjectLaunch, Sources } from "./language.js";

/**
 * The builds of one root, for one request. A server, as it is launched, loads the *default* build. An *extra* one, such
 * as the same module with other tags, gets a process of its own, and only when a file needs it.
 */
export interface BuildPlan {
  /** False if the default build passes over the whole file. */
  isInDefault(file: string): boolean;
  isInNoBuild(file: string): boolean;
  /** The extra builds that compile what the default one leaves out of the file. */
  neededBy(file: string): ExtraBuild[];
  /** Whether the changes may break a part of the file that cannot be compiled on this system. */
  hasUncheckablePart(file: string): boolean;
  /** The extra builds in which a name may be used, and the files that none can search. `origin` is a file that has it. */
  toSearch(word: string, origin?: string): { builds: ExtraBuild[]; unseen: string[] };
}

export interface ExtraBuild {
  /** As its user would ask for it, such as `-tags=integration`. Builds with one name are one build. */
  name: string;
  holds(file: string): boolean;
  /** Of the files that it holds, those worth checking for the sake of `needing`. By default, all. */
  scope?(needing: string[]): (file: string) => boolean;
  /** The launch that loads it, given that of the default build. */
  fit(launch: ProjectLaunch): ProjectLaunch;
}

export interface BuildSite {
  root: string;
  /** That of the default build. */
  launch: ProjectLaunch;
  /** Those of the whole workspace. */
  sources: Sources;
  /** Whether a source belongs to this root. */
  owns(file: string): boolean;
  /** Those being checked, if any are. */
  changes: TextChange[];
}

/** The builds of a language in which each file belongs to the nearest of `manifests` above it. */
export function buildsByManifest(files: readonly string[], manifests: readonly string[]): Builds {
  const byFolder = new Map(manifests.map((manifest) => [path.dirname(manifest), manifest]));
  const members = new Map<string, string[]>();
  const owners = new Map<string, string>();
  for (const file of files) {
    const folder = foldersUpTo(path.parse(file).root, path.dirname(file)).find((above) => byFolder.has(above));
    const manifest = byFolder.get(folder ?? "");
    if (!manifest) continue;
    append(members, manifest, file);
    owners.set(file, manifest);
  }
  return { members, owners, loose: files.filter((file) => !owners.has(file)) };
}
