import { entryAt, stampOf } from "@lsphost/base";
import type { FileTree } from "./tree.js";

/** The files that change while `work` runs. A new and empty one does not count: some servers make such placeholders. */
export async function writtenDuring(tree: FileTree, work: () => Promise<void>): Promise<string[]> {
  const feed = tree.subscribe();
  try {
    await tree.sync();
    // A tree that is scanned, not watched, may announce these writes once more.
    const earlier = new Map(feed.drain().map(({ file }) => [file, stampOf(file)]));
    await work();
    await tree.sync();
    return feed
      .drain()
      .filter(({ file, type }) => earlier.get(file) !== stampOf(file) && (type !== "created" || entryAt(file)?.size))
      .map(({ file }) => file);
  } finally {
    tree.unsubscribe(feed);
  }
}
