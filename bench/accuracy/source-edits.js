// Seeded edits to one source file at a time, all on one warm host.
import { Sandbox } from "../../test/support/sandbox.js";
import { baselineOf, judge } from "./judge.js";

const PLANTED = 8;

export function sourceKindsOf(subject) {
  return [...Object.keys(subject.kinds), "deleted file"];
}

/** Yields a verdict for each of `count` edits. Halfway, it plants old errors. */
export async function* runSourceEdits(subject, kinds, count, random) {
  const files = subject.files();
  const sources = Object.keys(files).filter((file) => subject.sources.test(file));
  const box = new Sandbox(files);
  try {
    subject.prepare?.(box, sources);
    const host = await box.host();
    let baseline = baselineOf(box, subject);
    for (let index = 0; index < count; index++) {
      if (index === Math.floor(count / 2)) baseline = plantErrors(box, subject, sources, random);
      const kind = kinds[index % kinds.length];
      const since = random.pick(["HEAD", "last"]);
      if (since === "last") await host.run({ action: "check", since });
      const withErrors = baseline.errors.map(({ path }) => path);
      const edit =
        chooseEdit(box, subject, kind, random.pick([sources, withErrors]), random) ??
        chooseEdit(box, subject, kind, sources, random);
      const original = box.read(edit.file);
      box.write({ [edit.file]: edit.text });
      const result = await host.run({ action: "check", since, severity: "error" });
      const title = `Edit ${index} (${kind}, since ${since}) at ${edit.file}:${edit.line}`;
      yield { title, mustBeComplete: true, ...judge(box, subject, baseline, (error) => shifted(error, edit), result) };
      box.write({ [edit.file]: original });
    }
  } finally {
    await box.close();
  }
}

function shifted(error, edit) {
  return error.path === edit.file && error.line >= edit.line ? { ...error, line: error.line + edit.shift } : error;
}

function plantErrors(box, subject, sources, random) {
  const candidates = sources.filter((source) => subject.plantsIn?.test(source) ?? true);
  for (let planted = 0; planted < PLANTED; planted++) {
    const { file, text } = chooseEdit(box, subject, "broken body", candidates, random);
    box.write({ [file]: text });
  }
  box.commit();
  const baseline = baselineOf(box, subject);
  if (baseline.errors.length === 0) throw new Error("The compiler saw none of the planted errors.");
  return baseline;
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
