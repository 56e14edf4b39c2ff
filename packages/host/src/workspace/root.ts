import { existsSync, lstatSync, realpathSync, type Stats } from "node:fs";
import path from "node:path";

/** The top of the git work tree that holds `folder`, if one does. */
export function workTreeAbove(folder: string): string | undefined {
  if (existsSync(path.join(folder, ".git"))) return folder;
  return folder === path.dirname(folder) ? undefined : workTreeAbove(path.dirname(folder));
}

/** The workspace for a command run in `cwd`. */
export function findWorkspace(cwd: string): string {
  return workTreeAbove(realPath(cwd)) ?? realPath(cwd);
}

/** `file` with links and letter case resolved, as far as it exists. */
export function realPath(file: string): string {
  try {
    return realpathSync.native(file);
  } catch {
    const folder = path.dirname(file);
    return folder === file ? file : path.join(realPath(folder), path.basename(file));
  }
}

/** What is at this very path, without following a link. */
export function entryAt(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Whether `file` is `folder` or lies under it. Both must be real paths. */
export function isUnder(folder: string, file: string): boolean {
  return (
    file.startsWith(folder) &&
    (file.length === folder.length || file[folder.length] === path.sep || folder.endsWith(path.sep))
  );
}

/** `folder` and those above it, nearest first, up to and including `top`. */
export function foldersUpTo(top: string, folder: string): string[] {
  return folder === top || !isUnder(top, folder) ? [top] : [folder, ...foldersUpTo(top, path.dirname(folder))];
}
