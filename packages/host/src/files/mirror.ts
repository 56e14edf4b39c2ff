import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { isUnder, realPath } from "@lsphost/base";
import type { Text, Texts } from "../model/text.js";
import { MAX_SOURCE_BYTES, readOrEmpty } from "./disk.js";
import type { Feed } from "./feed.js";
import { outermostAmong, PACKAGE_FOLDERS } from "./installed-packages.js";
import { FileTree } from "./tree.js";

const PREFIX = "lsphost-copy-";
/** Servers write here, and must not do so through a link into the user's files. */
const NEVER_LINKED = new Set([".git", ".cache", "target"]);

/** A temporary copy of a tree, which can be made to show any state of it. */
export class Mirror {
  readonly root: string;
  readonly tree: FileTree;
  private readonly holder: string;
  private readonly feed: Feed;
  private overrides: Texts = new Map();

  constructor(
    private readonly source: FileTree,
    private readonly holdsAbsolutePaths: (file: string) => boolean,
  ) {
    removeAbandonedCopies();
    this.holder = realPath(fs.mkdtempSync(path.join(tmpdir(), `${PREFIX}${process.pid}-`)));
    this.root = path.join(this.holder, path.basename(source.root) || "root");
    this.feed = source.subscribe();
    this.copyFolder(source.root);
    this.linkPackagesAbove(path.dirname(source.root));
    this.tree = new FileTree(this.root);
  }

  inCopy(file: string): string {
    return isUnder(this.source.root, file) ? path.join(this.root, path.relative(this.source.root, file)) : file;
  }

  /** Works on any text that holds paths, such as a message. */
  inSource(text: string): string {
    return text.replaceAll(this.root, () => this.source.root);
  }

  /** Makes the copy equal to the disk with `overrides` laid over it. False if packages changed, and a new copy is needed. */
  async show(overrides: Texts): Promise<boolean> {
    const changed = this.feed.drain().map(({ file }) => file);
    const isLinkedInCopy = (file: string): boolean =>
      this.source.kindOf(file) === "skipped" || outermostAmong(PACKAGE_FOLDERS, this.source.root, file) !== undefined;
    if (changed.some(isLinkedInCopy)) return false;
    for (const file of new Set([...changed, ...this.overrides.keys()])) if (!overrides.has(file)) this.copyFile(file);
    for (const [file, text] of overrides) if (this.overrides.get(file) !== text) this.write(file, text);
    this.overrides = overrides;
    await this.tree.sync();
    return true;
  }

  /** Makes sure that the copy has the folder, and returns its path there. */
  makeFolder(folder: string): string {
    fs.mkdirSync(this.inCopy(folder), { recursive: true });
    return this.inCopy(folder);
  }

  async close(): Promise<void> {
    this.source.unsubscribe(this.feed);
    this.tree.close();
    await fs.promises.rm(this.holder, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Files are copied, unless too large to be source. Ignored folders are linked, entry by entry where a link inside it leads back to the source. */
  private copyFolder(folder: string): void {
    const state = this.source.folders.get(folder);
    this.makeFolder(folder);
    for (const [name, kind] of state?.entries ?? []) {
      const file = path.join(folder, name);
      const role = this.source.folders.get(file)?.role;
      if (NEVER_LINKED.has(name) && role !== "source" && state?.role !== "packages") continue;
      if (kind === "folder" && role !== "environment") this.copyFolder(file);
      else if (kind.endsWith("file")) this.copyFile(file);
      else fs.symlinkSync(this.linkTarget(file), this.inCopy(file), "junction");
    }
  }

  private linkTarget(file: string): string {
    const target = realPath(file);
    const { folders } = this.source;
    const isSource = (folders.get(target) ?? folders.get(path.dirname(target)))?.role === "source";
    return isSource && target !== file ? this.inCopy(target) : target;
  }

  private linkPackagesAbove(folder: string): void {
    const packages = path.join(folder, "node_modules");
    if (fs.existsSync(packages)) fs.symlinkSync(packages, path.join(this.holder, "node_modules"), "junction");
    else if (folder !== path.dirname(folder)) this.linkPackagesAbove(path.dirname(folder));
  }

  private copyFile(file: string): void {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) this.write(file, null);
    else if (this.holdsAbsolutePaths(file)) this.write(file, readOrEmpty(file));
    else if (stats.size > MAX_SOURCE_BYTES) this.replace(file, (target) => fs.symlinkSync(file, target));
    else this.replace(file, (target) => fs.copyFileSync(file, target, fs.constants.COPYFILE_FICLONE));
  }

  private write(file: string, text: Text): void {
    const { root } = this.source;
    const moved = this.holdsAbsolutePaths(file) ? text?.replaceAll(root, () => this.root) : text;
    this.replace(file, (target) => typeof moved === "string" && fs.writeFileSync(target, moved));
  }

  /** Never writes through a link, which would lead to the user's own files. */
  private replace(file: string, create: (target: string) => void): void {
    const target = this.inCopy(file);
    if (!isUnder(this.root, realPath(path.dirname(target)))) return;
    fs.rmSync(target, { force: true, recursive: true });
    fs.mkdirSync(path.dirname(target), { recursive: true });
    create(target);
  }
}

/** Those of processes that were killed. */
function removeAbandonedCopies(): void {
  for (const name of fs.readdirSync(tmpdir()).filter((entry) => entry.startsWith(PREFIX))) {
    try {
      process.kill(Number.parseInt(name.slice(PREFIX.length), 10), 0);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ESRCH") continue;
      fs.promises.rm(path.join(tmpdir(), name), { recursive: true, force: true }).catch(() => {});
    }
  }
}
