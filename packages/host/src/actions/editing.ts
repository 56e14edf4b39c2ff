import { editLines } from "../edits/report.js";
import type { EditResult } from "../model/types.js";
import type { Action } from "./action.js";

/** What the actions that apply a server's edit have in common. */
export const EDITING: Pick<Action<EditResult>, "writes" | "nothing" | "blank" | "render"> = {
  writes: true,
  nothing: "Nothing to change.",
  blank: { applied: false },
  render: editLines,
};
