import type { Feed } from "./feed.js";
import { readOrEmpty, splitLines } from "./text.js";
import type { Workspace } from "./workspace.js";

const MAX_CHARACTERS = 2 * 1024 * 1024;

/** The lines of the files that results have quoted, as of the tree's last sync. */
export class LineCache {
  private readonly lines = new Map<string, string[]>();
  private readonly feed: Feed;
  private size = 0;

  constructor(private readonly workspace: Workspace) {
    this.feed = workspace.tree.subscribe();
  }

  of(file: string): string[] {
    for (const change of this.feed.drain()) this.lines.delete(change.file);
    const known = this.lines.get(file);
    if (known) return known;
    const text = readOrEmpty(file);
    const lines = splitLines(text);
    if (this.size > MAX_CHARACTERS) {
      this.lines.clear();
      this.size = 0;
    }
    this.size += text.length;
    if (this.workspace.tree.isWatched(file)) this.lines.set(file, lines);
    return lines;
  }
}
