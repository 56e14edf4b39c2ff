import { createHash } from "node:crypto";
import { readdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { StoredFile } from "@lsphost/loader";
import type { Workspace } from "../workspace/workspace.js";
import { Caller, type OpenFinding } from "./caller.js";
import { History, type Text } from "./history.js";

const MAX_IN_MEMORY = 64;
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

type Entries = [file: string, text: Text][];

interface Saved {
  seen?: { commit?: string; branch?: string; isBlind?: boolean; dirty: Entries };
  unclaimed: Entries;
  owed: Entries;
  tools: [id: string, changes: Entries][];
  open: OpenFinding[];
  mentioned: string[];
}

/** The callers of one workspace. They are saved when it closes, so that a baseline outlives a process. */
export class Callers {
  private readonly callers = new Map<string, Caller>();
  private readonly folder: string;

  constructor(private readonly workspace: Workspace) {
    this.folder = path.join(workspace.folders.cache, "baselines");
  }

  get(id: string): Caller {
    const caller = this.callers.get(id) ?? this.load(id);
    this.callers.delete(id);
    this.callers.set(id, caller);
    const [oldest] = this.callers;
    if (this.callers.size > MAX_IN_MEMORY && oldest) {
      this.callers.delete(oldest[0]);
      void this.save(...oldest);
    }
    return caller;
  }

  async close(): Promise<void> {
    await Promise.all([...this.callers].map(([id, caller]) => this.save(id, caller)));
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
    const caller = new Caller(this.workspace.part(History));
    try {
      const saved = id.startsWith(TRANSIENT) ? undefined : this.storeOf(id).read();
      if (!saved?.seen) return caller;
      caller.seen = { ...saved.seen, dirty: new Map(saved.seen.dirty) };
      Object.assign(caller, { unclaimed: new Map(saved.unclaimed), owed: new Map(saved.owed), open: saved.open });
      for (const [tool, changes] of saved.tools) caller.tools.set(tool, new Map(changes));
      for (const cause of saved.mentioned) caller.mentioned.add(cause);
    } catch {
      // This is a cache: without it the caller starts from HEAD.
    }
    return caller;
  }

  private async save(id: string, { seen, unclaimed, owed, tools, open, mentioned }: Caller): Promise<void> {
    if (!seen || id.startsWith(TRANSIENT)) return;
    const saved: Saved = {
      seen: { commit: seen.commit, branch: seen.branch, isBlind: seen.isBlind, dirty: [...seen.dirty] },
      unclaimed: [...unclaimed],
      owed: [...owed],
      tools: [...tools].map(([tool, changes]) => [tool, [...changes]]),
      open,
      mentioned: [...mentioned],
    };
    await this.storeOf(id)
      .update((content) => Object.assign(content, saved))
      .catch(() => {});
  }

  private storeOf(id: string): StoredFile<Saved> {
    const name = createHash("sha256").update(`${this.workspace.root}\0${id}`).digest("hex").slice(0, 32);
    return new StoredFile(path.join(this.folder, `${name}.json`), 1, () => ({
      unclaimed: [],
      owed: [],
      tools: [],
      open: [],
      mentioned: [],
    }));
  }
}

/** Callers whose id starts so end with their connection or their host, and are not saved. */
export const TRANSIENT = "transient:";
