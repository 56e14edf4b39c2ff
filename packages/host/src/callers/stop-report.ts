import { counted } from "@lsphost/base";
import type { Item } from "../model/types.js";
import { type Caller, emptyReport } from "./caller.js";
import { editReport } from "./edit-report.js";

/** What keeps an agent from finishing: its errors that still stand, and what could not be checked. Each does so once. */
export function reportAtStop(caller: Caller, room: number): string {
  const standing = caller.open.map(({ item }) => item).filter(({ severity }) => severity === "error");
  const items = notYetHeldBackFor(caller, standing);
  const { notes } = caller.pending;
  if (items.length + notes.length === 0) return "";
  const closing =
    items.length > 0
      ? `\nYour changes left ${counted(items.length, "error")}. Mend that, or tell the user why not. This is said once.`
      : "";
  const changed = items.map(({ path }) => path);
  const findings = {
    items,
    changed,
    fixed: 0,
    checked: caller.pending.checked,
    stillOpen: standing.length - items.length,
  };
  const { text, told } = editReport(findings, notes, room - closing.length, { isLast: true });
  caller.markTold(told);
  caller.pending = emptyReport();
  return text + closing;
}

/** An error stays the same when its line moves. Errors that read alike are told apart by their number. */
function notYetHeldBackFor({ heldBackFor }: Caller, errors: Item[]): Item[] {
  const counts = new Map<string, number>();
  return errors.filter(({ path, code, message }) => {
    const likeness = JSON.stringify([path, code, message]);
    counts.set(likeness, (counts.get(likeness) ?? 0) + 1);
    const key = `${counts.get(likeness)} ${likeness}`;
    return !heldBackFor.has(key) && heldBackFor.add(key);
  });
}
