import path from "node:path";
import { foldersUpTo } from "@lsphost/base";
import type { ServerSpec } from "@lsphost/loader";
import satisfies from "semver/functions/satisfies.js";
import { entriesOf, exists, readOrEmpty } from "../files/disk.js";
import { outermostAmong, PACKAGE_FOLDERS, TOOL_FOLDERS } from "../files/installed-packages.js";
import { isSubmodule } from "../files/submodules.js";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import { languageOf } from "../languages/index.js";
import type { Site } from "./placement.js";

/** Where `spec` has its root for the files in `folder`; undefined where its `when` does not hold. */
export function findSite(files: WorkspaceFiles, spec: ServerSpec, folder: string): Site | undefined {
  const above = projectFolders(files, folder);
  const appliesIn = whereItApplies(files, spec, above);
  if (!appliesIn) return undefined;
  const root = rootAmong(files, spec, above);
  // A package of a monorepo may hold tools of its own. Packages whose tools are the same files share a process.
  const hasTools = (candidate: string): boolean =>
    TOOL_FOLDERS.some((name) => files.tree.kindOf(path.join(candidate, name)));
  const nearest = above.findIndex((candidate) => candidate === root || candidate === appliesIn || hasTools(candidate));
  return { root, folders: above.slice(nearest) };
}

/** `folder` and those above it, to the top of its work tree. Installed packages and outside files have no root of their own. */
export function projectFolders(files: WorkspaceFiles, folder: string): string[] {
  const installed = outermostAmong(PACKAGE_FOLDERS, files.root, folder);
  const all = foldersUpTo(files.root, installed ? path.dirname(installed) : folder);
  const boundary = all.findIndex((above) => holds(files, above, ".git") && !isSubmodule(above));
  return boundary < 0 ? all : all.slice(0, boundary + 1);
}

/** The folder where the server's `when` holds; the top one if it has no condition. */
function whereItApplies(files: WorkspaceFiles, spec: ServerSpec, folders: string[]): string | undefined {
  if (!spec.when) return folders.at(-1);
  for (const { file, contains, without = [], npmPackage, range } of spec.when) {
    const name = file ?? `node_modules/${npmPackage}/package.json`;
    const barrier = folders.findIndex((folder) => without.some((other) => holds(files, folder, other)));
    const holders = folders.slice(0, barrier < 0 ? undefined : barrier).filter((folder) => holds(files, folder, name));
    // As in Node, the nearest copy of a package is the one that counts.
    const found = (file ? holders : holders.slice(0, 1)).find((folder) => {
      if (contains === undefined && range === undefined) return true;
      const text = readOrEmpty(path.join(folder, name));
      if (contains !== undefined) return text.includes(contains);
      return satisfies(/"version"\s*:\s*"([^"]+)"/.exec(text)?.[1] ?? "", range ?? "*", { includePrerelease: true });
    });
    if (found) return found;
  }
  return undefined;
}

/** The nearest folder holding the earliest marker that is found at all. */
export function rootAmong(files: WorkspaceFiles, spec: ServerSpec, folders: string[]): string {
  const top = spec.rootMarkers && languageOf(spec).topAmong?.(folders);
  if (top) return top;
  for (const marker of spec.rootMarkers ?? []) {
    const root = folders.find((folder) => holds(files, folder, marker));
    if (root) return root;
  }
  return folders.at(-1) ?? files.root;
}

/** A marker that starts with "*" matches by suffix. */
function holds(files: WorkspaceFiles, folder: string, marker: string): boolean {
  const entries = files.tree.folders.get(folder)?.entries;
  if (!marker.startsWith("*")) {
    const [first = "", ...rest] = marker.split("/");
    if (entries && !(entries.has(first) && rest.length > 0)) return entries.has(first);
    return exists(path.join(folder, marker));
  }
  const names = entries ? [...entries.keys()] : entriesOf(folder).map(({ name }) => name);
  return names.some((name) => name.endsWith(marker.slice(1)));
}
