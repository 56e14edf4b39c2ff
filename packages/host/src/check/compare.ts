import path from "node:path";
import { languageOfServer } from "../languages/index.js";
import type { Change } from "../languages/language.js";
import { Gaps, isAtLeast } from "../results.js";
import type { Item, Severity } from "../types.js";
import { isUnder } from "../workspace/root.js";
import { readOrEmpty } from "../workspace/text.js";
import type { Call } from "../workspace/workspace.js";
import { fingerprintOf, isSameText, type Snapshot, type Text, type Texts, textOnDisk } from "./history.js";
import { likeliestOrigin, pairFindings } from "./match.js";
import { type Assignment, planCheck } from "./plan.js";
import { type State, States } from "./states.js";

/** Clean files need a baseline only to count what was fixed, which is worth asking about this many of them. */
const MAX_CLEAN_FILES_REPLAYED = 16;

export interface Question {
  /** The baseline: the earlier text of each file that differs from the disk. */
  old: Texts;
  /** Files with no earlier text to compare with. All of their findings are listed. */
  unknown: string[];
  texts: ReadonlyMap<string, string>;
  /** Files and folders. Changes elsewhere are not followed. */
  only?: string[];
  revisit: string[];
  severity: Severity;
  followsDependents: boolean;
}

export interface Comparison {
  introduced: Map<string, Item[]>;
  /** All findings in each file that every one of its servers answered for. */
  current: Map<string, Item[]>;
  /** The files checked in full. */
  changed: string[];
  fixed: number;
  gaps: Gaps;
  /** Stores the findings as baselines. Call it only if the disk held still meanwhile. */
  remember(): void;
}

/** Finds what is wrong now and was not in the baseline. The new state comes first: a clean file needs no baseline. */
export async function compare(call: Call, now: Snapshot, question: Question): Promise<Comparison> {
  const { workspace } = call;
  const { old, texts, only, unknown } = question;
  const deadline = Date.now() + workspace.config.settings.timeouts.check;
  const disk = new Map([...old.keys(), ...texts.keys()].map((file) => [file, now.dirty.get(file) ?? textOnDisk(file)]));
  const stateWith = (overrides: Texts): State => {
    let { fingerprint } = now;
    const differing = [...overrides].filter(([file, text]) => !isSameText(text, disk.get(file) ?? null));
    for (const [file, text] of differing)
      fingerprint ^= fingerprintOf(file, text) ^ fingerprintOf(file, disk.get(file) ?? null);
    return { overrides: new Map(differing), fingerprint };
  };
  const [before, after] = [stateWith(old), stateWith(texts)];
  const changes = new Map<string, Change>();
  for (const [file, onDisk] of disk) {
    const change = { file, before: old.has(file) ? (old.get(file) as Text) : onDisk, after: texts.get(file) ?? onDisk };
    if (!isSameText(change.before, change.after)) changes.set(file, change);
  }

  const gaps = new Gaps(workspace);
  const followed = [...changes.values()].filter(
    ({ file }) => !only || texts.has(file) || only.some((place) => isUnder(place, file)),
  );
  const named = [...unknown, ...(only ?? []).filter((file) => workspace.tree.isWatched(file))];
  const assignments = await planCheck(call, { ...question, changes: followed, named }, gaps);
  const states = workspace.part(States);
  const learned: Parameters<States["remember"]>[] = [];
  const result: Comparison = {
    introduced: new Map(),
    current: new Map(),
    changed: [
      ...new Set(assignments.flatMap(({ files, others }) => [...files, ...others.filter((file) => changes.has(file))])),
    ],
    fixed: 0,
    gaps,
    remember: () => {
      for (const lesson of learned) states.remember(...lesson);
    },
  };
  const deleted = [...changes.values()].flatMap(({ file, before, after }): [string, string][] =>
    after === null && before ? [[file, before]] : [],
  );
  const withoutBaseline = new Set(unknown);
  const unanswered = new Set<string>();

  /** The file in the baseline that this one continues, if any. */
  const originOf = (file: string): string | undefined => {
    const change = changes.get(file);
    if (withoutBaseline.has(file)) return undefined;
    if (!change || change.before !== null) return file;
    return likeliestOrigin(
      change.after ?? "",
      deleted.filter(([other]) => path.extname(other) === path.extname(file)),
    );
  };

  const compareOn = async (assignment: Assignment): Promise<void> => {
    const { server, files, others } = assignment;
    const { fatalCodes = [] } = languageOfServer(server.placement.spec) ?? {};
    const inFull = new Set(files);
    const isWanted = (file: string, item: Item): boolean =>
      isAtLeast(inFull.has(file) ? question.severity : "error", item);
    const found = await states.diagnose(call, assignment, after, deadline, gaps);
    learned.push([assignment, after, found]);
    for (const file of [...files, ...others]) if (!found.has(file)) unanswered.add(file);
    if (server.client?.dialect.checksAcrossFiles === false) {
      for (const file of others)
        gaps.add(`${server.name} does not see what a change does to other files.`, file, "no server");
    }

    const rows = [...found].map(([file, items]) => {
      const wanted = items.filter((item) => isWanted(file, item));
      const origin = wanted.length > 0 || changes.get(file)?.before !== null ? originOf(file) : undefined;
      const earlier =
        origin &&
        (before.fingerprint === after.fingerprint ? items : states.recall(server, before, origin, inFull.has(file)));
      return { file, items, wanted, origin, earlier: origin ? earlier : [] };
    });
    const lacking = rows.filter(({ earlier }) => !earlier);
    const needed = lacking.filter(({ wanted }) => wanted.length > 0);
    const clean =
      needed.length > 0 || states.canReplay(server, before) ? lacking.filter(({ wanted }) => wanted.length === 0) : [];
    const asked = [...needed, ...clean.slice(0, MAX_CLEAN_FILES_REPLAYED)];
    const origins = (isFull: boolean): string[] =>
      asked.flatMap(({ file, origin }) => (inFull.has(file) === isFull && origin ? origin : []));
    const replay = { server, files: origins(true), others: origins(false) };
    const failures = new Map<string | undefined, string>();
    const baseline = await states.diagnose(call, replay, before, deadline, {
      add: (cause, file) => failures.set(file, cause),
    });
    learned.push([replay, before, baseline]);

    for (const { file, items, wanted, origin = "", earlier = baseline.get(origin) } of rows) {
      result.current.set(file, [...(result.current.get(file) ?? []), ...items]);
      if (!earlier && wanted.length > 0)
        gaps.add(`There is no baseline to tell new findings from old. ${failures.get(origin)}`, file);
      const previous = (earlier || []).filter((item) => isWanted(file, item));
      if (!earlier || previous.length + wanted.length === 0) continue;
      const text = changes.get(file)?.after ?? readOrEmpty(file);
      const pairs = pairFindings(
        { items: previous, text: changes.get(origin)?.before ?? text },
        { items: wanted, text },
      );
      const fatal = [...pairs.keys()].find(({ code }) => fatalCodes.includes(String(code)));
      if (fatal) gaps.add(`An old error hides the others: ${fatal.message}`, file, "no server");
      result.fixed += previous.length - pairs.size;
      result.introduced.set(file, [
        ...(result.introduced.get(file) ?? []),
        ...wanted.filter((item) => !pairs.has(item)),
      ]);
    }
  };
  await Promise.all(assignments.map(compareOn));
  for (const file of unanswered) result.current.delete(file);
  return result;
}
