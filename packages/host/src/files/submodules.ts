import path from "node:path";
import { isUnder, workTreeAbove } from "@lsphost/base";
import { exists, readOrEmpty } from "./disk.js";

/** The submodules of the work tree at `top` that are checked out. */
export function submodulesOf(top: string): string[] {
  const paths = readOrEmpty(path.join(top, ".gitmodules")).matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gm);
  return [...paths]
    .map(([, relative = ""]) => path.join(top, relative))
    .filter((folder) => folder !== top && isUnder(top, folder) && exists(path.join(folder, ".git")));
}

export function isSubmodule(folder: string): boolean {
  const top = exists(path.join(folder, ".git")) && workTreeAbove(path.dirname(folder));
  return !!top && submodulesOf(top).includes(folder);
}
