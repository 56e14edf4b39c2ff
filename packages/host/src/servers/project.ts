import path from "node:path";
import { isUnder } from "@lsphost/base";
import type { Builds, Project } from "@lsphost/client";
import { FileTypes } from "@lsphost/loader";
import { exists, readOrEmpty, readSource, Unreadable } from "../files/disk.js";
import type { FileTree } from "../files/tree.js";
import type { Placement } from "./placement.js";

/** A server's view of a tree. `hasThisRoot` tells its folders from those of nested roots. */
export function projectOf(
  { spec, root, language }: Placement,
  tree: FileTree,
  hasThisRoot: (folder: string) => boolean,
): Project {
  const fileTypes = new FileTypes([spec]);
  const languageIdOf = (file: string): string | undefined => fileTypes.claimsOn(file)[0]?.languageId;
  const isMine = (file: string): boolean => isUnder(root, file) && hasThisRoot(path.dirname(file));
  const owns = (file: string): boolean =>
    languageIdOf(file) !== undefined && tree.isWatched(file) && !tree.isBuilt(file) && isMine(file);
  const named = (name: string): string[] =>
    tree.files(root).filter((file) => file.endsWith(path.sep + name) && isMine(file));
  let listing: { structure: number; files: string[]; builds?: Builds } | undefined;
  const listed = (): NonNullable<typeof listing> => {
    if (listing?.structure !== tree.structure)
      listing = { structure: tree.structure, files: tree.files(root).filter(owns) };
    return listing;
  };
  return {
    languageOf: languageIdOf,
    owns,
    read: textToSend,
    readOrEmpty,
    exists,
    isWatched: (file) => tree.isWatched(file),
    files: () => listed().files,
    builds() {
      const current = listed();
      current.builds ??= language.buildsOf(current.files, named);
      return current.builds;
    },
  };
}

/** A server outlives any request, so it follows the disk and not a snapshot. */
function textToSend(file: string): string | undefined {
  const text = readSource(file);
  if (text instanceof Unreadable) throw text;
  return text ?? undefined;
}
