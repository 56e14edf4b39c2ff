import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { projectOf } from "../servers/project.js";
import type { Server } from "../servers/server.js";
import type { Feed } from "../workspace/feed.js";
import { isUnder, realPath } from "../workspace/root.js";
import { MAX_SOURCE_BYTES, readOrEmpty } from "../workspace/text.js";
import { FileTree } from "../workspace/tree.js";
import type { Workspace } from "../workspace/workspace.js";
import type { Text, Texts } from "./history.js";

const PREFIX = "lsphost-copy-";
/** Servers write here, and must not do so through a link into the user's files. */
const NEVER_LINKED = new Set([".git", ".cache", "target"]);
const HOLDS_ABSOLUTE_PATHS = /(compile_commands\.json|compile_flags\.txt|\.clangd)$/;

/** A temporary copy of the workspace with servers of its own, for states that cannot be shown to a server in memory. */
export class Copy {
  readonly root: string;
  readonly tree: FileTree;
  private readonly holder: string;
  private readonly feed: Feed;
  private readonly servers = new Map<string, Server>();
  private overrides: Texts = new Map();

  constructor(private readonly workspace: Workspace) {
    removeAbandonedCopies();
    this.holder = realPath(fs.mkdtempSync(path.join(tmpdir(), `${PREFIX}${process.pid}-`)));
    this.root = path.join(this.holder, path.basename(workspace.root) || "root");
    this.feed = workspace.tree.subscribe();
    this.copyFolder(workspace.root);
    this.linkPackagesAbove(path.dirname(workspace.root));
    this.tree = new FileTree(this.root);
  }

  inCopy(file: string): string {
    return isUnder(this.workspace.root, file) ? path.join(this.root, path.relative(this.workspace.root, file)) : file;
  }

  /** Works on any text that holds paths, such as a message. */
  inWorkspace(text: string): string {
    return text.replaceAll(this.root, () => this.workspace.root);
  }

  /** Makes the copy equal to the disk with `overrides` laid over it. False if packages changed, and a new copy is needed. */
  async show(overrides: Texts): Promise<boolean> {
    const changed = this.feed.drain().map(({ file }) => file);
    if (
      changed.some(
        (file) => file.includes(`${path.sep}node_modules${path.sep}`) || this.workspace.tree.kindOf(file) === "skipped",
      )
    )
      return false;
    for (const file of new Set([...changed, ...this.overrides.keys()])) if (!overrides.has(file)) this.copyFile(file);
    for (const [file, text] of overrides) if (this.overrides.get(file) !== text) this.write(file, text);
    this.overrides = overrides;
    await this.tree.sync();
    return true;
  }

  /** The same server, at the same place in the copy. */
  twinOf({ placement }: Server): Server {
    const { pool } = this.workspace;
    let twin = this.servers.get(placement.key);
    if (!twin || !pool.all.includes(twin)) {
      const args = placement.launch.args.map((arg) =>
        arg.replace(/^--compile-commands-dir=(.*)/, (_, dir) => `--compile-commands-dir=${this.inCopy(dir)}`),
      );
      const moved = {
        ...placement,
        key: `copy ${placement.key}`,
        root: this.inCopy(placement.root),
        launch: { ...placement.launch, args },
      };
      fs.mkdirSync(moved.root, { recursive: true });
      const project = projectOf(moved, this.tree, (folder) => pool.hasRoot(placement, this.inWorkspace(folder)));
      twin = pool.add(moved, { tree: this.tree, project });
      this.servers.set(placement.key, twin);
    }
    return twin;
  }

  async close(): Promise<void> {
    await Promise.all([...this.servers.values()].map((server) => this.workspace.pool.remove(server)));
    this.workspace.tree.unsubscribe(this.feed);
    this.tree.close();
    await fs.promises.rm(this.holder, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Files are copied, unless too large to be source. Ignored folders are linked, entry by entry where a link inside it leads back to the source. */
  private copyFolder(folder: string): void {
    const state = this.workspace.tree.folders.get(folder);
    fs.mkdirSync(this.inCopy(folder), { recursive: true });
    for (const [name, kind] of state?.entries ?? []) {
      const file = path.join(folder, name);
      const role = this.workspace.tree.folders.get(file)?.role;
      if (NEVER_LINKED.has(name) && role !== "source" && state?.role !== "packages") continue;
      if (kind === "folder" && role !== "environment") this.copyFolder(file);
      else if (kind.endsWith("file")) this.copyFile(file);
      else fs.symlinkSync(this.linkTarget(file), this.inCopy(file), "junction");
    }
  }

  private linkTarget(file: string): string {
    const target = realPath(file);
    const { folders } = this.workspace.tree;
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
    else if (HOLDS_ABSOLUTE_PATHS.test(file)) this.write(file, readOrEmpty(file));
    else if (stats.size > MAX_SOURCE_BYTES) this.replace(file, (target) => fs.symlinkSync(file, target));
    else this.replace(file, (target) => fs.copyFileSync(file, target, fs.constants.COPYFILE_FICLONE));
  }

  private write(file: string, text: Text): void {
    const { root } = this.workspace;
    const moved = HOLDS_ABSOLUTE_PATHS.test(file) ? text?.replaceAll(root, () => this.root) : text;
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
