import path from "node:path";
import { isOpaque } from "../files/comparable.js";
import { exists } from "../files/disk.js";
import type { Snapshot } from "../files/snapshot.js";
import { type Gaps, Unavailable } from "../model/gaps.js";
import { isAtLeast } from "../model/items.js";
import type { Gap, Item, Severity } from "../model/types.js";
import type { Call } from "../servers/call.js";
import { allFailed, answered, type Outcomes } from "../servers/diagnose.js";
import type { Server } from "../servers/server.js";
import { brokenBuild } from "./build-failure.js";
import { type DependencyChange, dependencyChangeOf } from "./dependencies.js";
import type { DiagnosticsCache } from "./diagnostics-cache.js";
import type { Difference, State } from "./difference.js";
import { likeliestOrigin, pairFindings } from "./match.js";
import { formerHomesOf, withoutMovedFindings } from "./moved-code.js";
import type { Assignment } from "./plan.js";
import { REGENERATED } from "./regenerated.js";
import type { StateDiagnoser } from "./state-diagnoser.js";

/** Clean files need a baseline only to count what was fixed, which is worth asking about this many of them. */
const MAX_CLEAN_FILES_REPLAYED = 16;

/** What one server says of one file. */
export interface Verdict {
  file: string;
  /** All that it finds now; undefined if it gave no answer. */
  current: Item[] | undefined;
  introduced: Item[];
  fixed: Item[];
}

export interface CheckContext {
  /** Its snapshot is the disk. */
  call: Call;
  difference: Difference;
  request: { severity: Severity; withoutBaseline?: string[] };
  deadline: number;
  gaps: Gaps;
  diagnoser: StateDiagnoser;
  cache: DiagnosticsCache;
}

/** A file that got an answer in the new state. */
interface Row {
  file: string;
  current: Item[];
  /** Those of `current` that are severe enough to report. */
  wanted: Item[];
  /** The file of the baseline that this one continues. */
  origin: string | undefined;
  /** The findings there, once they are known. */
  earlier: Item[] | Unavailable | undefined;
}

/** One server's part of a check. The new state comes first, since a clean file needs no baseline. */
export class ServerCheck {
  private readonly inFull: Set<string>;
  private readonly withoutBaseline: Set<string>;
  private readonly dependencies: DependencyChange | undefined;
  private baseline: Snapshot | undefined;
  private readonly learned: [Assignment, State, Outcomes][] = [];

  constructor(
    private readonly context: CheckContext,
    private readonly assignment: Assignment,
  ) {
    this.inFull = new Set(assignment.files);
    this.dependencies = dependencyChangeOf(assignment.server, context.difference.changes);
    this.withoutBaseline = new Set(context.request.withoutBaseline);
  }

  get server(): Server {
    return this.assignment.server;
  }

  async run(): Promise<Verdict[]> {
    const { difference, gaps } = this.context;
    const { server, others } = this.assignment;
    const outcomes = await this.diagnose(this.assignment, difference.after);
    const found = answered(outcomes, gaps);
    if (server.client?.dialect.checksAcrossFiles === false) {
      const detail = `${server.name} does not see what a change does to other files.`;
      for (const file of others) gaps.add({ kind: "unsupported", server: server.name, detail }, file);
    }
    const rows = [...found].map(([file, current]) => this.rowOf(file, current));
    const deleted = await this.askBaseline(rows);
    const unanswered = [...outcomes.keys()].filter((file) => !found.has(file));
    const inBaseline = (file: string): Promise<Outcomes> =>
      this.diagnose({ ...this.assignment, files: [file], others: [] }, difference.before);
    return [
      ...withoutMovedFindings([...rows.map((row) => this.verdictOf(row)), ...deleted], difference.changes).slice(
        0,
        rows.length,
      ),
      ...unanswered.map((file) => ({ file, current: undefined, introduced: [], fixed: [] })),
      ...(await brokenBuild(this.context, this.assignment, outcomes, inBaseline)),
    ];
  }

  remember(): void {
    for (const lesson of this.learned) this.context.cache.set(...lesson);
  }

  private async diagnose(assignment: Assignment, state: State): Promise<Outcomes> {
    const { diagnoser, call, deadline } = this.context;
    const lost = [...(assignment.inputs ?? [])].find(
      (file) => isOpaque(state.overrides.get(file) ?? null) && exists(file),
    );
    if (lost) return allFailed(assignment, oldTextLost(call.files.display(lost)));
    const outcomes = await diagnoser.diagnose(call, assignment, state, deadline);
    this.learned.push([assignment, state, outcomes]);
    return outcomes;
  }

  private wanted(file: string, items: Item[]): Item[] {
    const least = this.inFull.has(file) ? this.context.request.severity : "error";
    return items.filter((item) => isAtLeast(least, item));
  }

  private rowOf(file: string, current: Item[]): Row {
    const {
      difference: { before, after, changes },
      cache,
    } = this.context;
    const wanted = this.wanted(file, current);
    const isNewAndClean = wanted.length === 0 && changes.get(file)?.before === null;
    const origin =
      isNewAndClean || this.withoutBaseline.has(file) || this.wasExcluded(file) ? undefined : originOf(file, changes);
    if (!origin) return { file, current, wanted, origin, earlier: [] };
    const isSameState = before.fingerprint === after.fingerprint;
    const earlier = isSameState ? current : cache.get(this.assignment.server, before, origin, this.inFull.has(file));
    return { file, current, wanted, origin, earlier };
  }

  /** A file that the change brought into the build had no findings before. */
  private wasExcluded(file: string): boolean {
    const { language, root } = this.assignment.server.placement;
    const { call, difference } = this.context;
    if (!this.assignment.inputs?.size || !language.excludes) return false;
    this.baseline ??= call.snapshot.with(difference.before.overrides);
    return language.excludes(file, root, this.baseline) && !language.excludes(file, root, call.snapshot);
  }

  /** Fills in `earlier` where it is needed, and where it comes cheap. Returns what deleted files had, if code moved out of them. */
  private async askBaseline(rows: Row[]): Promise<Verdict[]> {
    const {
      call,
      difference: { before, changes },
      diagnoser,
    } = this.context;
    const { server } = this.assignment;
    const homes = formerHomesOf(
      rows.flatMap(({ file, wanted }) => wanted.map((item): [string, Item] => [file, item])),
      changes,
    );
    const isGone = (file: string): boolean =>
      changes.get(file)?.after === null &&
      !!call.router.languageIdFor(server.placement.spec, file) &&
      !rows.some(({ origin }) => origin === file);
    const deleted = [...homes].filter(isGone);
    const isNeeded = ({ file, wanted }: Row): boolean => wanted.length > 0 || homes.has(file);
    const lacking = rows.filter(({ earlier }) => !earlier);
    const needed = lacking.filter(isNeeded);
    const isCheap = needed.length > 0 || diagnoser.canShowInMemory(call, this.assignment, before);
    const asked = [
      ...needed,
      ...(isCheap ? lacking.filter((row) => !isNeeded(row)).slice(0, MAX_CLEAN_FILES_REPLAYED) : []),
    ];
    const origins = (isFull: boolean): string[] =>
      asked.flatMap(({ file, origin }) => (this.inFull.has(file) === isFull && origin ? origin : []));
    const baseline = await this.diagnose(
      { ...this.assignment, files: [...origins(true), ...deleted], others: origins(false) },
      before,
    );
    for (const row of lacking) row.earlier = baseline.get(row.origin ?? "");
    return deleted.map((file) => {
      const fixed = baseline.get(file);
      return { file, current: [], introduced: [], fixed: Array.isArray(fixed) ? fixed : [] };
    });
  }

  private verdictOf({ file, current, wanted, origin = file, earlier }: Row): Verdict {
    const {
      call,
      difference: { changes },
      gaps,
    } = this.context;
    const { name } = this.assignment.server;
    const verdict = { file, current, introduced: [], fixed: [] };
    if (!Array.isArray(earlier)) {
      if (earlier && wanted.length > 0)
        gaps.add(
          earlier.gaps.map((gap) => noBaselineGap(name, gap)),
          file,
        );
      return verdict;
    }
    const previous = this.wanted(file, earlier);
    if (previous.length + wanted.length === 0) return verdict;
    const text = changes.get(file)?.after ?? call.snapshot.textOrEmpty(file);
    const pairs = pairFindings({ items: previous, text: changes.get(origin)?.before ?? text }, { items: wanted, text });
    const continued = new Set(pairs.values());
    const introduced = wanted.filter((item) => !pairs.has(item) || this.dependencies?.explains(item));
    this.noteWhatOldErrorsHide(
      file,
      [...pairs.keys()].filter((item) => !this.dependencies?.explains(item)),
    );
    return { ...verdict, introduced, fixed: previous.filter((item) => !continued.has(item)) };
  }

  private noteWhatOldErrorsHide(file: string, old: Item[]): void {
    const { gaps } = this.context;
    const { name, placement } = this.assignment.server;
    const fatal = old.find(({ code }) => placement.language.fatalCodes.includes(String(code)));
    if (fatal)
      gaps.add({ kind: "build_failed", server: name, detail: `An old error hides the others: ${fatal.message}` }, file);
    if (!old.some(({ severity }) => severity === "error")) return;
    if (this.dependencies) gaps.add(this.dependencies.gap, file);
    if (this.assignment.usersOfRegenerated?.has(file)) gaps.add(REGENERATED, file);
  }
}

/** The file itself, unless it is new: then the deleted one that it was renamed from, if any. */
function originOf(file: string, changes: Difference["changes"]): string | undefined {
  const change = changes.get(file);
  if (!change || change.before !== null) return file;
  const deleted = [...changes.values()].filter(
    (other) => other.after === null && path.extname(other.file) === path.extname(file),
  );
  return likeliestOrigin(
    change.after ?? "",
    deleted.map((other) => [other.file, other.before ?? ""]),
  );
}

function noBaselineGap(server: string, { detail, remedy }: Gap): Gap {
  return {
    kind: "no_baseline",
    server,
    detail: `There is no baseline to tell new findings from old. ${detail}`,
    remedy,
  };
}

function oldTextLost(path: string): Unavailable {
  return new Unavailable({
    kind: "no_baseline",
    detail: `The earlier text of ${path} is not kept, as it is large or has no commit.`,
  });
}
