import path from "node:path";
import { isUnder } from "@lsphost/base";

/** Where package managers install. The tree follows such a folder only far enough to see packages come and go. */
export const PACKAGE_FOLDERS: readonly string[] = ["node_modules", "site-packages"];

/** Folders that hold a project's own tools. */
export const TOOL_FOLDERS: readonly string[] = ["node_modules", ".venv", "venv"];

/** The nearest of `names` to `root` that is `file` or lies above it, as a path. */
export function outermostAmong(names: readonly string[], root: string, file: string): string | undefined {
  const parts = isUnder(root, file) ? path.relative(root, file).split(path.sep) : [];
  const depth = parts.findIndex((part) => names.includes(part));
  return depth < 0 ? undefined : path.join(root, ...parts.slice(0, depth + 1));
}
