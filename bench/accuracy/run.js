// Edits real projects, and holds each answer of `check` against the compiler.
import { seeded } from "../../test/support/random.js";
import { printTable } from "../report.js";
import { subjectsWithBuilds } from "./build-subjects.js";
import { FRAMEWORKS } from "./frameworks.js";
import { runRenames } from "./renames.js";
import { runScenarios, SCENARIO_KINDS } from "./scenarios/run.js";
import { runSourceEdits, sourceKindsOf } from "./source-edits.js";
import { SUBJECTS } from "./subjects.js";

/** The name for all edits to one source file, in `--kinds` and in the table. */
const SOURCE = "source";
const RENAME = "rename";
const RENAMES = 10;
const MAX_LISTED = 8;

export async function accuracy({ only, count, seed, kinds = [SOURCE, RENAME, ...SCENARIO_KINDS] }) {
  const known = [SOURCE, RENAME, ...sourceKindsOf(SUBJECTS.typescript), ...SCENARIO_KINDS];
  const unknown = kinds.find((kind) => !known.includes(kind));
  if (unknown) throw new Error(`"${unknown}" is not one of: ${known.join(", ")}`);

  const rows = [];
  let isRight = true;
  for (const [name, subject] of Object.entries({ ...SUBJECTS, ...subjectsWithBuilds(SUBJECTS), ...FRAMEWORKS }).filter(
    ([key, { isOnRequest }]) => (only ? only.includes(key) : !isOnRequest),
  )) {
    for (const [kind, run] of runsOf(subject, kinds, count, `${seed} ${name}`)) {
      const verdicts = [];
      for await (const verdict of run) {
        verdicts.push(verdict);
        explain(name, verdict);
      }
      rows.push({ Language: name, Project: subject.project, Kind: kind, ...tally(verdicts) });
      if (verdicts.some(isFailure)) isRight = false;
    }
  }
  printTable(rows);
  return isRight;
}

/** For each row of the table: its kind, and its verdicts to come. */
function* runsOf(subject, kinds, count, seed) {
  const sourceKinds = sourceKindsOf(subject).filter((kind) => kinds.includes(SOURCE) || kinds.includes(kind));
  if (sourceKinds.length > 0)
    yield [SOURCE, runSourceEdits(subject, sourceKinds, count ?? subject.edits, seeded(seed))];
  if (subject.renames && kinds.includes(RENAME))
    yield [RENAME, runRenames(subject, count ?? RENAMES, seeded(`${seed} ${RENAME}`))];
  for (const kind of SCENARIO_KINDS.filter((candidate) => subject.scenarios && kinds.includes(candidate)))
    yield [kind, runScenarios(subject, kind, count, seeded(`${seed} ${kind}`))];
}

function isComplete({ result }) {
  return result.status === "complete";
}

function isWronglyComplete(verdict) {
  return isComplete(verdict) && verdict.missed.length > 0;
}

function isFailure(verdict) {
  return isWronglyComplete(verdict) || verdict.wrong.length > 0 || (verdict.mustBeComplete && !isComplete(verdict));
}

function tally(verdicts) {
  const sum = (countIn) => verdicts.reduce((total, verdict) => total + Number(countIn(verdict)), 0);
  return {
    Edits: verdicts.length,
    "New errors": sum(({ newErrors }) => newErrors),
    Missed: sum(({ missed }) => missed.length),
    "Wrong `complete`": sum(isWronglyComplete),
    "Old or false": sum(({ wrong }) => wrong.length),
    "Not complete": sum((verdict) => !isComplete(verdict)),
    "Confirmed further": sum(({ confirmed }) => confirmed),
  };
}

function explain(language, verdict) {
  if (isComplete(verdict) && !isFailure(verdict)) return;
  const { title, result, missed, wrong } = verdict;
  const describe = (label) => (error) =>
    `${label} ${error.path ? `${error.path}:${error.line}` : "the build's failure"}: ${error.message.split("\n")[0]}`;
  const faults = [...missed.map(describe("missed")), ...wrong.map(describe("wrong"))].slice(0, MAX_LISTED);
  const heading = `${isFailure(verdict) ? "FAILED" : "note"} ${language}: ${title}: ${result.status}`;
  console.error([heading, ...(result.reason ? [result.reason.slice(0, 300)] : []), ...faults].join("\n  "));
}
