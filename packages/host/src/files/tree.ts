import type { Dirent, Stats } from "node:fs";
import path from "node:path";
import { entryAt, foldersUpTo, isUnder, LsphostError } from "@lsphost/base";
import type { FileChange } from "@lsphost/client";
import { entriesOf } from "./disk.js";
import { Feed } from "./feed.js";
import { type IgnoreRules, isIgnored, rulesAbove, rulesFor } from "./ignore-rules.js";
import { PACKAGE_FOLDERS } from "./installed-packages.js";
import { InstalledTypes } from "./installed-types.js";
import { isSubmodule } from "./submodules.js";
import { Watcher } from "./watcher.js";

const MAX_ENTRIES = 500_000;
const NEVER_ENTERED = new Set([".git", ".hg", ".svn", ".cache", "__pycache__"]);
/** File times come from a coarse clock, and on some file systems in whole seconds. */
const CLOCK_SLACK_MS = 20;
const WHOLE_SECOND_SLACK_MS = 2000;

/** "skipped" is a link, or a folder that is not entered. */
export type EntryKind = "file" | "ignored file" | "folder" | "skipped";

export interface Folder {
  /**
   * Only "source" is listed. The others are followed just far enough to notice an installed package ("environment",
   * "packages") or a generated file at the top of any other ignored folder ("build").
   */
  role: "source" | "environment" | "packages" | "build";
  inode: number | undefined;
  inherited: IgnoreRules;
  rules: IgnoreRules;
  entries: Map<string, EntryKind>;
}

/** The files of a workspace, less what git ignores, and what happens to them. */
export class FileTree {
  /** Rises when files or installed packages come or go. */
  structure = 0;
  readonly folders = new Map<string, Folder>();
  /** Names of files whose content decides which server answers, so that a change to one counts as structure. */
  readonly routingFileNames = new Set<string>();
  /** The links among the sources, and whether git ignores each. */
  readonly links = new Map<string, { isIgnored: boolean }>();
  /** Rises when one of those comes or goes. */
  linkChanges = 0;
  private readonly watcher: Watcher;
  private readonly installedTypes = new InstalledTypes();
  private havePackagesChanged = false;
  private feeds = new Set<Feed>();
  private readonly included = new Set<string>();
  private readonly tracked = new Set<string>();
  private listing: { structure: number; files: string[] } | undefined;
  private syncedAt = Date.now();
  private size = 0;

  constructor(readonly root: string) {
    this.watcher = new Watcher(root);
    try {
      this.enter(root, rulesAbove(root), "source");
    } catch (error) {
      this.close();
      throw error;
    }
    this.followInstalledTypes();
  }

  /** Takes in every write that finished before this call. */
  async sync(): Promise<void> {
    await this.watcher.settle();
    const since = this.syncedAt;
    this.syncedAt = Date.now();
    const touched = this.watcher.collect();
    if (touched) for (const [folder, names] of touched) for (const name of names) this.update(folder, name);
    else for (const folder of [...this.folders.keys()]) this.rescan(folder, since);
    this.followInstalledTypes();
  }

  subscribe(): Feed {
    const feed = new Feed();
    this.feeds.add(feed);
    return feed;
  }

  unsubscribe(feed: Feed): void {
    this.feeds.delete(feed);
  }

  /** Follows an ignored folder after all, as when a server has its root there. It stays out of the root's listing. */
  include(folder: string): void {
    const state = this.folders.get(folder);
    if (state && state.role !== "build") return;
    if (state) this.leave(folder, state);
    this.included.add(folder);
    // Its files are not new, so no feed hears of them.
    const { feeds } = this;
    this.feeds = new Set();
    try {
      this.enter(folder, [], "source");
    } finally {
      this.feeds = feeds;
    }
  }

  /** Takes in a file that git tracks though a pattern ignores it. */
  track(file: string): void {
    for (const entry of foldersUpTo(this.root, file).reverse().slice(1)) {
      const [folder, name] = [path.dirname(entry), path.basename(entry)];
      const state = this.folders.get(folder);
      const isLeftOut = state?.entries.get(name) === "ignored file" || this.folders.get(entry)?.role === "build";
      const stats = isLeftOut && !this.tracked.has(entry) && entryAt(entry);
      this.tracked.add(entry);
      if (!state || !stats) continue;
      this.remove(folder, state, name);
      this.add(folder, state, name, stats);
    }
  }

  /** Whether `file` lies at the top of an ignored folder. */
  isBuilt(file: string): boolean {
    return this.folders.get(path.dirname(file))?.role === "build";
  }

  kindOf(file: string): EntryKind | undefined {
    return this.folders.get(path.dirname(file))?.entries.get(path.basename(file));
  }

  isWatched(file: string): boolean {
    return this.kindOf(file)?.endsWith("file") ?? false;
  }

  /** Whether `file` is in an ignored folder or a nested work tree that is no submodule, or outside the root. It need not exist. */
  isSetApart(file: string): boolean {
    return file !== this.root && this.isFolderApart(path.dirname(file));
  }

  /** The same, for the files in `folder`. */
  isFolderApart(folder: string): boolean {
    const below = foldersUpTo(this.root, folder).slice(0, -1);
    return !isUnder(this.root, folder) || below.some((above) => this.isApart(above) && !isSubmodule(above));
  }

  /** The files under `folder`, without those of nested work trees. For the root, the array lasts until files come or go. */
  files(folder: string = this.root): readonly string[] {
    if (folder !== this.root) return this.list(folder, []);
    if (this.listing?.structure !== this.structure)
      this.listing = { structure: this.structure, files: this.list(folder, []) };
    return this.listing.files;
  }

  close(): void {
    this.watcher.close();
    this.installedTypes.close();
  }

  private followInstalledTypes(): void {
    const rewritten = this.installedTypes.collect();
    for (const feed of this.feeds) for (const file of rewritten) feed.add(file, "changed");
    if (rewritten.length === 0 && !this.havePackagesChanged) return;
    this.havePackagesChanged = false;
    void this.installedTypes.follow(
      [...this.folders.keys()].filter((folder) => PACKAGE_FOLDERS.includes(path.basename(folder))),
    );
  }

  private isApart(folder: string): boolean {
    const state = this.folders.get(folder);
    if (!state) return this.kindOf(folder) === "skipped" || PACKAGE_FOLDERS.includes(path.basename(folder));
    return state.role !== "source" || state.entries.has(".git") || this.included.has(folder);
  }

  private list(folder: string, files: string[]): string[] {
    for (const [name, kind] of this.folders.get(folder)?.entries ?? []) {
      const child = path.join(folder, name);
      if (kind === "file") files.push(child);
      else if (kind === "folder" && !this.isApart(child)) this.list(child, files);
    }
    return files;
  }

  private enter(folder: string, inherited: IgnoreRules, asked: Folder["role"]): void {
    this.watcher.add(folder);
    const children = entriesOf(folder);
    const names = children.map(({ name }) => name);
    let role = asked;
    if (folder !== this.root && names.includes("pyvenv.cfg")) role = "environment";
    else if (folder !== this.root && names.includes("CACHEDIR.TAG")) role = "build";
    const rules = role === "source" ? rulesFor(folder, names, inherited) : [];
    const state: Folder = { role, inode: entryAt(folder)?.ino, inherited, rules, entries: new Map() };
    this.folders.set(folder, state);
    for (const child of children) this.add(folder, state, child.name, child);
  }

  private add(folder: string, state: Folder, name: string, entry: Dirent | Stats): void {
    if (++this.size > MAX_ENTRIES) {
      const remedy = "Choose a project with --root, or list what is not source in .gitignore.";
      throw new LsphostError("limit", `${this.root} is over the limit of ${MAX_ENTRIES} files. ${remedy}`);
    }
    const file = path.join(folder, name);
    const ignored =
      state.role !== "source" || (!this.tracked.has(file) && isIgnored(state.rules, file, entry.isDirectory()));
    const role = entry.isDirectory() ? roleOf(name, state.role, ignored) : undefined;
    let kind: EntryKind = "skipped";
    if (entry.isFile() && name !== ".git") kind = ignored ? "ignored file" : "file";
    else if (role) kind = "folder";
    state.entries.set(name, kind);
    if (entry.isSymbolicLink() && state.role === "source" && !PACKAGE_FOLDERS.includes(name)) {
      this.links.set(file, { isIgnored: ignored });
      this.linkChanges++;
    }
    if (role) this.enter(file, state.rules, role);
    else this.announce(state, file, "created");
  }

  private remove(folder: string, state: Folder, name: string): void {
    const file = path.join(folder, name);
    const inner = this.folders.get(file);
    if (inner) this.leave(file, inner);
    else this.announce(state, file, "deleted");
    state.entries.delete(name);
    if (this.links.delete(file)) this.linkChanges++;
    this.size--;
  }

  private leave(folder: string, state: Folder): void {
    for (const name of [...state.entries.keys()]) this.remove(folder, state, name);
    this.folders.delete(folder);
    this.watcher.remove(folder);
  }

  /** Looks at one name. With `since`, it is not known to have been touched, and its time decides. */
  private update(folder: string, name: string, since?: number): void {
    const state = this.folders.get(folder);
    if (!state) return;
    const file = path.join(folder, name);
    const stats = entryAt(file);
    const known = state.entries.get(name);
    if (!known && !stats) return;
    const slack = stats && stats.ctimeMs % 1000 === 0 ? WHOLE_SECOND_SLACK_MS : CLOCK_SLACK_MS;
    const isTouched = since === undefined || !stats || !known || stats.ctimeMs >= since - slack;
    if (!isTouched) return;

    const inner = this.folders.get(file);
    if (name === "pyvenv.cfg" || (name === "CACHEDIR.TAG" && !known)) {
      this.reenter(folder, state);
    } else if (known?.endsWith("file") && stats?.isFile()) {
      this.announce(state, file, "changed");
    } else if (inner && stats?.isDirectory()) {
      // A folder made anew can get its predecessor's inode, and has lost its watch either way.
      if (since === undefined || inner.inode !== stats.ino) this.reenter(file, inner);
      else this.watcher.add(file);
    } else {
      if (known) this.remove(folder, state, name);
      if (stats) this.add(folder, state, name, stats);
    }
    if (name === ".gitignore" && state.role === "source") this.reclassify(folder, state.inherited);
  }

  private reenter(folder: string, state: Folder): void {
    this.leave(folder, state);
    this.enter(folder, state.inherited, state.role);
  }

  /** Applies changed ignore rules, announcing only the entries that they treat differently. */
  private reclassify(folder: string, inherited: IgnoreRules): void {
    const state = this.folders.get(folder);
    if (!state) return;
    Object.assign(state, { inherited, rules: rulesFor(folder, [...state.entries.keys()], inherited) });
    for (const [name, kind] of [...state.entries]) {
      const file = path.join(folder, name);
      const role = this.folders.get(file)?.role;
      if (kind === "skipped" || role === "packages" || role === "environment") continue;
      const stats =
        isIgnored(state.rules, file, kind === "folder") !== (kind === "ignored file" || role === "build") &&
        entryAt(file);
      if (stats) {
        this.remove(folder, state, name);
        this.add(folder, state, name, stats);
      } else if (role === "source") {
        this.reclassify(file, state.rules);
      }
    }
  }

  private rescan(folder: string, since: number): void {
    const known = this.folders.get(folder)?.entries.keys();
    if (!known) return;
    for (const name of new Set([...known, ...entriesOf(folder).map((child) => child.name)]))
      this.update(folder, name, since);
  }

  private announce(state: Folder, file: string, type: FileChange["type"]): void {
    const name = path.basename(file);
    if (NEVER_ENTERED.has(name) && name !== ".git") return;
    if (state.role === "environment" || (state.role === "packages" && name.startsWith("."))) return;
    this.havePackagesChanged ||= state.role === "packages";
    const isSeenByListings = state.role !== "build" || name === "compile_commands.json";
    // With no suffix, it is the first line that says what a file is.
    const decidesRouting = this.routingFileNames.has(name) || !name.includes(".");
    if (isSeenByListings && (type !== "changed" || decidesRouting)) this.structure++;
    for (const feed of this.feeds) feed.add(file, type);
  }
}

/** Whether to enter a folder, and as what. */
function roleOf(name: string, parent: Folder["role"], ignored: boolean): Folder["role"] | undefined {
  if (NEVER_ENTERED.has(name) || parent === "build") return undefined;
  if (parent === "packages") return name.startsWith("@") ? "packages" : undefined;
  if (PACKAGE_FOLDERS.includes(name)) return "packages";
  if (parent === "environment") return /^(lib|python\d.*)$/i.test(name) ? "environment" : undefined;
  return ignored ? "build" : "source";
}
