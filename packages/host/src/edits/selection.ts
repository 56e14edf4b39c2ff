import { LsphostError } from "@lsphost/base";
import { isBefore, type Selection } from "../model/places.js";
import type { Request } from "../model/types.js";
import type { Call } from "../servers/call.js";
import { lineOf, resolveTarget, resolveTargetToEdit, TARGET_INPUTS } from "../symbols/target.js";

export const SELECTION_INPUTS: (keyof Request)[] = [...TARGET_INPUTS, "endLine", "endColumn"];

/** A target is a cursor, and a bare line is its text. `endLine` and `endColumn` stretch either. */
export async function resolveSelection(call: Call, request: Request): Promise<Selection> {
  const { path, line, column, symbol, position, endLine, endColumn } = request;
  const isBareLine = path !== undefined && line !== undefined && (column ?? symbol ?? position) === undefined;
  const indent = isBareLine ? lineOf(call, call.files.locateFile(path), line).search(/\S|$/) : undefined;
  const from = indent === undefined ? request : { ...request, column: indent + 1 };
  const { file, position: start } = await resolveTargetToEdit(call, from);
  if (!isBareLine && (endLine ?? endColumn) === undefined) return { file, range: { start, end: start } };

  const last = endLine ?? start.line + 1;
  const to = { action: request.action, path: file, line: last };
  const { position: end } = await resolveTarget(call, {
    ...to,
    column: endColumn ?? lineOf(call, file, last).length + 1,
  });
  if (isBefore(end, start))
    throw new LsphostError("bad_input", "The range ends before it starts. Check endLine and endColumn.");
  return { file, range: { start, end } };
}
