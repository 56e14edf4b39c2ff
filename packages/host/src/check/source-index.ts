import path from "node:path";
import { FileTypes, type ServerSpec } from "@lsphost/loader";
import { languageOfServer } from "../languages/index.js";
import type { Sources } from "../languages/language.js";
import type { Feed } from "../workspace/feed.js";
import { readOrEmpty } from "../workspace/text.js";
import type { Workspace } from "../workspace/workspace.js";

/** Lists each server's files, and remembers what was derived from their text until they change. */
export class SourceIndex {
  private readonly feed: Feed;
  private readonly derived = new Map<unknown, Map<string, unknown>>();
  private readonly listings = new WeakMap<ServerSpec, { all: readonly string[]; files: string[] }>();

  constructor(private readonly workspace: Workspace) {
    this.feed = workspace.tree.subscribe();
  }

  close(): void {
    this.workspace.tree.unsubscribe(this.feed);
  }

  sourcesFor(spec: ServerSpec, texts: ReadonlyMap<string, string>): Sources {
    for (const { file } of this.feed.drain()) for (const values of this.derived.values()) values.delete(file);
    const { tree } = this.workspace;
    const filesOf = (): string[] => this.filesOf(spec);
    const unsaved = [...texts.keys()].filter(
      (file) => !tree.isWatched(file) && new FileTypes([spec]).claimsOn(file).length > 0,
    );
    return {
      // A getter, because an edit that shows nothing to other files never needs the list.
      get files(): string[] {
        return unsaved.length > 0 ? [...filesOf(), ...unsaved] : filesOf();
      },
      named: (name) => tree.files().filter((file) => file.endsWith(path.sep + name)),
      derive: <T>(file: string, summarize: (text: string, file: string) => T): T => {
        if (texts.has(file) || !tree.isWatched(file)) return summarize(texts.get(file) ?? readOrEmpty(file), file);
        const values = this.derived.get(summarize) ?? new Map<string, unknown>();
        this.derived.set(summarize, values);
        if (!values.has(file)) values.set(file, summarize(readOrEmpty(file), file));
        return values.get(file) as T;
      },
    };
  }

  private filesOf(spec: ServerSpec): string[] {
    const all = this.workspace.tree.files();
    let listing = this.listings.get(spec);
    if (listing?.all !== all) {
      const types = new FileTypes([spec]);
      const language = languageOfServer(spec);
      const isIncluded = (file: string): boolean =>
        (!file.endsWith(".json") && !!language?.isReadFromDisk?.(file)) || !!language?.embeddedIn?.test(file);
      listing = { all, files: all.filter((file) => types.claimsOn(file).length > 0 || isIncluded(file)) };
      this.listings.set(spec, listing);
    }
    return listing.files;
  }
}
