import { readFileSync, writeFileSync } from "node:fs";
import { oneLine } from "@lsphost/base";
import { type Item, type ServerTrial, splitLines } from "@lsphost/host";
import type { Failure } from "./remedies.js";

/** Not the end of a longer word, such as TypeScript's own directive. */
const MARK = /(?<![\w-])expect-error\b/;

interface Judgement {
  failure?: Failure;
  /** What was found, or what went wrong. */
  detail: string;
  ms: number;
}

export function markedLines(file: string): number[] {
  return marksIn(readFileSync(file, "utf8"));
}

function marksIn(text: string): number[] {
  return splitLines(text).flatMap((line, index) => (MARK.test(line) ? index + 1 : []));
}

/**
 * Each marked line must get an error or a warning, and a file with no mark no error. A known error is then moved
 * down a line, on disk and back in memory, which shows that the server's answers follow both kinds of edit.
 */
export async function testSample(trial: ServerTrial, file: string): Promise<Judgement & { editMs?: number }> {
  const first = await judge(trial, file);
  const [marked] = markedLines(file);
  if (first.failure || marked === undefined) return first;

  const original = readFileSync(file, "utf8").replace(/^\ufeff/, "");
  writeFileSync(
    file,
    splitLines(original)
      .toSpliced(marked - 1, 0, "")
      .join("\n"),
  );
  const edited = await judge(trial, file);
  const timed = { ...first, editMs: edited.ms };
  if (edited.failure)
    return { ...timed, failure: edited.failure, detail: `after a blank line was added, ${edited.detail}` };
  const unsaved = trial.facts.checksUnsavedText ? await judge(trial, file, original) : edited;
  if (!unsaved.failure) return timed;
  const detail = `in unsaved text, ${unsaved.detail}`;
  return { ...timed, detail, failure: { fault: "ignores_unsaved_text", message: detail } };
}

async function judge(trial: ServerTrial, file: string, unsaved?: string): Promise<Judgement> {
  const started = Date.now();
  const found = await trial.diagnose(file, unsaved === undefined ? undefined : new Map([[file, unsaved]]));
  const ms = Date.now() - started;
  if (!Array.isArray(found)) return { failure: found, detail: found.message, ms };
  const marked = unsaved === undefined ? markedLines(file) : marksIn(unsaved);
  const failure = mismatch(found, marked);
  if (failure) return { failure, detail: failure.message, ms };
  return { detail: marked.length > 0 ? describe(found.filter(({ line }) => marked.includes(line))) : "clean", ms };
}

function mismatch(found: Item[], marked: number[]): Failure | undefined {
  const errors = found.filter(({ severity }) => severity === "error");
  if (marked.length === 0 && errors.length > 0)
    return { fault: "unexpected_error", message: `unexpected ${describe(errors)}` };
  const missed = marked.filter((line) => !found.some((item) => item.line === line));
  if (missed.length === 0) return undefined;
  const others = found.length > 0 ? `; found ${describe(found)}` : "";
  return { fault: "missed_error", message: `nothing was reported on line ${missed.join(", ")}${others}` };
}

function describe(items: Item[]): string {
  const [{ severity, line, message = "" }] = items as [Item];
  const more = items.length > 1 ? `, and ${items.length - 1} more` : "";
  return `${severity} on line ${line}: ${oneLine(message, 120)}${more}`;
}
