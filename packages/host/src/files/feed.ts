import type { FileChange } from "@lsphost/client";

/** The changes on disk that one reader has not yet dealt with, one for each file. */
export class Feed {
  private changes = new Map<string, FileChange["type"]>();

  add(file: string, type: FileChange["type"]): void {
    if (type !== "changed" || !this.changes.has(file)) this.changes.set(file, type);
  }

  drain(): FileChange[] {
    if (this.changes.size === 0) return [];
    const changes = [...this.changes].map(([file, type]) => ({ file, type }));
    this.changes = new Map();
    return changes;
  }
}
