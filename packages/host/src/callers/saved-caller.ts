// A caller as it is written to the cache folder.
import type { Text } from "../model/text.js";
import { type Caller, emptyReport, type OpenFinding } from "./caller.js";

type Entries<T = Text> = [file: string, text: T][];

/**
 * Format 1. `isBlind`, `unclaimed` and `owed` hold isTooLargeToTrack, unattributedChanges and uncheckedChanges. Version
 * 0.1.0 wrote none of the optional fields after `mentioned`.
 */
export interface SavedCaller {
  seen?: { commit?: string; branch?: string; isBlind?: boolean; dirty: Entries };
  unclaimed: Entries;
  owed: Entries;
  tools: [id: string, changes: Entries][];
  open: OpenFinding[];
  mentioned: string[];
  untried?: string[];
  textsOfOpen?: Entries<string>;
  mayBeMended?: boolean;
  heldBackFor?: string[];
  notes?: string[];
}

export function emptySavedCaller(): SavedCaller {
  return { unclaimed: [], owed: [], tools: [], open: [], mentioned: [] };
}

export function savedFormOf(caller: Caller): SavedCaller {
  const { seen } = caller;
  return {
    seen: seen && { commit: seen.commit, branch: seen.branch, isBlind: seen.isTooLargeToTrack, dirty: [...seen.dirty] },
    unclaimed: [...caller.unattributedChanges],
    owed: [...caller.uncheckedChanges],
    tools: [...caller.tools].map(([tool, changes]) => [tool, [...changes]]),
    open: caller.open.map((finding) => ({ ...finding })),
    mentioned: [...caller.mentioned],
    untried: [...caller.untried],
    textsOfOpen: [...caller.textsOfOpen],
    mayBeMended: caller.mayBeMended,
    heldBackFor: [...caller.heldBackFor],
    notes: [...caller.pending.notes],
  };
}

/** The characters of source text in it, which decide how long saving takes. */
export function sizeOf({ seen, unclaimed, owed, tools, textsOfOpen = [] }: SavedCaller): number {
  const entries = [seen?.dirty ?? [], unclaimed, owed, textsOfOpen, ...tools.map(([, changes]) => changes)].flat();
  return entries.reduce((sum, [, text]) => sum + (text?.length ?? 0), 0);
}

/** Throws if the content is damaged, and may by then have filled in a part of `caller`. */
export function restore(caller: Caller, saved: SavedCaller): void {
  if (!saved.seen) return;
  const { commit, branch, isBlind, dirty } = saved.seen;
  caller.seen = { commit: commit && text(commit), branch, isTooLargeToTrack: isBlind, dirty: textsIn(dirty) };
  caller.unattributedChanges = textsIn(saved.unclaimed);
  caller.uncheckedChanges = textsIn(saved.owed);
  caller.untried = new Set(saved.untried?.map(text) ?? caller.uncheckedChanges.keys());
  caller.tools = new Map(saved.tools.map(([tool, changes]) => [tool, textsIn(changes)]));
  caller.open = saved.open.map(({ file, item, isDelivered }) => ({
    file: text(file),
    item: { ...item, path: text(item.path), text: text(item.text), message: text(item.message) },
    isDelivered,
  }));
  caller.textsOfOpen = new Map(saved.textsOfOpen?.map(([file, content]) => [text(file), text(content)]));
  caller.mayBeMended = saved.mayBeMended ?? true;
  caller.mentioned = new Set(saved.mentioned);
  caller.heldBackFor = new Set(saved.heldBackFor);
  caller.pending = { ...emptyReport(), notes: saved.notes?.map(text) ?? [] };
}

function textsIn(entries: Entries): Map<string, Text> {
  return new Map(entries.map(([file, content]) => [text(file), content === null ? null : text(content)]));
}

function text(value: unknown): string {
  if (typeof value === "string") return value;
  throw new TypeError("A text is missing.");
}
