// Nothing in the data folder changes in place. New content goes into a new folder, and one atomic write of a stored
// file then points to it. So a run that fails or is killed leaves only a folder that nothing refers to.

import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { LsphostError, safeName, type UserFolders } from "@lsphost/base";

const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

type Area = "plugins" | "marketplaces" | "downloads";

/** Gives `work` a new folder, which is removed afterwards unless `work` has called `keep`. */
export async function withNewFolder<T>(
  folders: UserFolders,
  area: Area,
  name: string,
  work: (folder: string, keep: () => void) => Promise<T>,
): Promise<T> {
  mkdirSync(path.join(folders.data, area), { recursive: true, mode: 0o700 });
  const folder = mkdtempSync(path.join(folders.data, area, `${safeName(name).slice(0, 40)}-`));
  let isKept = false;
  try {
    return await work(folder, () => {
      isKept = true;
    });
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new LsphostError("refused", `${error.message}. Nothing was changed: correct that, and try again.`);
  } finally {
    if (!isKept) discard(folder);
  }
}

/** Gives `work` a folder that is always removed afterwards. */
export function withDownloadFolder<T>(
  folders: UserFolders,
  name: string,
  work: (folder: string) => Promise<T>,
): Promise<T> {
  return withNewFolder(folders, "downloads", name, (folder) => {
    sweep(folders, "downloads", []);
    return work(folder);
  });
}

/** How stored files refer to a folder, so that the data folder can be moved. */
export function storedName(folders: UserFolders, folder: string): string {
  return path.relative(folders.data, folder).replaceAll(path.sep, "/");
}

/** Renames first, so that a concurrent reader fails rather than sees half of the files. */
export function discard(folder: string): void {
  try {
    renameSync(folder, `${folder}.old`);
    rmSync(`${folder}.old`, { recursive: true, force: true });
  } catch {
    // It is gone already, or Windows has a file of it open. Then `sweep` takes it later.
  }
}

/** Removes what killed runs left behind. A young folder may belong to a run that is still going. */
export function sweep(folders: UserFolders, area: Area, inUse: (string | undefined)[]): void {
  const used = new Set(inUse);
  for (const name of readdirSync(path.join(folders.data, area))) {
    if (used.has(`${area}/${name}`)) continue;
    const folder = path.join(folders.data, area, name);
    const stats = statSync(folder, { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS) discard(folder);
  }
}
