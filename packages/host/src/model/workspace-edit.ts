import { toPath, toUri } from "@lsphost/client";
import type { TextEdit, WorkspaceEdit } from "vscode-languageserver-protocol";
import { append } from "./collections.js";

export type EditStep = NonNullable<WorkspaceEdit["documentChanges"]>[number];

export type FileTextEdit = TextEdit & { file: string };

/** An edit in one form. Where a server sends both, the protocol prefers `documentChanges`. */
export function stepsOf({ documentChanges, changes }: WorkspaceEdit): EditStep[] {
  if (documentChanges?.length) return documentChanges;
  return Object.entries(changes ?? {}).map(([uri, edits]) => ({ textDocument: { uri, version: null }, edits }));
}

export function textEditsOf(edit: WorkspaceEdit): FileTextEdit[] {
  return stepsOf(edit).flatMap((step) =>
    "kind" in step ? [] : step.edits.map((one) => ({ ...(one as TextEdit), file: toPath(step.textDocument.uri) })),
  );
}

export function hasFileOperations(edit: WorkspaceEdit): boolean {
  return stepsOf(edit).some((step) => "kind" in step);
}

/** The edits must all refer to the files as they are now. */
export function workspaceEditOf(edits: FileTextEdit[]): WorkspaceEdit {
  const changes = new Map<string, TextEdit[]>();
  for (const { file, ...edit } of edits) append(changes, toUri(file), edit);
  return { changes: Object.fromEntries(changes) };
}
