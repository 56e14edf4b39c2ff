import { type FSWatcher, watch } from "node:fs";
import { readdir, realpath } from "node:fs/promises";
import path from "node:path";
import fastGlob from "fast-glob";
import { isFolder, readOrEmpty } from "./disk.js";
import { PACKAGE_FOLDERS } from "./installed-packages.js";

/** Each takes one of the system's watches, of which a user may have as few as 8,192. */
export const MAX_WATCHED_FOLDERS = 2048;

const TYPES = /\.(d\.[cm]?ts|pyi?)$/;
/** Stores, caches, and what tools and servers write for themselves. */
const NOT_A_PACKAGE = /^\.(bin|cache|pnpm|store|bun|deno|vite|te?mp|.*global-types)|^__pycache__$|\.(dist|egg)-info$/;

/**
 * Notices when types are rewritten inside an installed package, as Prisma's are. There can be too many folders to watch,
 * so they are taken by likelihood: what no package manager installed, the project's own dependencies, then the rest,
 * each from the top down.
 */
export class InstalledTypes {
  private watchers = new Map<string, FSWatcher>();
  private changed = new Set<string>();
  private walk: object | undefined;

  /** Starts afresh, in the background. `folders` are those that packages are installed in. */
  async follow(folders: string[]): Promise<void> {
    const walk = {};
    this.walk = walk;
    const seen = new Set<string>();
    for (const queue of await startingPoints(folders)) {
      for (const folder of queue) {
        if (this.walk !== walk) return;
        if (seen.size >= MAX_WATCHED_FOLDERS) break;
        if (seen.has(folder)) continue;
        seen.add(folder);
        this.watch(folder);
        // In a folder of packages, only a new entry matters.
        if (!PACKAGE_FOLDERS.includes(path.basename(folder))) queue.push(...(await subfoldersOf(folder)));
      }
    }
    if (this.walk === walk) this.unwatchAllBut(seen);
  }

  /** The files that have changed since the last call. */
  collect(): string[] {
    const changed = [...this.changed];
    this.changed.clear();
    return changed;
  }

  close(): void {
    this.walk = undefined;
    this.unwatchAllBut(new Set());
  }

  /** A folder that was made anew has lost its watch, so an earlier one is replaced. */
  private watch(folder: string): void {
    const earlier = this.watchers.get(folder);
    try {
      const watcher = watch(folder, { persistent: false }, (event, name) => {
        const file = path.join(folder, name ?? "");
        if (TYPES.test(file) || (event === "rename" && bringsTypes(file))) this.changed.add(file);
      });
      this.watchers.set(
        folder,
        watcher.on("error", () => watcher.close()),
      );
    } catch {
      // It is gone, or the system has no watch left.
    }
    earlier?.close();
  }

  private unwatchAllBut(kept: Set<string>): void {
    for (const [folder, watcher] of this.watchers) {
      if (kept.has(folder)) continue;
      watcher.close();
      this.watchers.delete(folder);
    }
  }
}

function bringsTypes(folder: string): boolean {
  if (NOT_A_PACKAGE.test(path.basename(folder)) || !isFolder(folder)) return false;
  return fastGlob.sync("**", { cwd: folder, deep: 3, suppressErrors: true }).some((file) => TYPES.test(file));
}

/** Three queues of folders, the likeliest first. */
async function startingPoints(folders: string[]): Promise<string[][]> {
  const holders = new Set(folders);
  const [generated, direct, others]: [string[], string[], string[]] = [[], [], []];
  for (const folder of folders) {
    const manifest = readOrEmpty(path.join(folder, "../package.json"));
    for (const [name, real] of await packagesIn(folder)) {
      (manifest.includes(`"${name}"`) ? direct : others).push(real);
      // pnpm keeps each package in a folder of its own, and there a generator writes beside it.
      const holder = path.resolve(real, ...name.split("/").map(() => ".."));
      if (PACKAGE_FOLDERS.includes(path.basename(holder))) holders.add(holder);
    }
  }
  for (const holder of holders) {
    generated.push(...(await subfoldersOf(holder)).filter((folder) => path.basename(folder).startsWith(".")));
  }
  return [generated, [...holders, ...direct], others];
}

/** By name, with their real paths. A link back into the workspace is no installed package. */
async function packagesIn(folder: string): Promise<[name: string, real: string][]> {
  const found = await fastGlob(["[!@]*", "@*/*"], { cwd: folder, onlyDirectories: true, suppressErrors: true });
  const names = found.filter((name) => !NOT_A_PACKAGE.test(name) && !name.startsWith("."));
  const reals = await Promise.all(names.map((name) => realpath(path.join(folder, name)).catch(() => "")));
  const packages = names.map((name, index): [string, string] => [name, reals[index] ?? ""]);
  return packages.filter(([, real]) => real.split(path.sep).some((part) => PACKAGE_FOLDERS.includes(part)));
}

async function subfoldersOf(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return entries.flatMap((entry) =>
    entry.isDirectory() && !NOT_A_PACKAGE.test(entry.name) ? path.join(folder, entry.name) : [],
  );
}
