// Each git work tree is a workspace of its own. This decides, for every way in, which one a request goes to.
import { existsSync } from "node:fs";
import path from "node:path";
import { LsphostError } from "./errors.js";
import { isUnder, realPath } from "./paths.js";
import { isRecord } from "./records.js";
import { repositoryOf, workTreesOf } from "./repository.js";
import { workTreeAbove } from "./workspace.js";

/** The fields of a request that name places. They have not been validated yet. */
export interface Places {
  root?: unknown;
  path?: unknown;
  paths?: unknown;
  to?: unknown;
  texts?: unknown;
}

export interface Routed<R> {
  workspace: string;
  /** Where it had to be routed, it has no `root`, and its paths are absolute. */
  request: R;
}

/**
 * Sends a request made in `current` to the workspace that holds its paths, or else to that of its `root`. `start` is
 * where the caller began: it may go on spelling the paths of other work trees from there.
 */
export function routeRequest<R extends Places>(current: string, request: R, start: string = current): Routed<R> {
  const folder = isPath(request.root) ? realPath(path.resolve(start, request.root)) : undefined;
  const named = folder ? workspaceOfRoot(current, folder) : current;
  const holders = new Set<string>();
  const absolute = withPaths(request, (given) => {
    const file =
      named === start && !folder ? path.resolve(start, given) : meaningOf(given, folder ?? named, named, start);
    const holder = workspaceHolding(current, realPath(file));
    if (holder) holders.add(holder);
    return file;
  });
  const [workspace = named, second] = holders;
  if (second) {
    const cause = `The paths lie in two work trees, ${workspace} and ${second}.`;
    throw new LsphostError("bad_input", `${cause} Make one request for each.`);
  }
  if (workspace === start && current === start && !folder) return { workspace, request };
  const { root: _root, ...rest } = absolute;
  return { workspace, request: rest as R };
}

/** The workspace in the place of `current` in the work tree that holds `file`, if that is one of the same repository. */
export function workspaceHolding(current: string, file: string): string | undefined {
  const ownTop = workTreeAbove(current);
  if (!ownTop) return isUnder(current, file) ? current : undefined;
  // A submodule, or any other repository inside a work tree, is looked past.
  for (let top = workTreeAbove(file); top; top = workTreeAround(top)) {
    if (top === ownTop) return current;
    const repository = repositoryOf(top);
    if (repository && repository === repositoryOf(ownTop)) return path.join(top, path.relative(ownTop, current));
  }
  return undefined;
}

function meaningOf(given: string, folder: string, workspace: string, start: string): string {
  const usual = path.resolve(workspace, given);
  const fromStart = path.resolve(start, given);
  // A file that this work tree lacks is not quietly taken from the first one.
  const namesOtherTree = workspaceHolding(start, fromStart) !== start;
  return [path.resolve(folder, given), usual, ...(namesOtherTree ? [fromStart] : [])].find(existsSync) ?? usual;
}

function workTreeAround(top: string): string | undefined {
  return top === path.dirname(top) ? undefined : workTreeAbove(path.dirname(top));
}

function workspaceOfRoot(current: string, folder: string): string {
  const workspace = existsSync(folder) ? workspaceHolding(current, folder) : undefined;
  if (workspace) return workspace;
  const top = workTreeAbove(current);
  const choices = top ? workTreesOf(top) : [current];
  const cause = existsSync(folder) ? "is in no work tree of this repository" : "does not exist";
  throw new LsphostError("bad_input", `The root ${folder} ${cause}. Choose from: ${choices.join(", ")}`);
}

/** The request with each path replaced. What is no path is left for validation to report. */
function withPaths<R extends Places>(request: R, replace: (given: string) => string): R {
  const replaced = (value: unknown): unknown => (isPath(value) ? replace(value) : value);
  const copy: Places = { ...request };
  if (request.path !== undefined) copy.path = replaced(request.path);
  if (request.to !== undefined) copy.to = replaced(request.to);
  if (Array.isArray(request.paths)) copy.paths = request.paths.map(replaced);
  if (isRecord(request.texts))
    copy.texts = Object.fromEntries(Object.entries(request.texts).map(([file, text]) => [replaced(file), text]));
  return copy as R;
}

function isPath(value: unknown): value is string {
  return typeof value === "string" && value !== "" && !value.includes("\0");
}
