import { toUri } from "@lsphost/client";
import type { WorkspaceEdit } from "vscode-languageserver-protocol";
import type { Navigator } from "../languages/language.js";
import { append } from "../model/collections.js";
import { positionParams, type Target } from "../model/places.js";
import type { Gap } from "../model/types.js";
import { type EditStep, type FileTextEdit, stepsOf, textEditsOf } from "../model/workspace-edit.js";
import type { Call } from "../servers/call.js";
import { languageAt } from "../servers/sources.js";
import { type Start, startsInAllBuilds } from "../symbols/across-builds.js";

export interface Rename {
  target: Target;
  oldName: string;
  newName: string;
}

/** Where to ask for a rename, and what the project's other builds add to it. */
export interface RenameInBuilds {
  start: Start;
  edits: WorkspaceEdit[];
  gaps: Gap[];
}

export async function renameInAllBuilds(call: Call, rename: Rename): Promise<RenameInBuilds> {
  const edits: WorkspaceEdit[] = [];
  const { starts, gaps } = await startsInAllBuilds(call, rename.target, rename.oldName, async (navigator, target) => {
    const askAt = (place: Target): Promise<WorkspaceEdit> => askForRename(navigator, place, rename.newName);
    const first = await askAt(target);
    const edit =
      (await languageAt(call, target.file)?.wholeRename(navigator, { ...rename, target, askAt }, first)) ?? first;
    edits.push(edit);
    return textEditsOf(edit).map(({ file, range }) => ({ file, position: range.start }));
  });
  return { start: starts[0], edits, gaps };
}

export async function askForRename(
  { client: { session }, signal }: Navigator,
  target: Target,
  newName: string,
): Promise<WorkspaceEdit> {
  session.documents.open(target.file);
  const params = { ...positionParams(target), newName };
  return (await session.request<WorkspaceEdit | null>("textDocument/rename", params, signal)) ?? {};
}

/** `edit` with what only `others` have. All refer to the files as they are now, so added text edits go before any move. */
export function joinEdits(edit: WorkspaceEdit, others: WorkspaceEdit[]): WorkspaceEdit {
  if (others.length === 0) return edit;
  const keyOf = ({ file, range: { start } }: FileTextEdit): string => `${file}:${start.line}:${start.character}`;
  const known = new Set([
    ...textEditsOf(edit).map(keyOf),
    ...stepsOf(edit)
      .filter((step) => "kind" in step)
      .map((step) => JSON.stringify(step)),
  ]);
  const isNew = (key: string): boolean => known.size < known.add(key).size;
  const added = new Map<string, FileTextEdit[]>();
  for (const one of others.flatMap(textEditsOf)) if (isNew(keyOf(one))) append(added, one.file, one);
  const textSteps = [...added].map(
    ([file, edits]): EditStep => ({ textDocument: { uri: toUri(file), version: null }, edits }),
  );
  const moves = others.flatMap(stepsOf).filter((step) => "kind" in step && isNew(JSON.stringify(step)));
  return { documentChanges: [...textSteps, ...stepsOf(edit), ...moves] };
}
