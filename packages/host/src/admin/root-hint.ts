import path from "node:path";
import { foldersUpTo, isUnder, workTreeAbove } from "@lsphost/base";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import { isInsidePackage, isTopOfProject } from "../languages/index.js";

/** Why the workspace that was found from `cwd` may not be the project that someone standing there means. */
export function rootHint(files: WorkspaceFiles, cwd: string): string | undefined {
  const { root } = files;
  if (cwd !== root) {
    return isUnder(root, cwd) && files.tree.isFolderApart(cwd)
      ? `The workspace is ${root}, where git ignores this folder. To work on it alone, add: --root .`
      : undefined;
  }
  if (workTreeAbove(root)) return undefined;
  const folders = foldersUpTo(path.parse(root).root, root);
  const project = folders.find(isTopOfProject) ?? folders.find((folder) => !isInsidePackage(folder));
  return project && project !== root
    ? `With no git repository, the workspace is this folder alone. For the whole project, add: --root ${path.relative(root, project)}`
    : undefined;
}
