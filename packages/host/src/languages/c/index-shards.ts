// clangd keeps its index as one shard for each file, named BASENAME.HASH.idx. At its start it indexes a file again only
// if that file's own text has changed, though a changed header or flag can alter what each name in it means.

import path from "node:path";
import { realPath } from "@lsphost/base";
import { entriesOf, exists } from "../../files/disk.js";
import { copyIfPresent, modifiedAt, remove, writeWhole } from "../../files/tool-files.js";
import { append } from "../../model/collections.js";
import type { Sources } from "../language.js";
import { isHeader, withIncluders } from "./includes.js";

/** Below the folder of the compile commands. */
const INDEX_FOLDER = path.join(".cache", "clangd", "index");

/** Starts a new index from the one that an editor's clangd has made beside `database`. */
export function adoptIndex(database: string, folder: string): void {
  const [theirs, ours] = [path.join(path.dirname(database), INDEX_FOLDER), path.join(folder, INDEX_FOLDER)];
  // Through a link, clangd and lsphost would write wherever the project pleases.
  if (!exists(ours) && realPath(theirs) === theirs) copyIfPresent(theirs, ours);
}

/** Removes the shards of `reflagged` files, and those that may be older than a header that their file includes. */
export function dropOutdatedShards(folder: string, sources: Sources, reflagged: string[]): void {
  const shards = new Map<string, string[]>();
  for (const { name } of entriesOf(path.join(folder, INDEX_FOLDER)).filter((entry) => entry.name.endsWith(".idx")))
    append(shards, name.replace(/\.\w+\.idx$/, ""), path.join(folder, INDEX_FOLDER, name));
  const drop = (files: string[], before: number): void => {
    for (const shard of files.flatMap((file) => shards.get(path.basename(file)) ?? []))
      if (modifiedAt(shard) < before) remove(shard);
  };
  if (shards.size === 0) return;
  // Whatever changed before the last time was dealt with then.
  const mark = path.join(folder, INDEX_FOLDER, "..", "compared");
  const since =
    modifiedAt(mark) ||
    [...shards.values()].flat().reduce((oldest, shard) => Math.min(oldest, modifiedAt(shard)), Date.now());
  writeWhole(mark, "");
  const changed = sources.files.filter((file) => isHeader(file) && modifiedAt(file) >= since);
  drop(
    withIncluders(changed, sources),
    changed.reduce((latest, file) => Math.max(latest, modifiedAt(file)), 0),
  );
  drop(reflagged, Number.POSITIVE_INFINITY);
}
