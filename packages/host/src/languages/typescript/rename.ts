import type { WorkspaceEdit } from "vscode-languageserver-protocol";
import { TextDocument } from "vscode-languageserver-textdocument";
import { occurrencesIn } from "../../model/names.js";
import { overlaps, type Target } from "../../model/places.js";
import { refusal } from "../../model/refusal.js";
import { type FileTextEdit, hasFileOperations, textEditsOf, workspaceEditOf } from "../../model/workspace-edit.js";
import type { Navigator, RenameRequest } from "../language.js";

/** A quoted text after `from`, `import` and the like, or any that starts as a relative path. */
const IMPORT_PATH = /(?:\b(?:from|import|require|module)\s*(?:\(\s*)?["'`]|["'`](?=\.\.?\/))([^"'`\n]+)["'`]/g;

/**
 * TypeScript stops at an import or a re-export, and keeps the old name alive there with `as`. A rename across the
 * project starts from the declaration and goes on through each of those.
 */
export async function renameThroughAliases(
  navigator: Navigator,
  rename: RenameRequest,
  first: WorkspaceEdit,
): Promise<WorkspaceEdit> {
  const { target, oldName, newName } = rename;
  if (!hasFileOperations(first)) refuseImportPath(navigator.snapshot.text(target.file), target, first);
  refuseKeyword(navigator, rename, first);
  const [importAlias, exportAlias] = [`${oldName} as ${newName}`, `${newName} as ${oldName}`];
  const has = (text: string): boolean => textEditsOf(first).some(({ newText }) => newText === text);
  const start = has(importAlias) ? await declarationOf(navigator, rename) : has(exportAlias) && target;
  if (!start) return first;

  const edits = new Map<string, FileTextEdit>();
  const queue = [start];
  for (const place of queue) {
    for (const edit of textEditsOf(place === target ? first : await rename.askAt(place))) {
      const { file, range, newText } = edit;
      const key = `${range.start.line}:${range.start.character}:${file}`;
      if (edits.has(key)) continue;
      if (newText === exportAlias) queue.push({ file, position: range.start });
      edits.set(key, newText === exportAlias ? { ...edit, newText: newName } : edit);
    }
  }
  const cursor = { start: target.position, end: target.position };
  const all = [...edits.values()];
  if (!all.some(({ file, range }) => file === target.file && overlaps(range, cursor))) return first;
  return workspaceEditOf(all);
}

/** tsserver rewrites the path as if it were a name, and leaves the file where it is. */
function refuseImportPath(text: string, { file, position }: Target, edit: WorkspaceEdit): void {
  const document = TextDocument.create("", "", 0, text);
  const offset = document.offsetAt(position);
  for (const { 0: statement, 1: specifier = "", index } of text.matchAll(IMPORT_PATH)) {
    const end = index + statement.length;
    const start = end - specifier.length - 1;
    const isRewritten = ({ file: edited, range }: FileTextEdit): boolean =>
      edited === file && document.offsetAt(range.start) < end && document.offsetAt(range.end) > start;
    if (offset < start - 1 || offset > end || !textEditsOf(edit).some(isRewritten)) continue;
    throw refusal(`"${specifier}" is the path of an import, not a name`, "Move the file, and mend its imports.");
  }
}

/** TypeScript takes a keyword, such as `export`, for the name that follows it. */
function refuseKeyword({ files, snapshot }: Navigator, { target, oldName }: RenameRequest, edit: WorkspaceEdit): void {
  const {
    file,
    position: { line, character },
  } = target;
  const onLine = textEditsOf(edit).filter((one) => one.file === file && one.range.start.line === line);
  const wordStart = occurrencesIn(snapshot.lines(file)[line] ?? "", oldName).findLast((at) => at <= character);
  const wordEnd = wordStart === undefined ? character : wordStart + oldName.length;
  const [next] = onLine.map(({ range }) => range.start.character).sort((a, b) => a - b);
  if (next === undefined || next <= wordEnd) return;
  const place = `${files.display(file)}:${line + 1}`;
  throw refusal(`There is no name to rename at ${place}:${character + 1}`, `The next one is at ${place}:${next + 1}.`);
}

/** Where the project itself declares the name. A name from a package can only be given an alias. */
async function declarationOf(
  { files, locate }: Navigator,
  { target, oldName }: RenameRequest,
): Promise<Target | undefined> {
  const declarations = await locate("textDocument/definition", target);
  return declarations
    .filter(({ text, column, endColumn }) => text.slice(column - 1, endColumn - 1) === oldName)
    .map((item) => files.targetOf(item))
    .find(({ file }) => files.tree.kindOf(file) === "file");
}
