// Which workspaces a tool call concerns. Each has a daemon of its own, which must be told.
import path from "node:path";
import { isUnder, realPath, workTreeAbove, workTreesOf } from "@lsphost/base";

/** A quoted string, or a run of characters that mean nothing to a shell. */
const WORD = /"([^"]*)"|'([^']*)'|[^\s"'`;&|()<>=]+/g;

export function workspaceAround(folder: string, projects: string[]): string | undefined {
  return workTreeAbove(folder) ?? projects.find((project) => isUnder(project, folder));
}

/** An edit is checked in each file's own work tree. A read never starts a daemon outside the agent's project. */
export function workspacesOfFiles(
  files: string[],
  { home, projects, isRead }: { home: string; projects: string[]; isRead: boolean },
): string[] {
  const concerned = isRead ? files.filter((file) => isUnder(home, file)) : files;
  return [...new Set(concerned.map((file) => workspaceAround(path.dirname(file), projects) ?? home))];
}

/** The work tree in which a command runs, then the others of its repository that it names, as `cd ../other` does. */
export function workspacesOfCommand(command: string, folder: string, home: string): string[] {
  const start = realPath(folder);
  const own = workTreeAbove(start) ?? home;
  // The longest first, since one may lie inside another.
  const trees = workTreesOf(own).sort((a, b) => b.length - a.length);
  const words = trees.length > 1 ? [...command.matchAll(WORD)] : [];
  const named = words.flatMap(([bare, doubleQuoted, singleQuoted]) => {
    const place = path.resolve(start, doubleQuoted ?? singleQuoted ?? bare);
    return trees.find((tree) => isUnder(tree, place)) ?? [];
  });
  return [...new Set([own, ...named])];
}
