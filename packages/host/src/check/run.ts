import { existsSync } from "node:fs";
import { LsphostError } from "@lsphost/loader";
import { bySeverityThenPlace, countSeverities, distinct } from "../results.js";
import type { CheckResult, Item, Severity } from "../types.js";
import { entryAt, isUnder } from "../workspace/root.js";
import type { Call } from "../workspace/workspace.js";
import type { Caller } from "./caller.js";
import { Callers } from "./callers.js";
import { type Comparison, compare, type Question } from "./compare.js";
import { History, type Snapshot, type Texts } from "./history.js";

const MAX_ATTEMPTS = 3;
const NO_BASELINE =
  'There is no baseline, so every finding is listed, new or not. Commit, or from now on check since "last".';
const APART = "is ignored by git, in another repository or outside the workspace";
const FILE_APART = `A file that was named ${APART}, so all of its findings are listed.`;
const FOLDER_APART = `It ${APART}, so its changes are not followed. Check it as a root of its own.`;

export interface CheckOptions {
  since: string;
  severity: Severity;
  texts: ReadonlyMap<string, string>;
  only?: string[];
}

/** Checks against a revision or the caller's last check. Either way it becomes that caller's last check, unless it tries `texts`. */
export function runCheck(call: Call, options: CheckOptions): Promise<CheckResult> {
  const { workspace } = call;
  const { since, only, texts } = options;
  const caller = workspace.part(Callers).get(call.caller);
  const isCovered = (file: string): boolean => !only || only.some((place) => isUnder(place, file));
  return caller.checking.exclusive(async () => {
    let hasBaseline = true;
    let base: string | undefined;
    const comparison = await compareWhileStill(call, caller, async (now, hasLast) => {
      caller.claim(caller.unclaimed, () => true);
      hasBaseline &&= since === "last" ? hasLast : now.commit !== undefined;
      base = since === "last" ? undefined : await commitFor(call, since, now);
      const old = base
        ? await workspace.part(History).differences({ commit: base, dirty: new Map() }, now)
        : new Map(since === "last" ? caller.owed : []);
      const unknown = filesWithoutBaseline(call, hasBaseline || texts.size > 0, only);
      return {
        ...options,
        old,
        unknown,
        revisit: since === "last" ? filesToRevisit(caller, old) : [],
        followsDependents: true,
      };
    });
    if (comparison.question.unknown.length > 0)
      comparison.gaps.add(hasBaseline ? FILE_APART : NO_BASELINE, undefined, "no server");
    for (const folder of (only ?? []).filter(
      (place) => entryAt(place)?.isDirectory() && workspace.tree.isFolderApart(place),
    ))
      comparison.gaps.add(FOLDER_APART, folder, "no server");
    for (const folder of base ? (await workspace.git.changedSubmodules(base)).filter(isCovered) : []) {
      comparison.gaps.add(
        "Changes in a submodule are not followed. Run check there, and diagnostics here.",
        folder,
        "no server",
      );
    }
    const introduced = [...comparison.introduced.values()].flat();
    if (texts.size > 0) return resultOf(call, comparison, introduced);

    if (since !== "last") caller.open = caller.open.filter(({ file }) => !isCovered(file));
    settle(caller, comparison, since === "last" ? comparison.question.old : caller.owed, isCovered);
    const { items, stillOpen } = caller.deliver();
    return since === "last"
      ? { ...resultOf(call, comparison, items), stillOpen }
      : resultOf(call, comparison, introduced);
  });
}

/** Repeats the comparison if files change while it runs, since its two halves would then disagree. */
export async function compareWhileStill(
  call: Call,
  caller: Caller,
  ask: (now: Snapshot, hasBaseline: boolean) => Promise<Question>,
): Promise<Comparison & { question: Question }> {
  const history = call.workspace.part(History);
  for (let attempt = 1; ; attempt++) {
    const { now, hasBaseline } = await caller.observe();
    const question = await ask(now, hasBaseline);
    const comparison = await compare(call, now, question);
    const later = await history.now();
    const heldStill = later.dirty === now.dirty;
    if (later === now) comparison.remember();
    if (heldStill) return { ...comparison, question };
    if (attempt < MAX_ATTEMPTS) continue;
    comparison.gaps.add("Files kept changing during the check. Run it again.");
    return { ...comparison, question };
  }
}

/** Records the findings. Changes stay owed to the caller if a server failed, so that its next check tries them again. */
export function settle(
  caller: Caller,
  comparison: Comparison,
  checked: Texts,
  isCovered: (file: string) => boolean,
): void {
  caller.record(comparison, (file) => !existsSync(file));
  if ([...comparison.gaps.byCause.values()].some(({ kind }) => kind === "failed")) return;
  for (const file of [...checked.keys()].filter(isCovered)) caller.owed.delete(file);
}

export function filesToRevisit({ open }: Caller, changes: Texts): string[] {
  return changes.size === 0 ? [] : [...new Set(open.map(({ file }) => file))].filter(existsSync);
}

export function resultOf(
  { workspace }: Call,
  { gaps, current, changed, fixed }: Comparison,
  found: Item[],
): CheckResult {
  const items = distinct(found).sort(bySeverityThenPlace);
  const shown = changed.map((file) => workspace.display(file));
  return { ...gaps.verdict(true), items, ...countSeverities(items), fixed, checked: current.size, changed: shown };
}

async function commitFor({ workspace }: Call, revision: string, now: Snapshot): Promise<string | undefined> {
  if (revision === "HEAD") return now.commit;
  if (now.commit) return workspace.git.forkPoint(revision);
  throw new LsphostError(
    "not_found",
    `"${revision}" is not a revision: ${workspace.root} has no git commit. Use "last".`,
  );
}

function filesWithoutBaseline({ workspace }: Call, hasBaseline: boolean, only: string[] | undefined): string[] {
  const history = workspace.part(History);
  const isServed = (file: string): boolean => workspace.router.fileTypes.claimsOn(file).length > 0;
  if (hasBaseline)
    return (only ?? []).filter((file) => isServed(file) && entryAt(file)?.isFile() && !history.matters(file));
  return workspace.tree
    .files()
    .filter((file) => isServed(file) && (!only || only.some((place) => isUnder(place, file))));
}
