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
  return splitLines(readOrEmpty(file)).flatMap((text, index) => (MARK.test(text) ? index + 1 : []));
}

/**
 * Each marked line must get an error or a warning, and a file with no mark no error. A known error is then moved
 * down a line, which shows that the server's answers follow edits.
 */
export async function testSample(call: Call, server: Server, file: string): Promise<SampleTest> {
  const path = call.workspace.display(file);
  const first = await judge(call, server, file);
  const [marked] = markedLines(file);
  if (!first.ok || marked === undefined) return { path, ...first };

  const lines = splitLines(readOrEmpty(file));
  writeFileSync(file, lines.toSpliced(marked - 1, 0, "").join("\n"));
  await call.workspace.refresh();
  const { ok, detail, ms: editMs } = await judge(call, server, file);
  return { path, ok, detail: ok ? first.detail : `after a blank line was added, ${detail}`, ms: first.ms, editMs };
}

async function judge(call: Call, server: Server, file: string): Promise<Omit<SampleTest, "path">> {
  const started = Date.now();
  let gap = "";
  const gaps = { add: (cause: string) => (gap = cause) };
  const answers = await diagnose(call, server, { files: [file] }, new ItemMaker(call.workspace), gaps);
  const found = answers.get(file)?.filter((item) => isAtLeast("warning", item));
  const verdict = found ? compare(found, markedLines(file)) : { ok: false, detail: withoutLogAdvice(gap) };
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
