import { existsSync } from "node:fs";
import path from "node:path";
import { foldersUpTo, isUnder, workTreeAbove } from "./root.js";
import type { Workspace } from "./workspace.js";

const PROJECT_FILES = ["package.json", "tsconfig.json", "pyproject.toml", "setup.py", "go.mod", "Cargo.toml"];

/** Why the workspace that was found from `cwd` may not be the project that someone standing there means. */
export function doubtAboutRoot(workspace: Workspace, cwd: string): string | undefined {
  const { root } = workspace;
  if (cwd !== root) {
    return isUnder(root, cwd) && workspace.tree.isFolderApart(cwd)
      ? `The workspace is ${root}, where git ignores this folder. To work on it alone, add: --root .`
      : undefined;
  }
  if (workTreeAbove(root)) return undefined;
  const holds = (folder: string, name: string): boolean => existsSync(path.join(folder, name));
  const folders = foldersUpTo(path.parse(root).root, root);
  const project =
    folders.find((folder) => PROJECT_FILES.some((name) => holds(folder, name))) ??
    folders.find((folder) => !holds(folder, "__init__.py"));
  return project && project !== root
    ? `With no git repository, the workspace is this folder alone. For the whole project, add: --root ${path.relative(root, project)}`
    : undefined;
}
