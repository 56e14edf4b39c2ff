import { entryAt } from "@lsphost/base";
import type { FileChange } from "@lsphost/client";
import type { Feed } from "../files/feed.js";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import { removeEmptyFile } from "./swap.js";

const SETTLE_MS = 100;

/** What happens on disk while a server works out an edit, and so what the server may not have seen. */
export class ConcurrentChanges {
  private readonly feed: Feed;
  private readonly changes = new Map<string, FileChange["type"]>();
  private readonly removed = new Set<string>();
  private startedAt = Date.now();

  constructor(private readonly workspace: WorkspaceFiles) {
    this.feed = workspace.tree.subscribe();
  }

  /** Call before the server is asked. */
  async start(): Promise<void> {
    // A tree that is scanned, not watched, announces a write again until the clock has moved past it.
    do await this.workspace.tree.sync();
    while (this.feed.drain().length > 0 && Date.now() < this.startedAt + SETTLE_MS);
    this.startedAt = Date.now();
  }

  async update(): Promise<void> {
    await this.workspace.tree.sync();
    for (const { file, type } of this.feed.drain())
      if (!this.changes.has(file) && !this.removed.has(file)) this.changes.set(file, type);
  }

  hasChanged(file: string): boolean {
    if (this.changes.has(file)) return true;
    return !this.workspace.tree.isWatched(file) && (entryAt(file)?.ctimeMs ?? 0) > this.startedAt + 1;
  }

  /** typescript-language-server makes an empty file for each new one, before it asks whether it may. */
  removePlaceholder(file: string): void {
    if (this.changes.get(file) !== "created" || entryAt(file)?.size !== 0) return;
    removeEmptyFile(file);
    this.changes.delete(file);
    this.removed.add(file);
  }

  close(): void {
    this.workspace.tree.unsubscribe(this.feed);
  }
}
