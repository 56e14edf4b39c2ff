import { once } from "node:events";
import { messageOf } from "@lsphost/base";
import { type Checker, checkResultOf } from "../check/checker.js";
import type { DiskHistory } from "../check/disk-history.js";
import { decodeSource } from "../files/disk.js";
import type { EditResult, Gap } from "../model/types.js";
import type { Call } from "../servers/call.js";
import type { FileEdit } from "./plan.js";

const APART: Gap = {
  kind: "not_followed",
  detail: "It is ignored by git or in another work tree, so the files that use it were not checked.",
  remedy: "Check its folder as a root of its own.",
};

type Findings = Pick<EditResult, "diagnostics" | "errors" | "warnings" | "fixed" | "checked"> & { gaps: Gap[] };

/** Finds what an edit broke. No caller's own check is involved, so each keeps its baseline and its unreported findings. */
export class CheckAfterEdit {
  constructor(
    private readonly history: DiskHistory,
    private readonly checker: Checker,
  ) {}

  /** It never rejects, since that would hide that the edit was made. */
  async run(call: Call, edits: FileEdit[]): Promise<Findings> {
    // A caller that gave up waiting would not learn of the edit either, so this gets less time than a check does.
    const limit = call.config.settings.timeouts.request;
    const timeUp = AbortSignal.timeout(limit);
    const signal = call.signal ? AbortSignal.any([call.signal, timeUp]) : timeUp;
    const late = once(timeUp, "abort").then(() => Promise.reject(timeUp.reason));
    try {
      return await Promise.race([this.introducedBy({ ...call, signal }, edits), late]);
    } catch (error) {
      const gap: Gap = timeUp.aborted
        ? { kind: "timeout", detail: `That took over ${limit / 1000} s.` }
        : { kind: "server_failed", detail: messageOf(error) };
      return { gaps: [{ ...gap, remedy: "Run check." }] };
    }
  }

  private async introducedBy(call: Call, edits: FileEdit[]): Promise<Findings> {
    const now = await this.history.now();
    const old = new Map(edits.map(({ file, before }) => [file, before && decodeSource(before.bytes)]));
    const comparison = await this.checker.compare(call, now, { old, severity: "warning", followsImporters: true });
    if (this.history.hasSourceChanged(now, await this.history.now()))
      comparison.gaps.add({ kind: "files_changing", detail: "Files changed meanwhile.", remedy: "Run check." });
    for (const file of old.keys()) if (call.files.tree.isSetApart(file)) comparison.gaps.add(APART, file);
    const introduced = [...comparison.introduced.values()].flat();
    const { items, gaps = [], errors, warnings, fixed, checked } = checkResultOf(call, comparison, introduced);
    return { gaps, diagnostics: items, errors, warnings, fixed, checked };
  }
}
