import { existsSync } from "node:fs";
import path from "node:path";
import { realPath } from "./paths.js";

/** The top of the git work tree that holds `folder`, if one does. */
export function workTreeAbove(folder: string): string | undefined {
  if (existsSync(path.join(folder, ".git"))) return folder;
  return folder === path.dirname(folder) ? undefined : workTreeAbove(path.dirname(folder));
}

/** The workspace for a command run in `cwd`. */
export function findWorkspace(cwd: string): string {
  return workTreeAbove(realPath(cwd)) ?? realPath(cwd);
}
