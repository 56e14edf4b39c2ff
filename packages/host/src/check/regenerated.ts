import path from "node:path";
import { entryAt } from "@lsphost/base";
import { isProse } from "../languages/generic.js";
import type { TextChange } from "../model/text.js";
import type { Gap } from "../model/types.js";
import type { Call } from "../servers/call.js";
import { rolesOf } from "./roles.js";

export const REGENERATED: Gap = {
  kind: "no_baseline",
  detail: "It uses generated code whose earlier state is not known, so its errors may be new.",
  remedy: "Ask for its diagnostics.",
};

/** The ignored sources that were written after a schema or other data file changed, and so may be made from it. */
export function regeneratedBy({ files: { tree }, router, snapshot }: Call, changes: TextChange[]): TextChange[] {
  const roles = rolesOf(router);
  const timeOf = (file: string): number => entryAt(file)?.mtimeMs ?? Number.POSITIVE_INFINITY;
  const schemas = changes.filter(
    ({ file, before }) => before !== null && !roles.isCode(file) && !roles.isConfiguration(file) && !isProse(file),
  );
  if (schemas.length === 0) return [];
  const changedAt = schemas.reduce((earliest, { file }) => Math.min(earliest, timeOf(file)), Number.POSITIVE_INFINITY);
  const ignored = [...tree.folders].flatMap(([folder, { role, entries }]) =>
    role === "source" || role === "build"
      ? [...entries].flatMap(([name, kind]) => (kind === "ignored file" ? path.join(folder, name) : []))
      : [],
  );
  return ignored
    .filter((file) => roles.isCode(file) && timeOf(file) >= changedAt)
    .map((file) => ({ file, before: null, after: snapshot.textOrEmpty(file) }));
}
