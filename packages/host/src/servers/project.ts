import path from "node:path";
import type { Project } from "@lsphost/client";
import { FileTypes } from "@lsphost/loader";
import { isUnder } from "../workspace/root.js";
import { readOrEmpty, readSource } from "../workspace/text.js";
import type { FileTree } from "../workspace/tree.js";
import type { Placement } from "./placement.js";

/** A server's view of a tree. `hasThisRoot` tells its folders from those of nested roots. */
export function projectOf(
  { spec, root }: Placement,
  tree: FileTree,
  hasThisRoot: (folder: string) => boolean,
): Project {
  const fileTypes = new FileTypes([spec]);
  const languageOf = (file: string): string | undefined => fileTypes.claimsOn(file)[0]?.languageId;
  const isMine = (file: string): boolean => isUnder(root, file) && hasThisRoot(path.dirname(file));
  const owns = (file: string): boolean =>
    languageOf(file) !== undefined && tree.isWatched(file) && !tree.isBuilt(file) && isMine(file);
  let owned: { structure: number; files: string[] } | undefined;
  return {
    languageOf,
    owns,
    read: readSource,
    readOrEmpty,
    isWatched: (file) => tree.isWatched(file),
    files: () => {
      if (owned?.structure !== tree.structure)
        owned = { structure: tree.structure, files: tree.files(root).filter(owns) };
      return owned.files;
    },
    filesNamed: (name) => tree.files(root).filter((file) => file.endsWith(path.sep + name) && isMine(file)),
  };
}
