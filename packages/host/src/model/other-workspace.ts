import path from "node:path";
import { isUnder } from "@lsphost/base";
import { describeGaps } from "./gap-text.js";
import type { Result } from "./types.js";

/** The fields that hold a path or a list of them, in a result and in its parts. */
const PATH_FIELDS = ["path", "paths", "from", "root", "changed", "skipped"];
const PART_FIELDS = ["items", "diagnostics", "gaps"];

/** A result of the workspace `root` for a caller in `viewer`, from where its relative paths would name other files. */
export function seenFrom<R extends Result<unknown>>(viewer: string, root: string, result: R): R {
  const respell = (written: unknown): unknown => {
    if (Array.isArray(written)) return written.map(respell);
    if (typeof written !== "string") return written;
    const file = path.resolve(root, written);
    return isUnder(viewer, file) ? path.relative(viewer, file).replaceAll(path.sep, "/") || "." : file;
  };
  const respellAll = <T extends object>(part: T): T => {
    const entries = Object.entries(part).map(([field, value]) => {
      if (PART_FIELDS.includes(field) && Array.isArray(value)) return [field, value.map(respellAll)];
      return [field, PATH_FIELDS.includes(field) ? respell(value) : value];
    });
    return Object.fromEntries(entries);
  };
  const seen = { ...respellAll(result), root };
  const { gaps } = seen;
  // The reason may open with a sentence of its own.
  if (result.gaps && gaps) seen.reason = result.reason?.replace(describeGaps(result.gaps), () => describeGaps(gaps));
  return seen;
}
