import { counted, LsphostError, oneLine } from "@lsphost/base";
import { editLines } from "../edits/report.js";
import { reversalOf } from "../edits/reversal.js";
import { resultOf } from "../model/gaps.js";
import type { EditResult, PastEdit, Result } from "../model/types.js";
import type { Action } from "./action.js";

export const undo: Action<EditResult | Result<PastEdit>> = {
  name: "undo",
  summary: "Take back the last edit, or an earlier one",
  inputs: ["id", "list", "dryRun"],
  positional: ["[id]"],
  example: "--list",
  writes: true,
  nothing: "There is no edit to undo.",

  async run(call, request, { editor, undoHistory }) {
    const { caller, undoesOnlyOwn } = call;
    const entries = undoHistory.entries.filter((entry) => !undoesOnlyOwn || entry.caller === caller);
    if (request.list) {
      const items = entries.map(({ id, time, summary, files }) => ({
        id,
        time,
        summary,
        paths: files.map(({ path }) => path),
      }));
      return resultOf(items.reverse());
    }
    const entry = entries.findLast(({ id }) => id === (request.id ?? id));
    if (!entry) {
      const which = [request.id ?? [], undoesOnlyOwn ? "of your own" : []].flat();
      const next =
        entries.length > 0 ? "List the edits with: undo --list" : "Only edits made by lsphost can be undone.";
      throw new LsphostError("not_found", `There is no ${["edit", ...which].join(" ")} to undo. ${next}`);
    }
    return editor.carryOut(call, request, reversalOf(call.files, undoHistory, entry), `Undo "${entry.summary}"`, {
      undoes: entry.id,
    });
  },

  render(result, style) {
    if ("applied" in result) return editLines(result, style);
    return result.items.map(
      ({ id, time, summary, paths }) =>
        `${style.place(String(id))}  ${style.faint(time.replace(/\.\d+/, ""))}  ${oneLine(summary)} (${counted(paths.length, "file")})`,
    );
  },
};
