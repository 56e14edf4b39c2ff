import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import {
  type Environment,
  explainMissing,
  findPrograms,
  isInside,
  type Program,
  prepareLaunch,
  type ServerSpec,
  scrubEnvironment,
  TOOLCHAIN_VARIABLES,
} from "@lsphost/loader";
import satisfies from "semver/functions/satisfies.js";
import { isUntrackedInWorkTree } from "../workspace/git.js";
import { foldersUpTo, isUnder, realPath } from "../workspace/root.js";
import { readOrEmpty } from "../workspace/text.js";
import type { Workspace } from "../workspace/workspace.js";
import { type Fitted, fitToProject, withheld } from "./toolchains.js";

/** A server, a root and a toolchain: all that decides which process answers. */
export interface Placement {
  key: string;
  spec: ServerSpec;
  root: string;
  launch: Fitted;
  program: Program;
  /** The programs that it runs. A checkout can make them the project's own, so each start asks again. */
  approved: string[];
  /** The folders searched for the project's own tools, nearest first. */
  folders: string[];
  /** The caller's, scrubbed: with `folders`, enough to work the placement out again after a reload. */
  env: Environment;
}

export interface Missing {
  spec: ServerSpec;
  reason: string;
}

/** `folder` and those above it, to the top of its work tree. Installed packages and outside files have no root of their own. */
export function projectFolders(workspace: Workspace, folder: string): string[] {
  const [ownFolder = folder] = folder
    .slice(workspace.root.length)
    .split(/[\\/](?:node_modules|site-packages)(?=[\\/]|$)/);
  const all = foldersUpTo(
    workspace.root,
    isUnder(workspace.root, folder) ? workspace.root + ownFolder : workspace.root,
  );
  const boundary = all.findIndex((above) => holds(workspace, above, ".git"));
  return boundary < 0 ? all : all.slice(0, boundary + 1);
}

/** The folder where the server's `when` holds; the top one if it has no condition. */
export function whereItApplies(workspace: Workspace, spec: ServerSpec, folders: string[]): string | undefined {
  if (!spec.when) return folders.at(-1);
  for (const { file, contains, npmPackage, range } of spec.when) {
    const name = file ?? `node_modules/${npmPackage}/package.json`;
    const holders = folders.filter((folder) => holds(workspace, folder, name));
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
export function rootAmong(workspace: Workspace, spec: ServerSpec, folders: string[]): string {
  for (const marker of spec.rootMarkers ?? []) {
    const root = folders.find((folder) => holds(workspace, folder, marker));
    if (root) return root;
  }
  return folders.at(-1) ?? workspace.root;
}

/** Works out how to run `spec` at `root`. `folders` are searched for the project's own tools. */
export function place(
  workspace: Workspace,
  spec: ServerSpec,
  markedRoot: string,
  folders: string[],
  env: Environment,
): Placement | Missing {
  const prepared = prepareLaunch(spec, workspace.root, env, workspace.folders);
  const root = prepared.workspaceFolder ? workspace.resolve(prepared.workspaceFolder) : markedRoot;
  if (!existsSync(root))
    return { spec, reason: `The workspaceFolder of ${spec.name}, ${root}, does not exist. Correct it.` };
  const approved: string[] = [];
  const mayRun = (file: string): boolean => {
    const isAllowed = mayRunProgram(workspace, spec, file);
    if (isAllowed) approved.push(file);
    return isAllowed;
  };
  const programs = findPrograms(spec, prepared, folders, workspace.folders);
  const program = programs.find(({ file, shipped }) => shipped || mayRun(file));
  const [passedOver] = programs[0] === program ? [] : programs.map(({ file }) => withheld(file));
  if (!program) return { spec, reason: passedOver ?? explainMissing(spec, prepared) };

  const launch = fitToProject(prepared, { folders, mayRun });
  if (passedOver) launch.notes.push(passedOver);
  const toolchain = [...TOOLCHAIN_VARIABLES, ...spec.passEnv, ...Object.keys(spec.env ?? {})].map(
    (name) => launch.env[name],
  );
  const { args, initializationOptions, settings } = launch;
  const identity = JSON.stringify([
    spec,
    root,
    realPath(program.file),
    args,
    initializationOptions,
    settings,
    toolchain,
  ]);
  const key = createHash("sha256").update(identity).digest("hex");
  return { key, spec, root, launch, program, approved, folders, env: scrubEnvironment(env, spec.passEnv) };
}

/** A program inside an untrusted project runs only if a clone cannot have brought it. */
export function mayRunProgram(workspace: Workspace, spec: ServerSpec, file: string): boolean {
  if (workspace.config.trusted) return true;
  // The user chose this plugin's own programs, and any path that their own settings spell out.
  if (spec.origin !== "bundled" && spec.pluginRoot && isInside(spec.pluginRoot, file)) return true;
  if (spec.origin === "settings" && spec.command === file) return true;
  return [...new Set([file, realPath(file)])].every((spelling) => {
    if (!isUnder(workspace.root, spelling)) return true;
    // All of node_modules or the environment counts, since one program loads the rest.
    const installation = /^.*?[\\/](?:node_modules|\.?venv)(?=[\\/])/.exec(spelling.slice(workspace.root.length))?.[0];
    return isUntrackedInWorkTree(installation ? workspace.root + installation : spelling);
  });
}

/** A marker that starts with "*" matches by suffix. */
function holds(workspace: Workspace, folder: string, marker: string): boolean {
  const entries = workspace.tree.folders.get(folder)?.entries;
  if (!marker.startsWith("*")) {
    const [first = "", ...rest] = marker.split("/");
    if (entries && !(entries.has(first) && rest.length > 0)) return entries.has(first);
    return existsSync(path.join(folder, marker));
  }
  const names = entries ? [...entries.keys()] : existsSync(folder) ? readdirSync(folder) : [];
  return names.some((name) => name.endsWith(marker.slice(1)));
}
