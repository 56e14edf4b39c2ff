import { createHash } from "node:crypto";
import { readdir, rm } from "node:fs/promises";
import path from "node:path";
import { StoredFile, safeName, type UserFolders } from "@lsphost/base";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import { refusal } from "../model/refusal.js";
import { type Content, digestOf, type FileEdit } from "./plan.js";

const MAX_EDITS = 50;
const MAX_BYTES = 128 * 1024 * 1024;
const SNAPSHOT_NAME = /^(\d+)\.json/;

/** An edit that can be undone. Paths are relative to the workspace. */
export interface UndoEntry {
  id: number;
  time: string;
  caller: string;
  summary: string;
  /** The size of its snapshot. */
  bytes: number;
  /** What it left behind: each file's SHA-256, or null where it deleted one. */
  files: { path: string; sha256: string | null; from?: string }[];
  createdFolders: string[];
}

interface SavedContents {
  /** What was there before, with null where there was no file. */
  files: { path: string; base64: string | null; mode?: number }[];
}

/** The edits made in one workspace, oldest first, and the bytes that they replaced. Write only under the edit lock. */
export class UndoHistory {
  readonly folder: string;
  private readonly index: StoredFile<{ nextId: number; edits: UndoEntry[] }>;

  constructor(
    private readonly workspace: WorkspaceFiles,
    folders: UserFolders,
  ) {
    const { root } = workspace;
    const digest = createHash("sha256").update(root).digest("hex").slice(0, 16);
    this.folder = path.join(folders.data, "edits", `${safeName(path.basename(root)).slice(0, 40)}-${digest}`);
    this.index = new StoredFile(path.join(this.folder, "history.json"), 1, () => ({ nextId: 1, edits: [] }));
  }

  get entries(): UndoEntry[] {
    return this.index.read().edits;
  }

  get nextId(): number {
    return this.index.read().nextId;
  }

  async add(
    about: Pick<UndoEntry, "id" | "caller" | "summary" | "createdFolders">,
    changes: FileEdit[],
  ): Promise<void> {
    const pathOf = (file: string): string => this.workspace.display(file);
    const snapshot = this.snapshotOf(about.id);
    await snapshot.update((content) => {
      content.files = changes.map(({ file, before }) => ({
        path: pathOf(file),
        base64: before?.bytes.toString("base64") ?? null,
        mode: before?.mode,
      }));
    });
    await this.index.update((content) => {
      content.nextId = about.id + 1;
      content.edits.push({
        ...about,
        time: new Date().toISOString(),
        bytes: changes.reduce((sum, { before }) => sum + (before?.bytes.length ?? 0), 0),
        files: changes.map(({ file, after, from }) => ({
          path: pathOf(file),
          sha256: digestOf(after),
          from: from && pathOf(from),
        })),
      });
      const { edits } = content;
      while (edits.length > MAX_EDITS || edits.reduce((sum, { bytes }) => sum + bytes, 0) > MAX_BYTES) edits.shift();
    });
  }

  remove(id: number): Promise<void> {
    return this.index.update((content) => {
      content.edits = content.edits.filter((entry) => entry.id !== id);
    });
  }

  /** What each of the entry's files held before it, by path. */
  contentsBefore({ id, files }: UndoEntry): Map<string, Content> {
    const snapshot = this.snapshotOf(id);
    const saved = snapshot.read().files;
    if (saved.length !== files.length)
      throw refusal(`The snapshot of edit ${id} is missing (${snapshot.file})`, "Restore the files by hand.");
    return new Map(
      saved.map(({ path, base64, mode }) => [
        path,
        base64 === null ? null : { bytes: Buffer.from(base64, "base64"), mode },
      ]),
    );
  }

  /** Deletes the snapshots of edits that were undone, dropped or never finished. */
  async prune(): Promise<void> {
    const kept = new Set(this.entries.map(({ id }) => id));
    for (const name of await readdir(this.folder)) {
      const id = SNAPSHOT_NAME.exec(name)?.[1];
      if (id && !kept.has(Number(id))) await rm(path.join(this.folder, name), { recursive: true, force: true });
    }
  }

  private snapshotOf(id: number): StoredFile<SavedContents> {
    return new StoredFile(path.join(this.folder, `${id}.json`), 1, () => ({ files: [] }));
  }
}
