// Compares an answer of `check` with the difference between two runs of the compiler, by file and line.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";

export function baselineOf(box, subject) {
  return { errors: subject.compile(box), further: subject.compileFurther?.(box) ?? [] };
}

/** `follow` gives an old error's place after the edit. The edit is known, so none of lsphost's matching is used. */
export function judge(box, subject, baseline, follow, result) {
  const byPlace = (errors) => new Map(errors.map((error) => [placeOf(box, error), error]));
  const newAmong = (errors, old) => byPlace(withoutOld(box, errors, old.map(follow)));
  const except = (errors, others) => [...errors].filter(([place]) => !others.has(place)).map(([, error]) => error);

  const expected = newAmong(subject.compile(box), baseline.errors);
  const reported = byPlace(result.items);
  const verdict = { result, newErrors: expected.size, missed: [], wrong: [], confirmed: 0 };
  // A build that does not load has no place to compare. Any error will do, as long as there is one.
  if (expected.has(NOWHERE)) return { ...verdict, missed: reported.size > 0 ? [] : [expected.get(NOWHERE)] };

  const extra = byPlace(except(reported, expected));
  const further = extra.size > 0 ? (subject.compileFurther?.(box) ?? []) : [];
  const wrong = except(extra, newAmong(further, baseline.further));
  return { ...verdict, missed: except(expected, reported), wrong, confirmed: extra.size - wrong.length };
}

const NOWHERE = "the build";

function placeOf(box, error) {
  if (error.path === undefined) return NOWHERE;
  const file = box.path(error.path);
  if (!existsSync(file)) return `${error.path}:${error.line}`;
  // clang puts the end of a file on its last line, and clangd after that line's break.
  const lastLine = readFileSync(file, "utf8").replace(/\n$/, "").split("\n").length;
  // A file has one name here, whichever link led to it.
  return `${path.relative(box.root, realpathSync(file))}:${Math.min(error.line, lastLine)}`;
}

/** Each old error accounts for one present error at its place, with its message. */
function withoutOld(box, errors, oldErrors) {
  const keyOf = (error) => `${placeOf(box, error)} ${error.message}`;
  const old = oldErrors.map(keyOf);
  return errors.filter((error) => {
    const index = old.indexOf(keyOf(error));
    if (index >= 0) old.splice(index, 1);
    return index < 0;
  });
}
