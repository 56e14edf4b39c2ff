import { isUnder, realPath } from "@lsphost/base";
import type { Snapshot } from "../files/snapshot.js";
import { Gaps, resultOf } from "../model/gaps.js";
import { bySeverityThenPlace, countSeverities, distinct, onceAcrossBuilds } from "../model/items.js";
import type { TextChange, Texts } from "../model/text.js";
import type { CheckResult, Item, Severity } from "../model/types.js";
import { runByBuild } from "../servers/builds.js";
import { type Call, withFreshSnapshot } from "../servers/call.js";
import type { DiagnosticsCache } from "./diagnostics-cache.js";
import { type Difference, differenceOf } from "./difference.js";
import type { DiskRevision } from "./disk-history.js";
import { type CheckScope, planCheck } from "./plan.js";
import { ServerCheck, type Verdict } from "./server-check.js";
import type { StateDiagnoser } from "./state-diagnoser.js";

export interface CheckRequest {
  /** The baseline: the earlier text of each file that differs from the disk. */
  old: Texts;
  /** Files with no earlier text to compare with. All of their findings are listed. */
  withoutBaseline?: string[];
  /** Text to check in place of the disk's. */
  proposed?: ReadonlyMap<string, string>;
  /** Files and folders. Changes elsewhere are not followed. */
  only?: string[];
  /** Files to check again for errors, because some were reported there. */
  revisit?: string[];
  severity: Severity;
  followsImporters: boolean;
}

export interface Comparison {
  introduced: Map<string, Item[]>;
  /** All findings in each file that every one of its servers answered for. */
  current: Map<string, Item[]>;
  /** The changed files that were checked. */
  changed: string[];
  skipped: string[];
  fixed: number;
  gaps: Gaps;
  /** The files as they were checked. */
  snapshot: Snapshot;
  /** Keeps the findings as baselines for later checks. Call it only if the disk held still meanwhile. */
  remember(): void;
}

/** Finds what is wrong now and was not in a baseline. */
export class Checker {
  constructor(
    private readonly diagnoser: StateDiagnoser,
    private readonly cache: DiagnosticsCache,
  ) {}

  /** `now` is the disk's latest revision. */
  async compare(earlierCall: Call, now: DiskRevision, request: CheckRequest): Promise<Comparison> {
    const call = withFreshSnapshot(earlierCall);
    const deadline = Date.now() + call.config.settings.timeouts.check;
    const difference = differenceOf(call, now, request.old, request.proposed ?? new Map());
    const snapshot = call.snapshot.with(difference.after.overrides);
    const gaps = new Gaps(call.files.display);
    const { assignments, skipped } = await planCheck({ ...call, snapshot }, scopeOf(call, request, difference), gaps);

    const { diagnoser, cache } = this;
    const context = { call, difference, request, deadline, gaps, diagnoser, cache };
    const checks = assignments.map((assignment) => new ServerCheck(context, assignment));
    const verdicts = (await runByBuild(call, checks, (check) => check.run())).flat();
    const changed = assignments.flatMap(({ files, others }) => [
      ...files,
      ...others.filter((file) => difference.changes.has(file)),
    ]);
    const remember = (): void => {
      for (const check of checks) check.remember();
    };
    return {
      ...summarize(verdicts),
      changed: [...new Set(changed.map((file) => (call.files.tree.isWatched(file) ? file : realPath(file))))],
      skipped,
      gaps,
      snapshot,
      remember,
    };
  }
}

export function checkResultOf(
  { files }: Call,
  { gaps, current, changed, skipped, fixed }: Comparison,
  found: Item[],
): CheckResult {
  const items = distinct(found).sort(bySeverityThenPlace);
  return {
    ...resultOf(items, gaps.list),
    ...countSeverities(items),
    fixed,
    checked: current.size,
    changed: changed.map(files.display),
    skipped: skipped.map(files.display).sort(),
  };
}

function scopeOf({ files }: Call, request: CheckRequest, { changes }: Difference): CheckScope {
  const { only, proposed, withoutBaseline = [], revisit = [], followsImporters } = request;
  const isFollowed = ({ file }: TextChange): boolean =>
    !only || !!proposed?.has(file) || only.some((place) => isUnder(place, file));
  return {
    changes: [...changes.values()].filter(isFollowed),
    unchanged: [...withoutBaseline, ...(only ?? []).filter((file) => files.tree.isWatched(file))],
    named: new Set([...(only ?? []), ...(proposed?.keys() ?? [])]),
    revisit,
    followsImporters,
  };
}

/** Joins the verdicts of all servers, file by file. */
function summarize(verdicts: Verdict[]): Pick<Comparison, "introduced" | "current" | "fixed"> {
  const summary = { introduced: new Map<string, Item[]>(), current: new Map<string, Item[]>(), fixed: 0 };
  const add = (lists: Map<string, Item[]>, file: string, items: Item[]): void =>
    void lists.set(file, onceAcrossBuilds([...(lists.get(file) ?? []), ...items]));
  for (const { file, current = [], introduced } of verdicts) {
    add(summary.current, file, current);
    if (introduced.length > 0) add(summary.introduced, file, introduced);
  }
  summary.fixed = distinct(onceAcrossBuilds(verdicts.flatMap(({ fixed }) => fixed))).length;
  for (const { file, current } of verdicts) if (!current) summary.current.delete(file);
  return summary;
}
