import path from "node:path";
import { LsphostError } from "@lsphost/loader";
import { carryOut } from "../edits/editor.js";
import { type Change, digestOf, editablePath, isSame, type Plan, readContent, refusal } from "../edits/files.js";
import { editLines } from "../edits/report.js";
import { type Entry, UndoHistory } from "../edits/undo-history.js";
import { counted, oneLine } from "../render.js";
import type { EditResult, PastEdit, Result } from "../types.js";
import type { Call } from "../workspace/workspace.js";
import type { Action } from "./action.js";

const MAX_FILES_NAMED = 5;

export const undo: Action<EditResult | Result<PastEdit>> = {
  name: "undo",
  summary: "Take back the last edit, or an earlier one",
  inputs: ["id", "list", "dryRun"],
  positional: ["[id]"],
  example: "--list",
  writes: true,
  nothing: "There is no edit to undo.",

  async run(call, request) {
    const { workspace, caller, undoesOnlyOwn } = call;
    const entries = workspace.part(UndoHistory).entries.filter((entry) => !undoesOnlyOwn || entry.caller === caller);
    if (request.list) {
      const items = entries.map(({ id, time, summary, files }) => ({
        id,
        time,
        summary,
        paths: files.map(({ path }) => path),
      }));
      return { status: "complete", items: items.reverse() };
    }
    const entry = entries.findLast(({ id }) => id === (request.id ?? id));
    if (!entry) {
      const which = [request.id ?? [], undoesOnlyOwn ? "of your own" : []].flat();
      const next =
        entries.length > 0 ? "List the edits with: undo --list" : "Only edits made by lsphost can be undone.";
      throw new LsphostError("not_found", `There is no ${["edit", ...which].join(" ")} to undo. ${next}`);
    }
    return carryOut(call, request, reversalOf(call, entry), `Undo "${entry.summary}"`, { undoes: entry.id });
  },

  render(result, style) {
    if ("applied" in result) return editLines(result, style);
    return result.items.map(
      ({ id, time, summary, paths }) =>
        `${style.place(String(id))}  ${style.faint(time.replace(/\.\d+/, ""))}  ${oneLine(summary)} (${counted(paths.length, "file")})`,
    );
  },
};

function reversalOf({ workspace }: Call, entry: Entry): Plan {
  const resolve = (relative: string): string => editablePath(workspace, path.join(workspace.root, relative));
  const earlier = workspace.part(UndoHistory).contentsBefore(entry);
  const movedTo = new Map(entry.files.map(({ path, from }) => [from, path]));
  const changed: string[] = [];
  const changes = entry.files.map(({ path, sha256 }): Change => {
    const file = resolve(path);
    const before = readContent(workspace, file);
    if (digestOf(before) !== sha256) changed.push(path);
    const from = movedTo.get(path);
    return { file, before, after: earlier.get(path) ?? null, from: from && resolve(from) };
  });
  // Something else, such as git, has taken it back already, so only its entry is left to remove.
  if (changes.every(({ before, after }) => isSame(before, after))) return { changes: [], vacated: [] };
  if (changed.length === 0) return { changes, vacated: entry.createdFolders.map(resolve) };
  const more = changed.length > MAX_FILES_NAMED ? ` and ${changed.length - MAX_FILES_NAMED} more` : "";
  throw refusal(
    `Undoing edit ${entry.id} would lose later changes to ${changed.slice(0, MAX_FILES_NAMED).join(", ")}${more}`,
    "Take those back first.",
  );
}
