// Applies seeded edits to real projects, and compares `check` with the difference between two runs of the compiler.
import { seeded } from "../../test/support/random.js";
import { Sandbox } from "../../test/support/sandbox.js";
import { printTable } from "../report.js";
import { SUBJECTS } from "./subjects.js";

const PLANTED = 8;

export async function accuracy({ only, count, seed }) {
  const rows = [];
  for (const [name, subject] of Object.entries(SUBJECTS).filter(([key]) => !only || only.includes(key))) {
    rows.push({
      Language: name,
      Project: subject.project,
      ...(await measure(subject, count ?? subject.edits, seeded(`${seed} ${name}`))),
    });
  }
  printTable(rows);
  return rows.every((row) => row.Missed + row["Old or false"] + row["Not complete"] === 0);
}

async function measure(subject, count, random) {
  const files = subject.files();
  const sources = Object.keys(files).filter((file) => subject.sources.test(file));
  const box = new Sandbox(files);
  const tally = {
    Edits: count,
    "New errors": 0,
    Missed: 0,
    "Old or false": 0,
    "Not complete": 0,
    "Beyond the compiler": 0,
  };
  try {
    subject.prepare?.(box, sources);
    const host = await box.host();
    const kinds = [...Object.keys(subject.kinds), "deleted file"];
    let baseline = subject.compile(box);
    for (let index = 0; index < count; index++) {
      if (index === Math.floor(count / 2)) baseline = plantErrors(box, subject, sources, random);
      const since = random.pick(["HEAD", "last"]);
      if (since === "last") await host.run({ action: "check", since });
      const withErrors = baseline.map(({ path }) => path);
      const edit =
        chooseEdit(box, subject, kinds[index % kinds.length], random.pick([sources, withErrors]), random) ??
        chooseEdit(box, subject, kinds[index % kinds.length], sources, random);
      const original = box.read(edit.file);
      box.write({ [edit.file]: edit.text });
      const result = await host.run({ action: "check", since, severity: "error" });
      const faults = judge(box, subject, baseline, edit, result, tally);
      if (faults.length > 0)
        console.error(
          [
            `Edit ${index} (${kinds[index % kinds.length]}, since ${since}) at ${edit.file}:${edit.line}`,
            ...faults.slice(0, 8),
          ].join("\n  "),
        );
      box.write({ [edit.file]: original });
    }
    return tally;
  } finally {
    await box.close();
  }
}

function plantErrors(box, subject, sources, random) {
  for (let planted = 0; planted < PLANTED; planted++) {
    const { file, text } = chooseEdit(
      box,
      subject,
      "broken body",
      sources.filter((source) => subject.plantsIn?.test(source) ?? true),
      random,
    );
    box.write({ [file]: text });
  }
  box.commit();
  const errors = subject.compile(box);
  if (errors.length === 0) throw new Error("The compiler saw none of the planted errors.");
  return errors;
}

/** `line` is where the edit starts, and `shift` how far it moves the lines from there on. */
function chooseEdit(box, subject, kind, files, random) {
  if (kind === "deleted file") {
    const file = random.pick(files.filter((candidate) => candidate !== subject.neverDeleted));
    return file && { file, text: null, line: 1, shift: 0 };
  }
  const [pattern, replacement] = subject.kinds[kind];
  const chosen = random.pick(
    [...new Set(files)].flatMap((file) => [...box.read(file).matchAll(pattern)].map((match) => ({ file, match }))),
  );
  if (!chosen) return undefined;
  const { file, match } = chosen;
  const [start, end] = match.indices.at(-1);
  const template = typeof replacement === "string" ? replacement : replacement(...match);
  // Of two equal neighbouring lines, nobody could say which is the new one.
  const inserted = template.replace(/missing_?name/i, `$&${random.below(1e6)}`);
  const before = match.input.slice(0, start);
  return {
    file,
    text: before + inserted + match.input.slice(end),
    line: before.split("\n").length,
    shift: inserted.split("\n").length - 1,
  };
}

/** The edit is known exactly, so old errors are followed to their new lines with none of lsphost's own matching. */
function judge(box, subject, baseline, edit, result, tally) {
  const placeOf = ({ path, line }) => `${path}:${line}`;
  const moved = (error) =>
    error.path === edit.file && error.line >= edit.line ? { ...error, line: error.line + edit.shift } : error;
  const old = baseline.map((error) => `${placeOf(moved(error))} ${error.message}`);
  const errors = subject.compile(box);
  const fresh = errors.filter((error) => {
    const index = old.indexOf(`${placeOf(error)} ${error.message}`);
    return index < 0 || old.splice(index, 1).length === 0;
  });
  const [expected, reported] = [fresh, result.items].map(
    (items) => new Map(items.map((item) => [placeOf(item), item])),
  );
  const oldPlaces = new Set(baseline.map(moved).map(placeOf));
  const missed = [...expected.values()].filter((error) => !reported.has(placeOf(error)));
  const extra = [...reported.values()].filter((item) => !expected.has(placeOf(item)));
  const isOld = (item) => oldPlaces.has(placeOf(item)) && /missing_?name/i.test(item.message);
  const wrong = extra.filter((item) => isOld(item) || !subject.isBeyondCompiler?.(box, fresh, item));
  tally["New errors"] += expected.size;
  tally.Missed += missed.length;
  tally["Old or false"] += wrong.length;
  tally["Beyond the compiler"] += extra.length - wrong.length;
  tally["Not complete"] += Number(result.status !== "complete");
  const describe = (label) => (item) => `${label} ${placeOf(item)}: ${item.message.split("\n")[0]}`;
  return [
    ...(result.reason ? [result.reason] : []),
    ...missed.map(describe("missed")),
    ...wrong.map(describe("wrong")),
  ];
}
