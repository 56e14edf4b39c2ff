import type { Snapshot } from "../files/snapshot.js";
import type { Language } from "../languages/language.js";
import type { Texts } from "../model/text.js";
import type { Outcomes } from "../servers/diagnose.js";
import type { Assignment } from "./plan.js";

/** Each round gets past one more layer of broken packages, and costs a run of the compiler. */
const MAX_ROUNDS = 6;

type Diagnose = (assignment: Assignment, overrides: Texts) => Promise<Outcomes>;

/**
 * Some compilers skip all that depends on code with an error. This answers for the skipped files of `outcomes` from a
 * state in which that code is blanked, where the language can do so unseen by other files.
 */
export async function withSkippedFiles(
  outcomes: Outcomes,
  assignment: Assignment,
  state: { snapshot: Snapshot; overrides: Texts },
  diagnose: Diagnose,
): Promise<Outcomes> {
  const { server, files } = assignment;
  const { withoutErrors } = server.placement.language;
  const skipped = (): string[] =>
    [...outcomes].flatMap(([file, outcome]) =>
      "gaps" in outcome && outcome.gaps[0]?.kind === "not_in_build" ? file : [],
    );
  if (!withoutErrors || skipped().length === 0) return outcomes;

  // The error in the way can be an old one, in a file that the change does not reach.
  const inFull = new Set(files);
  const everything = {
    ...assignment,
    others: [...new Set([...assignment.others, ...server.project.files()])].filter((file) => !inFull.has(file)),
  };
  let { overrides } = state;
  let latest = await diagnose(everything, overrides);
  for (let round = 0; round < MAX_ROUNDS && skipped().length > 0; round++) {
    const blanked = blankErrors(latest, state.snapshot.with(overrides), withoutErrors);
    if (blanked.size === 0) break;
    overrides = new Map([...overrides, ...blanked]);
    latest = await diagnose(everything, overrides);
    for (const file of skipped()) {
      const found = latest.get(file);
      if (Array.isArray(found)) outcomes.set(file, found);
    }
  }
  return outcomes;
}

function blankErrors(
  outcomes: Outcomes,
  snapshot: Snapshot,
  withoutErrors: NonNullable<Language["withoutErrors"]>,
): Map<string, string> {
  const texts = new Map<string, string>();
  for (const [file, outcome] of outcomes) {
    const errors = Array.isArray(outcome) ? outcome.filter(({ severity }) => severity === "error") : [];
    if (errors.length === 0) continue;
    const text = withoutErrors(snapshot.textOrEmpty(file), errors);
    if (text && text !== snapshot.textOrEmpty(file)) texts.set(file, text);
  }
  return texts;
}
