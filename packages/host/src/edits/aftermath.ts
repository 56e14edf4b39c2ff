import { once } from "node:events";
import { messageOf } from "@lsphost/loader";
import { compare } from "../check/compare.js";
import { History } from "../check/history.js";
import { resultOf } from "../check/run.js";
import type { EditResult } from "../types.js";
import { decodeSource } from "../workspace/text.js";
import type { Call } from "../workspace/workspace.js";
import type { Change } from "./files.js";

/**
 * What an edit that has just been written broke. No caller's own check is involved, so each keeps its baseline and
 * the findings that it is owed. It never rejects, since that would hide that the edit was made.
 */
export async function aftermathOf(call: Call, changes: Change[]): Promise<Partial<EditResult>> {
  // A caller that gave up waiting would not learn of the edit either, so this gets less time than a check does.
  const limit = call.workspace.config.settings.timeouts.request;
  const timeUp = AbortSignal.timeout(limit);
  const signal = call.signal ? AbortSignal.any([call.signal, timeUp]) : timeUp;
  const late = once(timeUp, "abort").then(() => Promise.reject(timeUp.reason));
  try {
    return await Promise.race([introducedBy({ ...call, signal }, changes), late]);
  } catch (error) {
    return unchecked(timeUp.aborted ? `That took over ${limit / 1000} s. Run check.` : messageOf(error));
  }
}

async function introducedBy(call: Call, changes: Change[]): Promise<Partial<EditResult>> {
  const history = call.workspace.part(History);
  const now = await history.now();
  const comparison = await compare(call, now, {
    old: new Map(changes.map(({ file, before }) => [file, before && decodeSource(before.bytes)])),
    unknown: [],
    texts: new Map(),
    revisit: [],
    severity: "warning",
    followsDependents: true,
  });
  if ((await history.now()).dirty !== now.dirty) comparison.gaps.add("Files changed meanwhile. Run check.");
  const introduced = [...comparison.introduced.values()].flat();
  const { items, reason, errors, warnings, fixed, checked } = resultOf(call, comparison, introduced);
  return { ...(reason && unchecked(reason)), diagnostics: items, errors, warnings, fixed, checked };
}

function unchecked(cause: string): Partial<EditResult> {
  return { status: "partial", reason: `The edit was applied, but not fully checked. ${cause}` };
}
