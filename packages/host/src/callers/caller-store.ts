import { createHash } from "node:crypto";
import { readdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { messageOf, StoredFile } from "@lsphost/base";
import { LRUCache } from "lru-cache";
import { remembered } from "../model/collections.js";
import { Caller } from "./caller.js";
import type { DiskMoves } from "./disk-moves.js";
import { emptySavedCaller, restore, type SavedCaller, savedFormOf, sizeOf } from "./saved-caller.js";

/** Callers whose id starts so end with their host, and are not saved. */
export const TRANSIENT = "transient:";

const MAX_IN_MEMORY = 64;
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;
/** A caller with more text than this is saved after its answer, and at most once in `SAVE_DELAY_MS`. */
const MAX_CHARACTERS_AT_ONCE = 256 * 1024;
const SAVE_DELAY_MS = 1000;

/** How a caller stands with its file. */
interface Saving {
  written?: SavedCaller;
  timer?: NodeJS.Timeout;
  /** Set from a failed write until the next that succeeds. */
  hasFailed?: boolean;
}

/** The callers of one workspace. They are saved as they change, so that a baseline outlives a killed process. */
export class CallerStore {
  private readonly callers = new LRUCache<string, Caller>({
    max: MAX_IN_MEMORY,
    dispose: (caller, id) => {
      this.leaving.set(id, caller);
      void this.write(id, caller).then(() => this.leaving.delete(id));
    },
  });
  /** Those pushed out of memory whose files are not yet written. */
  private readonly leaving = new Map<string, Caller>();
  private readonly savings = new WeakMap<Caller, Saving>();

  constructor(
    private readonly root: string,
    private readonly folder: string,
    private readonly disk: DiskMoves,
  ) {}

  get(id: string): Caller {
    return remembered(this.callers, id, () => this.leaving.get(id) ?? this.load(id));
  }

  /** Those in memory. */
  get all(): Caller[] {
    return [...this.callers.values()];
  }

  /** Saves the caller, at once if that is quick. The caller is told when saving begins to fail. */
  async save(id: string): Promise<void> {
    const caller = this.callers.peek(id);
    if (!caller || id.startsWith(TRANSIENT)) return;
    if (sizeOf(savedFormOf(caller)) <= MAX_CHARACTERS_AT_ONCE) return void (await this.write(id, caller));
    this.savingOf(caller).timer ??= setTimeout(() => void this.write(id, caller), SAVE_DELAY_MS).unref();
  }

  /** Saves the caller whatever its size. False if that failed. */
  saveNow(id: string): Promise<boolean> {
    return this.write(id, this.get(id));
  }

  async close(): Promise<void> {
    if (this.callers.size === 0) return;
    await Promise.all([...this.leaving, ...this.callers].map(([id, caller]) => this.write(id, caller)));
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
    const caller = new Caller(this.disk);
    if (id.startsWith(TRANSIENT)) return caller;
    const stored = this.fileOf(id);
    try {
      restore(caller, stored.read());
      return caller;
    } catch {
      const fresh = new Caller(this.disk);
      fresh.tell(
        `Your last check could not be read from ${stored.file}, so changes are counted from HEAD. ` +
          "For what you have committed since, run: lsphost check --since REVISION",
      );
      return fresh;
    }
  }

  private async write(id: string, caller: Caller): Promise<boolean> {
    const saving = this.savingOf(caller);
    clearTimeout(saving.timer);
    saving.timer = undefined;
    const saved = savedFormOf(caller);
    if (!caller.seen || id.startsWith(TRANSIENT) || isDeepStrictEqual(saved, saving.written)) return true;
    try {
      await this.fileOf(id).replace(saved);
      Object.assign(saving, { written: saved, hasFailed: false });
    } catch (error) {
      if (!saving.hasFailed) caller.tell(`${messageOf(error)} Until then, findings are lost when lsphost restarts.`);
      saving.hasFailed = true;
    }
    return !saving.hasFailed;
  }

  private savingOf(caller: Caller): Saving {
    return remembered(this.savings, caller, () => ({}));
  }

  private fileOf(id: string): StoredFile<SavedCaller> {
    const name = createHash("sha256").update(`${this.root}\0${id}`).digest("hex").slice(0, 32);
    return new StoredFile(path.join(this.folder, `${name}.json`), 1, emptySavedCaller);
  }
}
