import path from "node:path";
import { remembered } from "../model/collections.js";
import { splitLines, type Text, type Texts } from "../model/text.js";
import { readSource, Unreadable } from "./disk.js";
import type { Epoch, Reading, Summarize, TextStore } from "./text-store.js";

/**
 * The files as one request sees them. A text is read when first needed, and a later change on disk does not take it
 * away. The disk, a baseline and proposed texts are all of this type.
 */
export class Snapshot {
  private readonly overridden = new Map<string, Reading>();

  constructor(
    private readonly store: TextStore,
    private readonly epoch: Epoch,
    private readonly overrides: Texts = new Map(),
    /** Files whose changes nothing announces, which are read anew for each request. */
    private readonly unwatched = new Map<string, Reading>(),
    /** The files that `derive` took for empty, since they cannot be read. Whoever relies on it must answer for these. */
    readonly unreadable = new Set<string>(),
  ) {}

  /** The same files, with `overrides` laid over them. */
  with(overrides: Texts): Snapshot {
    if (overrides.size === 0) return this;
    return new Snapshot(
      this.store,
      this.epoch,
      new Map([...this.overrides, ...overrides]),
      this.unwatched,
      this.unreadable,
    );
  }

  read(file: string): Text | Unreadable {
    return this.readingOf(file).text;
  }

  /** For a file that the request names: one that cannot be read refuses the request. */
  text(file: string): string {
    const text = this.read(file);
    if (text instanceof Unreadable) throw text;
    return text ?? "";
  }

  /** For quoting: a file that cannot be read has nothing to show. */
  textOrEmpty(file: string): string {
    const text = this.read(file);
    return typeof text === "string" ? text : "";
  }

  lines(file: string): string[] {
    const reading = this.readingOf(file);
    reading.lines ??= splitLines(typeof reading.text === "string" ? reading.text : "");
    return reading.lines;
  }

  /** `summarize` applied to the file's text. The result is kept, by the function's identity, until the file changes. */
  derive<T>(file: string, summarize: Summarize<T>): T {
    const isShared = !this.overrides.has(file) && !this.endOfEpochFor(file) && this.store.tree.isWatched(file);
    if (!isShared) return summarize(this.textOrEmpty(file), file);
    const value = this.store.derive(file, summarize);
    if (this.store.unreadable.has(file)) this.unreadable.add(file);
    return value;
  }

  /** The listed files that pass `test`. The array is kept, by the function's identity, until files come or go. */
  filesWhere(test: (file: string) => boolean): readonly string[] {
    const onDisk = this.store.filesWhere(test);
    const comeOrGone = [...this.overrides.keys()].filter(
      (file) => test(file) && (this.overrides.get(file) !== null) !== this.store.tree.isWatched(file),
    );
    if (comeOrGone.length === 0) return onDisk;
    return [...onDisk, ...comeOrGone].filter((file) => this.overrides.get(file) !== null);
  }

  filesNamed(name: string): readonly string[] {
    return this.filesWhere((file) => file.endsWith(path.sep + name));
  }

  private readingOf(file: string): Reading {
    if (this.overrides.has(file))
      return remembered(this.overridden, file, () => ({ text: this.overrides.get(file) ?? null }));
    const ended = this.endOfEpochFor(file);
    if (!ended && this.store.tree.isWatched(file)) return this.store.read(file);
    return ended?.replaced.get(file) ?? remembered(this.unwatched, file, () => ({ text: readSource(file) }));
  }

  /** The first epoch, from this snapshot's own on, at whose end the file changed. */
  private endOfEpochFor(file: string): Epoch | undefined {
    let epoch: Epoch | undefined = this.epoch;
    while (epoch && !epoch.replaced.has(file)) epoch = epoch.next;
    return epoch;
  }
}
