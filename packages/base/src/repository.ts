// Which work trees belong together, read from the files that gitrepository-layout(5) describes. No git is run.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { entryAt } from "./entry.js";
import { realPath } from "./paths.js";
import { workTreeAbove } from "./workspace.js";

/**
 * The git folder that the work tree at `top` shares with the others of its repository. Any download can hold a `.git`
 * file that points there, so a linked work tree counts only if the repository points back.
 */
export function repositoryOf(top: string): string | undefined {
  const dotGit = path.join(top, ".git");
  const entry = entryAt(dotGit);
  if (entry?.isDirectory()) return dotGit;
  const ownFolder = entry?.isFile() ? pathWrittenIn(dotGit) : undefined;
  // A bare clone is often kept in the folder that holds its work trees.
  if (ownFolder && path.dirname(ownFolder) === top) return ownFolder;
  if (!ownFolder || path.basename(path.dirname(ownFolder)) !== "worktrees") return undefined;
  return pathWrittenIn(path.join(ownFolder, "gitdir")) === dotGit ? path.resolve(ownFolder, "../..") : undefined;
}

/** The tops of all work trees of the repository that `top` belongs to. The main one comes first. */
export function workTreesOf(top: string): string[] {
  const repository = repositoryOf(top);
  if (!repository) return [top];
  const records = path.join(repository, "worktrees");
  const names = entryAt(records)?.isDirectory() ? readdirSync(records) : [];
  const linked = names.flatMap((name) => pathWrittenIn(path.join(records, name, "gitdir")) ?? []);
  return [repository, ...linked].map(path.dirname).filter((other) => repositoryOf(other) === repository);
}

/** The folder in the place of `workspace` in each work tree of its repository, itself included. */
export function counterpartsOf(workspace: string): string[] {
  const top = workTreeAbove(workspace);
  return top ? workTreesOf(top).map((other) => path.join(other, path.relative(top, workspace))) : [workspace];
}

/** The path that one of git's pointer files holds. It may be relative to the file's folder. */
function pathWrittenIn(file: string): string | undefined {
  try {
    const written = readFileSync(file, "utf8").replace(/^gitdir: |[\r\n]+$/g, "");
    return realPath(path.resolve(path.dirname(file), written));
  } catch {
    return undefined;
  }
}
