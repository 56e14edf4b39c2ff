import { writeFileSync } from "node:fs";
import { oneLine } from "../render.js";
import { ItemMaker, isAtLeast } from "../results.js";
import { diagnose } from "../servers/diagnose.js";
import type { Server } from "../servers/server.js";
import type { Item } from "../types.js";
import { readOrEmpty, splitLines } from "../workspace/text.js";
import type { Call } from "../workspace/workspace.js";
import type { SampleTest } from "./report.js";

/** Not the end of a longer word, such as TypeScript's own directive. */
const MARK = /(?<![\w-])expect-error\b/;

export function markedLines(file: string): number[] {
  return marksIn(readOrEmpty(file));
}

function marksIn(text: string): number[] {
  return splitLines(text).flatMap((line, index) => (MARK.test(line) ? index + 1 : []));
}

/**
 * Each marked line must get an error or a warning, and a file with no mark no error. A known error is then moved
 * down a line, on disk and back in memory, which shows that the server's answers follow both kinds of edit.
 */
export async function testSample(call: Call, server: Server, file: string): Promise<SampleTest> {
  const path = call.workspace.display(file);
  const first = await judge(call, server, file);
  const [marked] = markedLines(file);
  if (!first.ok || marked === undefined) return { path, ...first };

  const original = readOrEmpty(file);
  writeFileSync(
    file,
    splitLines(original)
      .toSpliced(marked - 1, 0, "")
      .join("\n"),
  );
  await call.workspace.refresh();
  const edited = await judge(call, server, file);
  const timed = { path, ms: first.ms, editMs: edited.ms };
  if (!edited.ok) return { ...timed, ok: false, detail: `after a blank line was added, ${edited.detail}` };
  const unsaved = server.client?.dialect.checksUnsavedText ? await judge(call, server, file, original) : edited;
  return { ...timed, ok: unsaved.ok, detail: unsaved.ok ? first.detail : `in unsaved text, ${unsaved.detail}` };
}

async function judge(call: Call, server: Server, file: string, unsaved?: string): Promise<Omit<SampleTest, "path">> {
  const started = Date.now();
  let gap = "";
  const gaps = { add: (cause: string) => (gap = cause) };
  const texts = unsaved === undefined ? undefined : new Map([[file, unsaved]]);
  const answers = await diagnose(call, server, { files: [file], texts }, new ItemMaker(call.workspace), gaps);
  const found = answers.get(file)?.filter((item) => isAtLeast("warning", item));
  const verdict = found
    ? compare(found, marksIn(unsaved ?? readOrEmpty(file)))
    : { ok: false, detail: withoutLogAdvice(gap) };
  return { ...verdict, ms: Date.now() - started };
}

function compare(found: Item[], marked: number[]): Pick<SampleTest, "ok" | "detail"> {
  if (marked.length === 0) {
    const errors = found.filter(({ severity }) => severity === "error");
    return { ok: errors.length === 0, detail: errors.length === 0 ? "clean" : `unexpected ${describe(errors)}` };
  }
  const missed = marked.filter((line) => !found.some((item) => item.line === line));
  if (missed.length === 0) return { ok: true, detail: describe(found.filter(({ line }) => marked.includes(line))) };
  const others = found.length > 0 ? `; found ${describe(found)}` : "";
  return { ok: false, detail: `nothing was reported on line ${missed.join(", ")}${others}` };
}

function describe(items: Item[]): string {
  const [{ severity, line, message = "" }] = items as [Item];
  const more = items.length > 1 ? `, and ${items.length - 1} more` : "";
  return `${severity} on line ${line}: ${oneLine(message, 120)}${more}`;
}

/** The report has a place for stderr, and `lsphost logs` does not know the temporary workspace. */
export function withoutLogAdvice(message: string): string {
  return message.replace(/\s(Its stderr ends:|See: lsphost logs ).*/s, "");
}
