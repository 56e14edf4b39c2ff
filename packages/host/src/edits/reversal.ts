import path from "node:path";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import { firstFew } from "../model/gap-text.js";
import { refusal } from "../model/refusal.js";
import { digestOf, type EditPlan, editablePath, type FileEdit, isSame, readContent } from "./plan.js";
import type { UndoEntry, UndoHistory } from "./undo-history.js";

const MAX_FILES_NAMED = 5;

/** The plan that takes an edit back. It refuses if a file has changed since. */
export function reversalOf(workspace: WorkspaceFiles, history: UndoHistory, entry: UndoEntry): EditPlan {
  const resolve = (relative: string): string => editablePath(workspace, path.join(workspace.root, relative));
  const earlier = history.contentsBefore(entry);
  const movedTo = new Map(entry.files.map(({ path, from }) => [from, path]));
  const changed: string[] = [];
  const changes = entry.files.map(({ path, sha256 }): FileEdit => {
    const file = resolve(path);
    const before = readContent(workspace, file);
    if (digestOf(before) !== sha256) changed.push(path);
    const from = movedTo.get(path);
    return { file, before, after: earlier.get(path) ?? null, from: from && resolve(from) };
  });
  // Something else, such as git, has taken it back already, so only its entry is left to remove.
  if (changes.every(({ before, after }) => isSame(before, after))) return { changes: [], vacated: [] };
  if (changed.length === 0) return { changes, vacated: entry.createdFolders.map(resolve) };
  throw refusal(
    `Undoing edit ${entry.id} would lose later changes to ${firstFew(changed, MAX_FILES_NAMED)}`,
    "Take those back first.",
  );
}
