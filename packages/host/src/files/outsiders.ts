import path from "node:path";
import { isUnder, workTreeAbove } from "@lsphost/base";
import { Git } from "./git.js";
import { outermostAmong, PACKAGE_FOLDERS } from "./installed-packages.js";
import type { WorkspaceFiles } from "./workspace-files.js";

/** Why a file under the workspace's root is not one of a work tree's own sources. */
export type Outsider = "other work tree" | "submodule" | "ignored" | "installed";

/** The work tree that holds `file`, as far as it lies within the workspace. */
export function workTreeOf(root: string, file: string): string {
  const top = workTreeAbove(path.dirname(file));
  return top && isUnder(root, top) ? top : root;
}

/** Those of `files` that are not sources of `workTree`. git has the last word on what it ignores. */
export async function outsidersAmong(
  workspace: WorkspaceFiles,
  workTree: string,
  files: string[],
): Promise<Map<string, Outsider>> {
  const git = workTree === workspace.root ? workspace.git : new Git(workTree);
  const outsiders = new Map<string, Outsider>();
  const otherTrees = new Map<string, Outsider>();
  const own: string[] = [];
  for (const file of files) {
    const top = workTreeOf(workspace.root, file);
    if (top === workTree) {
      own.push(file);
      continue;
    }
    const kind = otherTrees.get(top) ?? ((await git.isSubmodule(top)) ? "submodule" : "other work tree");
    otherTrees.set(top, kind);
    outsiders.set(file, kind);
  }
  const { tree } = workspace;
  const ignored = (await git.isInRepository())
    ? await git.ignoredAmong(own)
    : own.filter((file) => tree.kindOf(file) === "ignored file" || tree.isSetApart(file));
  for (const file of ignored)
    outsiders.set(file, outermostAmong(PACKAGE_FOLDERS, workspace.root, file) ? "installed" : "ignored");
  return outsiders;
}
