import { createHash } from "node:crypto";
import path from "node:path";
import { isUnder, safeName } from "@lsphost/base";
import type { Project } from "@lsphost/client";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import { launcherOf } from "../languages/index.js";
import type { Prepared } from "../languages/starting.js";
import type { Placement, PlacementInputs } from "./placement.js";

/** Lets the server's launcher read the build, before each process that is to serve the workspace or a copy. */
export async function prepareProcess(
  { files, userFolders }: PlacementInputs,
  { spec, root, program, launch }: Placement,
  { files: served, project }: { files: WorkspaceFiles; project: Project },
  mayRunProjectCode: boolean,
): Promise<Prepared> {
  const prepare = launcherOf(launch)?.prepare;
  if (!prepare) return { launch };
  const { tree } = served;
  const isCopy = served !== files;
  const moved = (file: string, from: string, to: string): string =>
    isUnder(from, file) ? path.join(to, path.relative(from, file)) : file;
  const inWorkspace = (file: string): string => moved(file, tree.root, files.root);
  const nameOf = (folder: string): string => createHash("sha256").update(folder).digest("hex").slice(0, 16);
  const sharedFolder = path.join(userFolders.cache, "servers", safeName(spec.name), nameOf(inWorkspace(root)));
  return prepare(launch, {
    program: program.file,
    env: launch.env,
    root,
    tree,
    workspace: files,
    snapshot: () => served.snapshot(),
    builds: () => project.builds(),
    inTree: (file) => moved(file, files.root, tree.root),
    inWorkspace,
    // What lies beside a copy is removed with it.
    ownFolder: isCopy ? path.join(path.dirname(tree.root), `.server-${nameOf(spec.name + root)}`) : sharedFolder,
    sharedFolder,
    mayRunProjectCode,
  });
}
