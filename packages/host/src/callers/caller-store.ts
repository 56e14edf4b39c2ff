import { createHash } from "node:crypto";
import { readdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { StoredFile } from "@lsphost/base";
import { LRUCache } from "lru-cache";
import type { DiskHistory } from "../check/disk-history.js";
import { remembered } from "../model/collections.js";
import type { Text } from "../model/text.js";
import { Caller, type OpenFinding } from "./caller.js";

/** Callers whose id starts so end with their connection or their host, and are not saved. */
export const TRANSIENT = "transient:";

const MAX_IN_MEMORY = 64;
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

type Entries = [file: string, text: Text][];

/** Format 1. `isBlind`, `unclaimed` and `owed` hold isTooLargeToTrack, unattributedChanges and uncheckedChanges. */
interface Saved {
  seen?: { commit?: string; branch?: string; isBlind?: boolean; dirty: Entries };
  unclaimed: Entries;
  owed: Entries;
  tools: [id: string, changes: Entries][];
  open: OpenFinding[];
  mentioned: string[];
}

/** The callers of one workspace. They are saved when it closes, so that a baseline outlives a process. */
export class CallerStore {
  private readonly callers = new LRUCache<string, Caller>({
    max: MAX_IN_MEMORY,
    dispose: (caller, id) => {
      this.leaving.set(id, caller);
      void this.save(id, caller).then(() => this.leaving.delete(id));
    },
  });
  /** Those pushed out of memory whose files are not yet written. */
  private readonly leaving = new Map<string, Caller>();

  constructor(
    private readonly root: string,
    private readonly folder: string,
    private readonly history: DiskHistory,
  ) {}

  get(id: string): Caller {
    return remembered(this.callers, id, () => this.leaving.get(id) ?? this.load(id));
  }

  async close(): Promise<void> {
    if (this.callers.size === 0) return;
    await Promise.all([...this.leaving, ...this.callers].map(([id, caller]) => this.save(id, caller)));
    try {
      for (const name of readdirSync(this.folder)) {
        const file = path.join(this.folder, name);
        if (Date.now() - statSync(file).mtimeMs > KEPT_MS) rmSync(file);
      }
    } catch {
      // Tidying is left for the next time.
    }
  }

  private load(id: string): Caller {
    const caller = new Caller(this.history);
    try {
      const saved = id.startsWith(TRANSIENT) ? undefined : this.fileOf(id).read();
      if (!saved?.seen) return caller;
      const { commit, branch, isBlind, dirty } = saved.seen;
      caller.seen = { commit, branch, isTooLargeToTrack: isBlind, dirty: new Map(dirty) };
      caller.unattributedChanges = new Map(saved.unclaimed);
      caller.uncheckedChanges = new Map(saved.owed);
      caller.open = saved.open;
      for (const [tool, changes] of saved.tools) caller.tools.set(tool, new Map(changes));
      for (const cause of saved.mentioned) caller.mentioned.add(cause);
    } catch {
      // This is a cache: without it the caller starts from HEAD.
    }
    return caller;
  }

  private async save(id: string, caller: Caller): Promise<void> {
    const { seen } = caller;
    if (!seen || id.startsWith(TRANSIENT)) return;
    const saved: Saved = {
      seen: { commit: seen.commit, branch: seen.branch, isBlind: seen.isTooLargeToTrack, dirty: [...seen.dirty] },
      unclaimed: [...caller.unattributedChanges],
      owed: [...caller.uncheckedChanges],
      tools: [...caller.tools].map(([tool, changes]) => [tool, [...changes]]),
      open: caller.open,
      mentioned: [...caller.mentioned],
    };
    await this.fileOf(id)
      .update((content) => Object.assign(content, saved))
      .catch(() => {});
  }

  private fileOf(id: string): StoredFile<Saved> {
    const name = createHash("sha256").update(`${this.root}\0${id}`).digest("hex").slice(0, 32);
    const empty = (): Saved => ({ unclaimed: [], owed: [], tools: [], open: [], mentioned: [] });
    return new StoredFile(path.join(this.folder, `${name}.json`), 1, empty);
  }
}
