import { LRUCache } from "lru-cache";
import type { Text } from "../model/text.js";
import { readSource, Unreadable } from "./disk.js";
import type { Feed } from "./feed.js";
import type { FileTree } from "./tree.js";

const MAX_CACHED_CHARACTERS = 2 * 1024 * 1024;

export interface Reading {
  text: Text | Unreadable;
  lines?: string[];
}

/** The time between two changes on disk. Each points to the next, so one that no snapshot holds is collected. */
export interface Epoch {
  /** The files that changed at its end, with what had been read of them before. */
  replaced: Map<string, Reading | undefined>;
  next?: Epoch;
}

export type Summarize<T> = (text: string, file: string) => T;

/** What has been read of the watched files, and derived from them, until they change. Snapshots share it. */
export class TextStore {
  /** The files from which nothing could be derived. */
  readonly unreadable = new Set<string>();
  private latest: Epoch = { replaced: new Map() };
  private feed: Feed | undefined;
  private readonly derived = new Map<unknown, Map<string, unknown>>();
  private readonly listings = new WeakMap<object, { all: readonly string[]; files: string[] }>();
  private readonly readings = new LRUCache<string, Reading>({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: ({ text }) => (typeof text === "string" ? text.length : 0) + 100,
  });

  /** The tree is asked for at the first reading, since some requests need none. */
  constructor(private readonly openTree: () => FileTree) {}

  get tree(): FileTree {
    const tree = this.openTree();
    this.feed ??= tree.subscribe();
    return tree;
  }

  /** Takes in the changes that the tree has seen. */
  currentEpoch(): Epoch {
    const changes = this.feed?.drain() ?? [];
    if (changes.length === 0) return this.latest;
    for (const { file } of changes) {
      this.latest.replaced.set(file, this.readings.peek(file));
      this.readings.delete(file);
      this.unreadable.delete(file);
      for (const values of this.derived.values()) values.delete(file);
    }
    this.latest.next = { replaced: new Map() };
    this.latest = this.latest.next;
    return this.latest;
  }

  read(file: string): Reading {
    const reading = this.readings.get(file) ?? { text: readSource(file) };
    this.readings.set(file, reading);
    return reading;
  }

  /** A pass over all files would push every useful text out of the cache, so this adds none. */
  derive<T>(file: string, summarize: Summarize<T>): T {
    const values = this.derived.get(summarize) ?? new Map<string, unknown>();
    this.derived.set(summarize, values);
    if (!values.has(file)) {
      const text = this.readings.peek(file)?.text ?? readSource(file);
      if (text instanceof Unreadable) this.unreadable.add(file);
      values.set(file, summarize(typeof text === "string" ? text : "", file));
    }
    return values.get(file) as T;
  }

  filesWhere(test: (file: string) => boolean): readonly string[] {
    const all = this.tree.files();
    let listing = this.listings.get(test);
    if (listing?.all !== all) {
      listing = { all, files: all.filter(test) };
      this.listings.set(test, listing);
    }
    return listing.files;
  }
}
