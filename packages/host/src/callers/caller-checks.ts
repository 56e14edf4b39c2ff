import { entryAt, isUnder, LsphostError } from "@lsphost/base";
import { type Checker, type CheckRequest, type Comparison, checkResultOf } from "../check/checker.js";
import type { DiskHistory, DiskRevision, Revision } from "../check/disk-history.js";
import { opaqueSubmodules } from "../files/commits.js";
import { isFolder } from "../files/disk.js";
import type { CheckResult, Gap, Severity } from "../model/types.js";
import type { Call } from "../servers/call.js";
import type { Caller, Observation } from "./caller.js";
import type { CallerStore } from "./caller-store.js";

const MAX_ATTEMPTS = 3;
const APART = "is ignored by git, in another repository or outside the workspace";
const NO_BASELINE: Gap = {
  kind: "no_baseline",
  detail: "There is no baseline, so every finding is listed, new or not.",
  remedy: 'Commit, or from now on check since "last".',
};
const FILE_APART: Gap = {
  kind: "no_baseline",
  detail: `A file that was named ${APART}, so all of its findings are listed.`,
};
const FOLDER_APART: Gap = {
  kind: "not_followed",
  detail: `It ${APART}, so its changes are not followed.`,
  remedy: "Check it as a root of its own.",
};
const SUBMODULE: Gap = {
  kind: "not_followed",
  detail: "This submodule is gone, is not in .gitmodules or lacks its earlier commit, so its changes are not followed.",
  remedy: "Fetch it, or run diagnostics here.",
};
const FILES_CHANGING: Gap = {
  kind: "files_changing",
  detail: "Files kept changing during the check.",
  remedy: "Run it again.",
};

export interface CheckOptions {
  /** A git revision, or "last". */
  since: string;
  severity: Severity;
  proposed: ReadonlyMap<string, string>;
  only?: string[];
  /** How many findings the caller gets. The rest stay due. */
  limit?: number;
}

/** A request, and what its baseline lacks. */
type Planned = CheckRequest & { gaps?: Gap[] };

/** Runs checks for callers, each of which has its own last check. */
export class CallerChecks {
  constructor(
    private readonly callers: CallerStore,
    private readonly history: DiskHistory,
    private readonly checker: Checker,
  ) {}

  /** Checks against a revision or the caller's last check. It becomes the caller's last check, unless it is of proposed text. */
  run(call: Call, options: CheckOptions): Promise<CheckResult> {
    const { since, only, proposed } = options;
    const caller = this.callers.get(call.caller);
    const isCovered = (file: string): boolean => !only || only.some((place) => isUnder(place, file));
    return caller.checking.exclusive(async () => {
      let hasLast = true;
      const { comparison, request } = await this.compareWhileStill(call, caller, ({ now, hasBaseline }) => {
        hasLast &&= hasBaseline;
        caller.attribute(caller.unattributedChanges, () => true);
        return since === "last"
          ? this.sinceLast(call, caller, options, hasLast)
          : this.sinceRevision(call, now, options);
      });
      const introduced = [...comparison.introduced.values()].flat();
      if (proposed.size > 0) return checkResultOf(call, comparison, introduced);

      if (since !== "last")
        caller.open = caller.open.filter(({ file, isDelivered }) => !isDelivered || !isCovered(file));
      const checked = since === "last" ? request.old : caller.uncheckedChanges;
      caller.recordResult(call, comparison, [...checked.keys()].filter(isCovered));
      const { due, open } = caller;
      const result = checkResultOf(call, comparison, since === "last" ? due : introduced);
      caller.markTold(result.items.slice(0, options.limit));
      if (since === "last")
        return { ...result, stillOpen: open.length - due.length, ...(await this.save(call, caller)) };
      // This answer does not rest on the saved state, and so need not wait for it.
      setImmediate(() => void this.callers.save(call.caller));
      return result;
    });
  }

  /** Returns what the caller has to hear about its saved state. */
  private async save(call: Call, caller: Caller): Promise<Pick<CheckResult, "notes">> {
    await this.callers.save(call.caller);
    const notes = caller.pending.notes.splice(0);
    if (notes.length === 0) return {};
    await this.callers.save(call.caller);
    return { notes };
  }

  /** Repeats the comparison if files change while it runs, since its two halves would then disagree. */
  async compareWhileStill(
    call: Call,
    caller: Caller,
    plan: (observation: Observation) => Planned | Promise<Planned>,
  ): Promise<{ comparison: Comparison; request: CheckRequest }> {
    for (let attempt = 1; ; attempt++) {
      const observation = await caller.observe();
      const request = await plan(observation);
      const comparison = await this.checker.compare(call, observation.now, request);
      const later = await this.history.now();
      if (later === observation.now) comparison.remember();
      const hasHeldStill = !this.history.hasSourceChanged(observation.now, later);
      if (!hasHeldStill && attempt < MAX_ATTEMPTS) continue;
      comparison.gaps.add([...(request.gaps ?? []), ...(hasHeldStill ? [] : [FILES_CHANGING])]);
      return { comparison, request };
    }
  }

  /** Whether the caller knows of a file at or under `place`, which may have been deleted since. */
  async hasSeen(callerId: string, place: string): Promise<boolean> {
    const { dirty } = await this.history.now();
    return [...dirty.keys(), ...(this.callers.get(callerId).seen?.dirty.keys() ?? [])].some((file) =>
      isUnder(place, file),
    );
  }

  private sinceLast(call: Call, caller: Caller, options: CheckOptions, hasBaseline: boolean): Planned {
    const old = new Map(caller.uncheckedChanges);
    return { ...this.planned(call, options, hasBaseline), old, revisit: caller.filesToRevisit(old) };
  }

  private async sinceRevision(call: Call, now: DiskRevision, options: CheckOptions): Promise<Planned> {
    const { git, display } = call.files;
    const commit = await commitFor(call, options.since, now);
    const planned = this.planned(call, options, commit !== undefined);
    if (!commit) return planned;
    const submodules = (await opaqueSubmodules(git, commit)).filter(
      (folder) => options.only?.some((place) => isUnder(place, folder)) ?? true,
    );
    const gaps = [...(planned.gaps ?? []), ...submodules.map((folder) => ({ ...SUBMODULE, paths: [display(folder)] }))];
    return { ...planned, gaps, old: await this.history.differences({ commit, dirty: new Map() }, now) };
  }

  /** The request with no change in it yet, and the files that have no earlier text. */
  private planned({ files, router }: Call, options: CheckOptions, hasBaseline: boolean): Planned {
    const { only, proposed } = options;
    const isListedWhole = !hasBaseline && proposed.size === 0;
    const candidates = isListedWhole
      ? files.tree.files().filter((file) => only?.some((place) => isUnder(place, file)) ?? true)
      : (only ?? []).filter((file) => entryAt(file)?.isFile() && !this.history.follows(file));
    const withoutBaseline = candidates.filter((file) => router.claimsOn(file).length > 0);
    const gaps = (only ?? [])
      .filter((place) => isFolder(place) && files.tree.isFolderApart(place))
      .map((folder): Gap => ({ ...FOLDER_APART, paths: [files.display(folder)] }));
    if (withoutBaseline.length > 0) gaps.push(hasBaseline ? FILE_APART : NO_BASELINE);
    return { ...options, old: new Map(), withoutBaseline, followsImporters: true, gaps };
  }
}

async function commitFor({ files }: Call, revision: string, now: Revision): Promise<string | undefined> {
  if (revision === "HEAD") return now.commit;
  if (now.commit) return files.git.forkPoint(revision);
  throw new LsphostError("not_found", `"${revision}" is not a revision: ${files.root} has no git commit. Use "last".`);
}
