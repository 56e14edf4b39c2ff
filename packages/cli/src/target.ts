import { LsphostError } from "@lsphost/base";
import type { Request } from "@lsphost/host";

export const TARGET_FORMS = "A target is FILE:LINE:COLUMN, FILE:LINE:NAME, FILE:NAME or NAME.";

type Target = Pick<Request, "path" | "line" | "column" | "symbol">;

/**
 * Reads FILE:LINE:COLUMN, FILE:LINE:NAME, FILE:LINE, FILE:NAME or NAME. Paths and names can both hold colons, so the
 * file is the longest start that exists.
 */
export function parseTarget(text: string, exists: (file: string) => boolean): Target {
  const colons = [...text.slice(0, 4096).matchAll(/:/g)].map(({ index }) => index);
  const isSeparator = (at: number): boolean =>
    text[at - 1] !== ":" && text[at + 1] !== ":" && !(at === 1 && /[\\/]/.test(text[2] ?? ""));
  const end = colons.findLast((at) => at > 0 && exists(text.slice(0, at))) ?? colons.find(isSeparator);
  if (end === undefined) {
    if (!/[\\/]/.test(text) && !(text.includes(".") && exists(text))) return { symbol: text };
    throw new LsphostError(
      "bad_input",
      `${text} names no place in the file. Write ${text}:LINE:COLUMN or ${text}:NAME.`,
    );
  }
  const path = text.slice(0, end);
  // A place copied from a result ends in a colon.
  const rest = text.slice(end + 1).replace(/(?<=\d):$/, "");
  const [, line, after] = /^(\d+)(?::(.+))?$/s.exec(rest) ?? [];
  if (line === undefined) return { path, symbol: rest };
  if (after === undefined) return { path, line: Number(line) };
  return /^\d+$/.test(after)
    ? { path, line: Number(line), column: Number(after) }
    : { path, line: Number(line), symbol: after };
}
