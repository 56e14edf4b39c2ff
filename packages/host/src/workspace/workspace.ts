import { statSync } from "node:fs";
import path from "node:path";
import {
  type Configuration,
  type Environment,
  LsphostError,
  loadConfiguration,
  type UserFolders,
} from "@lsphost/loader";
import { Pool } from "../servers/pool.js";
import { Router } from "../servers/router.js";
import type { RunOptions } from "../types.js";
import { Git } from "./git.js";
import { isUnder, realPath } from "./root.js";
import { FileTree } from "./tree.js";

/** One request: where it runs, and for whom. */
export interface Call extends RunOptions {
  workspace: Workspace;
  caller: string;
  env: Environment;
}

/** Something kept for the life of a workspace, and made on first use. */
type Part = object & { close?(): void | Promise<void> };

/** One folder tree, with its configuration and its servers. */
export class Workspace {
  config: Configuration;
  router: Router;
  readonly pool: Pool = new Pool(this);
  readonly git: Git;
  private fileTree: FileTree | undefined;
  private readonly parts = new Map<unknown, Part>();

  constructor(
    readonly root: string,
    private readonly pluginDirs: string[],
    readonly folders: UserFolders,
  ) {
    this.config = loadConfiguration(root, pluginDirs, folders);
    this.router = new Router(this);
    this.git = new Git(root);
  }

  get tree(): FileTree {
    this.fileTree ??= new FileTree(this.root);
    return this.fileTree;
  }

  part<T extends object>(type: new (workspace: Workspace) => T): T {
    if (!this.parts.has(type)) this.parts.set(type, new type(this));
    return this.parts.get(type) as T;
  }

  /** Takes in changed settings, and every write that has finished. */
  async refresh(): Promise<void> {
    if (this.config.isStale()) await this.reload();
    await this.fileTree?.sync();
  }

  /** Reads plugins and settings again. Returns the names of the running servers that this made out of date. */
  reload(): Promise<string[]> {
    this.config = loadConfiguration(this.root, this.pluginDirs, this.folders);
    this.router = new Router(this);
    return this.pool.dropOutdated();
  }

  /** The real path for one that a caller gave. It need not exist. */
  resolve(given: string): string {
    if (given.includes("\0")) throw new LsphostError("bad_input", "A path cannot hold a NUL character.");
    return realPath(path.resolve(this.root, given));
  }

  /** The same, for a path that must exist. */
  locate(given: string): { file: string; isFolder: boolean } {
    const file = this.resolve(given);
    try {
      return { file, isFolder: statSync(file).isDirectory() };
    } catch {
      const name = path.basename(file).normalize().toLowerCase();
      const namesake = this.tree.files().find((other) => path.basename(other).normalize().toLowerCase() === name);
      const hint = namesake ? `Did you mean ${this.display(namesake)}?` : `Paths are relative to ${this.root}.`;
      throw new LsphostError("not_found", `${this.display(file)} does not exist. ${hint}`);
    }
  }

  locateFile(given: string): string {
    const { file, isFolder } = this.locate(given);
    if (isFolder) throw new LsphostError("bad_input", `${this.display(file)} is a folder. Give a file.`);
    return file;
  }

  /** A path as results spell it. */
  display(file: string): string {
    if (!isUnder(this.root, file)) return file;
    return file.slice(this.root.length).replaceAll(path.sep, "/").replace(/^\//, "") || ".";
  }

  async close(): Promise<void> {
    await this.pool.close();
    for (const part of this.parts.values()) await part.close?.();
    this.fileTree?.close();
  }
}
