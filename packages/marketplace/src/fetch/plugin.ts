import { realpathSync } from "node:fs";
import path from "node:path";
import { LsphostError } from "@lsphost/base";
import type { InstalledPlugin } from "@lsphost/loader";
import { folderInside, type Offer } from "../catalog.js";
import type { FetchContext } from "../context.js";
import { withDownloadFolder } from "../data-folders.js";
import type { Marketplace } from "../marketplaces.js";
import { type Copied, copyPlugin } from "./copy.js";
import { fetchGit } from "./git.js";
import { fetchNpm } from "./npm.js";

type Fetched = Copied & Pick<InstalledPlugin, "commit" | "integrity" | "version">;

/** Fills the empty folder `to` with the plugin that `offer` names. */
export async function fetchPlugin(
  { source, entry }: Offer,
  { record, catalog }: Marketplace,
  range: string | undefined,
  to: string,
  context: FetchContext,
): Promise<Fetched> {
  const copy = (root: string, relative: string): Copied => {
    const from = folderInside(root, relative);
    if (!from) {
      const cause = `The source of ${entry.name}, "${relative}", is not a folder inside ${record.name}'s files.`;
      throw new LsphostError("not_found", `${cause} Tell the marketplace's owner.`);
    }
    const ownData = realpathSync.native(context.folders.data);
    return copyPlugin(from, realpathSync.native(to), realpathSync.native(root), (file) => file !== ownData);
  };
  if (source.kind === "refused")
    throw new LsphostError("refused", `Cannot install ${entry.name}. ${source.reason} ${source.remedy}`);
  if (source.kind === "folder") {
    if (record.kind !== "url") return { ...copy(catalog.root, source.path), commit: record.commit };
    const cause = `${entry.name} is a folder of ${record.name}, which was added as a single file.`;
    throw new LsphostError("refused", `${cause} Add the marketplace's git repository instead.`);
  }
  return withDownloadFolder(context.folders, entry.name, async (scratch) => {
    const files = path.join(scratch, "files");
    const fetched =
      source.kind === "git"
        ? await fetchGit(source, scratch, files, context)
        : await fetchNpm(source, range, scratch, files, context);
    const { digest, leftOut } = copy(files, source.kind === "git" ? source.path : ".");
    return { ...fetched, digest, leftOut: [...fetched.leftOut, ...leftOut] };
  });
}
