import path from "node:path";
import { isUnder, LsphostError, realPath } from "@lsphost/base";
import type { Target } from "../model/places.js";
import type { Item } from "../model/types.js";
import { exists, isFolder } from "./disk.js";
import { Git } from "./git.js";
import { Snapshot } from "./snapshot.js";
import { TextStore } from "./text-store.js";
import { FileTree } from "./tree.js";

/** The files under one root: their tree, their repository, snapshots of them, and how their paths are spelt. */
export class WorkspaceFiles {
  readonly git: Git;
  private fileTree: FileTree | undefined;
  private readonly store = new TextStore(() => this.tree);

  constructor(readonly root: string) {
    this.git = new Git(root);
  }

  /** Read on first use, so that a request that needs no files works in a folder of any size. */
  get tree(): FileTree {
    this.fileTree ??= new FileTree(this.root);
    return this.fileTree;
  }

  /** Takes in every write that finished before this call. */
  async sync(): Promise<void> {
    await this.fileTree?.sync();
  }

  /** The files as of the last `sync`. */
  snapshot(): Snapshot {
    return new Snapshot(this.store, this.store.currentEpoch());
  }

  /** The real path for one that a caller gave. It need not exist. */
  resolve(given: string): string {
    if (given.includes("\0")) throw new LsphostError("bad_input", "A path cannot hold a NUL character.");
    return realPath(path.resolve(this.root, given));
  }

  /** The same, for a path that must exist. */
  locate(given: string): { file: string; isFolder: boolean } {
    const file = this.resolve(given);
    if (exists(file)) return { file, isFolder: isFolder(file) };
    const name = path.basename(file).normalize().toLowerCase();
    const namesake = this.tree.files().find((other) => path.basename(other).normalize().toLowerCase() === name);
    const hint = namesake ? `Did you mean ${this.display(namesake)}?` : `Paths are relative to ${this.root}.`;
    throw new LsphostError("not_found", `${this.display(file)} does not exist. ${hint}`);
  }

  locateFile(given: string): string {
    const { file, isFolder } = this.locate(given);
    if (isFolder) throw new LsphostError("bad_input", `${this.display(file)} is a folder. Give a file.`);
    return file;
  }

  /** A path as results spell it. */
  readonly display = (file: string): string => {
    if (!isUnder(this.root, file)) return file;
    return file.slice(this.root.length).replaceAll(path.sep, "/").replace(/^\//, "") || ".";
  };

  /** A cursor at the start of an item. */
  targetOf(item: Item): Target {
    return { file: path.resolve(this.root, item.path), position: { line: item.line - 1, character: item.column - 1 } };
  }

  close(): void {
    this.fileTree?.close();
  }
}
