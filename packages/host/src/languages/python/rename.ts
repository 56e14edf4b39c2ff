import type { WorkspaceEdit } from "vscode-languageserver-protocol";
import type { Item } from "../../model/types.js";
import { hasFileOperations, textEditsOf, workspaceEditOf } from "../../model/workspace-edit.js";
import type { Navigator, RenameRequest } from "../language.js";

/**
 * pyright renames only in the files that it lists, and only a name that one of those declares. Its references also cover
 * open scripts and excluded files, and names that another member of a workspace declares.
 */
export async function renameByReferences(
  { files, locate }: Navigator,
  rename: RenameRequest,
  first: WorkspaceEdit,
): Promise<WorkspaceEdit> {
  const { target, oldName, newName } = rename;
  const readsOldName = ({ text, column, endColumn }: Item): boolean =>
    text.slice(column - 1, endColumn - 1) === oldName;
  const isOwn = (item: Item): boolean => readsOldName(item) && files.tree.isWatched(files.targetOf(item).file);
  if (hasFileOperations(first) || !(await locate("textDocument/definition", target)).some(isOwn)) return first;

  const edits = textEditsOf(first);
  const edited = new Set(edits.map(({ file }) => file));
  const uses = (await locate("textDocument/references", target)).filter(isOwn).map((item) => files.targetOf(item));
  const missed = uses
    .filter(({ file }) => !edited.has(file))
    .map(({ file, position: start }) => {
      const end = { ...start, character: start.character + oldName.length };
      return { file, range: { start, end }, newText: newName };
    });
  return missed.length > 0 ? workspaceEditOf([...edits, ...missed]) : first;
}
