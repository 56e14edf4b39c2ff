import type { Builds } from "@lsphost/client";

/** pyright lists only files with its suffixes, outside dot folders. It analyses any other once that is open. */
export function pythonBuilds(files: readonly string[]): Builds {
  return { members: new Map(), owners: new Map(), loose: files.filter((file) => !/\.pyi?$/.test(file)) };
}
