import path from "node:path";
import { isUnder, realPath } from "@lsphost/base";
import type { Builds, Project } from "@lsphost/client";
import { FileTypes } from "@lsphost/loader";
import { exists, readOrEmpty, readSource, Unreadable } from "../files/disk.js";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import type { Language } from "../languages/language.js";
import { claimsOn } from "./claims.js";
import type { Placement } from "./placement.js";

/** A server's view of the files. `hasThisRoot` tells its folders from those of nested roots. */
export function projectOf(
  { spec, root, language }: Placement,
  files: WorkspaceFiles,
  hasThisRoot: (folder: string) => boolean,
): Project {
  const { tree } = files;
  const fileTypes = new FileTypes([spec]);
  const languageIdOf = (file: string): string | undefined => claimsOn(fileTypes, file)[0]?.languageId;
  const isMine = (file: string): boolean => isUnder(root, file) && hasThisRoot(path.dirname(file));
  const isPresent = (file: string): boolean =>
    tree.isWatched(file) || (tree.links.size > 0 && tree.isWatched(realPath(file)));
  const owns = (file: string): boolean =>
    languageIdOf(file) !== undefined && isPresent(file) && !tree.isBuilt(file) && isMine(file);
  const named = (name: string): string[] => {
    // The builds depend on these files' text.
    tree.routingFileNames.add(name);
    return tree.files(root).filter((file) => file.endsWith(path.sep + name) && isMine(file));
  };
  let listing: { structure: number; files: string[]; builds?: Builds } | undefined;
  const listed = (): NonNullable<typeof listing> => {
    if (listing?.structure !== tree.structure)
      listing = { structure: tree.structure, files: tree.files(root).filter(owns) };
    return listing;
  };
  return {
    languageOf: languageIdOf,
    owns,
    read: (file) => textToSend(file, language),
    readOrEmpty,
    exists,
    isWatched: (file) => tree.isWatched(file),
    files: () => listed().files,
    builds() {
      const current = listed();
      current.builds ??= language.buildsOf(current.files, named, root);
      return current.builds;
    },
  };
}

/** A server outlives any request, so it follows the disk and not a snapshot. */
function textToSend(file: string, { readsUtf16 = false }: Language): string | undefined {
  const text = readSource(file, readsUtf16);
  if (text instanceof Unreadable) throw text;
  return text ?? undefined;
}
