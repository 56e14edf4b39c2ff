import { LRUCache } from "lru-cache";
import { remembered } from "../model/collections.js";
import type { Item } from "../model/types.js";
import type { Outcomes } from "../servers/diagnose.js";
import type { Server } from "../servers/server.js";
import type { State } from "./difference.js";
import type { Assignment } from "./plan.js";

const MAX_STATES = 8;

/** Findings by state, so that the last check's present serves as the next one's baseline. */
export class DiagnosticsCache {
  private readonly states = new LRUCache<bigint, Map<string, { items: Item[]; hasWarnings: boolean }>>({
    max: MAX_STATES,
  });

  set({ server, files }: Assignment, { fingerprint }: State, outcomes: Outcomes): void {
    const known = remembered(this.states, fingerprint, () => new Map());
    const inFull = new Set(files);
    const omitsWarnings = server.client?.dialect.omitsWarnings ?? true;
    for (const [file, items] of outcomes) {
      if (Array.isArray(items))
        known.set(keyOf(server, file), { items, hasWarnings: !omitsWarnings || inFull.has(file) });
    }
  }

  get(server: Server, { fingerprint }: State, file: string, needsWarnings: boolean): Item[] | undefined {
    const entry = this.states.peek(fingerprint)?.get(keyOf(server, file));
    return entry && (entry.hasWarnings || !needsWarnings) ? entry.items : undefined;
  }
}

function keyOf({ placement }: Server, file: string): string {
  return placement.key.slice(0, 12) + file;
}
