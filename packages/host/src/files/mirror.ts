import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { entryAt, isUnder, realPath } from "@lsphost/base";
import type { Text, Texts } from "../model/text.js";
import { linkTargetIn } from "./comparable.js";
import { isUnreadableByItsEntry, readOrEmpty } from "./disk.js";
import type { Feed } from "./feed.js";
import { outermostAmong, PACKAGE_FOLDERS } from "./installed-packages.js";
import type { FileTree } from "./tree.js";
import { WorkspaceFiles } from "./workspace-files.js";

const PREFIX = "lsphost-copy-";
/** Servers and their build tools write here, and must not do so through a link into the user's files. */
const NEVER_LINKED = new Set(
  `.git .cache target obj _build .build .elixir_ls .gradle .kotlin .bloop .metals .bsp .zig-cache .stack-work
  dist-newstyle elm-stuff .cpcache .lsp .ruby-lsp`.split(/\s+/),
);

/** A temporary copy of a tree, which can be made to show any state of it. */
export class Mirror {
  readonly root: string;
  readonly files: WorkspaceFiles;
  /** A folder beside the copy, for whatever else its servers need. */
  readonly holder: string;
  private readonly feed: Feed;
  private overrides: Texts = new Map();

  constructor(
    private readonly source: FileTree,
    private readonly holdsAbsolutePaths: (file: string) => boolean,
  ) {
    removeAbandonedCopies();
    this.holder = realPath(fs.mkdtempSync(path.join(tmpdir(), `${PREFIX}${process.pid}-`)));
    this.root = path.join(this.holder, path.basename(source.root) || "root");
    try {
      this.copyFolder(source.root);
      this.linkPackagesAbove(path.dirname(source.root));
    } catch (error) {
      fs.rmSync(this.holder, { recursive: true, force: true });
      throw error;
    }
    this.feed = source.subscribe();
    this.files = new WorkspaceFiles(this.root);
  }

  inCopy(file: string): string {
    return isUnder(this.source.root, file) ? path.join(this.root, path.relative(this.source.root, file)) : file;
  }

  /** `text` with every path into the source made to lead into the copy. */
  readonly relocate = (text: string): string => {
    const [first = "", ...rest] = text.split(this.source.root);
    return first + rest.map((part) => (/^[\w.-]/.test(part) ? this.source.root : this.root) + part).join("");
  };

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
    const restored = [...new Set([...changed, ...this.overrides.keys()])].filter((file) => !overrides.has(file));
    const written = [...overrides].filter(([file, text]) => this.overrides.get(file) !== text);
    // A link may take the place of a folder, or the reverse, so what goes must go first.
    for (const [file] of written.filter(([, text]) => text === null)) this.write(file, null);
    for (const file of restored.sort()) this.copyFile(file);
    for (const [file, text] of written) if (text !== null) this.write(file, text);
    this.overrides = overrides;
    await this.files.sync();
    return true;
  }

  /** Makes sure that the copy has the folder, and returns its path there. */
  makeFolder(folder: string): string {
    fs.mkdirSync(this.inCopy(folder), { recursive: true });
    return this.inCopy(folder);
  }

  async close(): Promise<void> {
    this.source.unsubscribe(this.feed);
    this.files.close();
    await fs.promises.rm(this.holder, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Files are copied, unless too large or closed to us. What the tree does not enter is linked. */
  private copyFolder(folder: string): void {
    const state = this.source.folders.get(folder);
    this.makeFolder(folder);
    for (const [name, kind] of state?.entries ?? []) {
      const file = path.join(folder, name);
      const role = this.source.folders.get(file)?.role;
      if (NEVER_LINKED.has(name) && role !== "source" && state?.role !== "packages") continue;
      if (kind === "folder") this.copyFolder(file);
      else if (kind.endsWith("file")) this.copyFile(file);
      else fs.symlinkSync(this.linkTarget(file), this.inCopy(file), "junction");
    }
  }

  private linkTarget(file: string): string {
    const target = realPath(file);
    const { folders } = this.source;
    const isCopied = folders.has(target) || folders.get(path.dirname(target))?.role === "source";
    return isCopied && target !== file ? this.inCopy(target) : target;
  }

  private linkPackagesAbove(folder: string): void {
    const packages = path.join(folder, "node_modules");
    if (fs.existsSync(packages)) fs.symlinkSync(packages, path.join(this.holder, "node_modules"), "junction");
    else if (folder !== path.dirname(folder)) this.linkPackagesAbove(path.dirname(folder));
  }

  private copyFile(file: string): void {
    const stats = entryAt(file);
    if (stats?.isSymbolicLink())
      this.replace(file, (target) => fs.symlinkSync(this.linkTarget(file), target, "junction"));
    else if (!stats?.isFile()) this.write(file, null);
    else if (isUnreadableByItsEntry(file)) this.replace(file, (target) => fs.symlinkSync(file, target));
    else if (this.holdsAbsolutePaths(file) && readOrEmpty(file).includes(this.source.root))
      this.write(file, readOrEmpty(file));
    else this.replace(file, (target) => fs.copyFileSync(file, target, fs.constants.COPYFILE_FICLONE));
  }

  private write(file: string, text: Text): void {
    const link = linkTargetIn(text);
    this.replace(file, (target) => {
      if (link !== undefined) fs.symlinkSync(this.inCopy(path.resolve(file, "..", link)), target, "junction");
      else if (text !== null) fs.writeFileSync(target, this.holdsAbsolutePaths(file) ? this.relocate(text) : text);
    });
  }

  /** Never writes through a link, which would lead to the user's own files. */
  private replace(file: string, create: (target: string) => void): void {
    const target = this.inCopy(file);
    if (realPath(path.dirname(target)) !== path.dirname(target)) return;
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
