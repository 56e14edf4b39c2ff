// What an edit does besides changing the text of its files. Its result says so.
import { entryAt } from "@lsphost/base";
import { firstFew } from "../model/gap-text.js";
import type { EditResult } from "../model/types.js";
import type { Call } from "../servers/call.js";
import type { EditPlan } from "./plan.js";

const MAX_FILES_NAMED = 5;

/** A file is replaced by renaming, so that it is never seen half written. That parts it from its other names. */
export function notesOnHardLinks(call: Call, { changes }: EditPlan, isDryRun = false): string[] {
  const linked = changes.filter(({ file, after, from }) => after && (entryAt(from ?? file)?.nlink ?? 1) > 1);
  if (linked.length === 0) return [];
  const names = namesOf(
    call,
    linked.map(({ file }) => file),
  );
  const effect = `The edit ${isDryRun ? "would part" : "parted"} ${names} from other hard links, which keep the old text.`;
  return [`${effect} Link them again if they must stay the same.`];
}

export function notesOnServerWrites(call: Call, written: string[]): string[] {
  if (written.length === 0) return [];
  const effect = `While the server's command ran, ${namesOf(call, written)} changed on disk.`;
  return [`${effect} That is no part of this edit, and undo does not take it back. Run check.`];
}

export function withNotes(result: EditResult, notes: string[]): EditResult {
  return notes.length > 0 ? { ...result, notes: [...(result.notes ?? []), ...notes] } : result;
}

function namesOf({ files }: Call, some: string[]): string {
  return firstFew([...new Set(some)].map(files.display), MAX_FILES_NAMED);
}
