import path from "node:path";
import { isUnder } from "@lsphost/base";
import { outsidersAmong, workTreeOf } from "./outsiders.js";
import type { WorkspaceFiles } from "./workspace-files.js";

/** The files that a server found, and that are no part of the project. */
export interface Strays {
  /** In another work tree, or ignored by git and named after a source, as a build leaves them. */
  copies: Set<string>;
  /** Ignored by git, and no copy. */
  generated: Set<string>;
}

/** Servers search all that lies under their root. `start` is the file that the request names. */
export async function straysAmong(workspace: WorkspaceFiles, start: string, found: string[]): Promise<Strays> {
  const { root, tree } = workspace;
  const strays: Strays = { copies: new Set(), generated: new Set() };
  const files = [...new Set([start, ...found])].filter((file) => isUnder(root, file));
  if (files.every((file) => tree.kindOf(file) === "file" && !tree.isSetApart(file))) return strays;

  const outsiders = await outsidersAmong(workspace, workTreeOf(root, start), files);
  const sources = new Set(files.filter((file) => !outsiders.has(file)).map(stemOf));
  const isCopy = (file: string): boolean =>
    sources.has(stemOf(file)) || tree.files().some((source) => file.endsWith(withItsFolder(source)));
  for (const [file, kind] of outsiders) {
    // Someone who asks about an ignored file means its neighbours too.
    const isIgnored = kind === "ignored" && !outsiders.has(start);
    if (kind === "other work tree" || (isIgnored && isCopy(file))) strays.copies.add(file);
    else if (isIgnored) strays.generated.add(file);
  }
  return strays;
}

/** The same for `a.ts`, `a.js` and `a.d.ts`. */
function stemOf(file: string): string {
  return path.basename(file).replace(/(?<=.)\..*/, "");
}

function withItsFolder(file: string): string {
  return path.join(path.sep, path.basename(path.dirname(file)), path.basename(file));
}
