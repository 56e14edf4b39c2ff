import { ServerError, toUri } from "@lsphost/client";
import type { TextEdit, WorkspaceEdit } from "vscode-languageserver-protocol";
import { filesMentioning } from "../../files/mentions.js";
import { append } from "../../model/collections.js";
import { wordAt } from "../../model/names.js";
import { positionParams, type Target } from "../../model/places.js";
import { textEditsOf } from "../../model/workspace-edit.js";
import type { Navigator, RenameRequest } from "../language.js";
import { isCode } from "./includes.js";
import { macrosIn } from "./macros.js";

/** clangd leaves out a use in the body of a macro. It lists each place where that macro is expanded as a use instead. */
export async function wholeRename(
  navigator: Navigator,
  rename: RenameRequest,
  first: WorkspaceEdit,
): Promise<WorkspaceEdit> {
  const { snapshot } = navigator;
  const code = snapshot.filesWhere(isCode);
  const usingMacros = (name: string) =>
    filesMentioning(snapshot, code, name).flatMap((file) =>
      snapshot
        .derive(file, macrosIn)
        .filter(({ uses }) => uses.has(name))
        .map((macro) => ({ ...macro, file })),
    );
  const holders = usingMacros(rename.oldName);
  if (holders.length === 0) return first;

  const expanded = new Set((await usesOf(navigator, rename)).map((use) => wordOf(navigator, use)));
  const isExpanded = (name: string): boolean => {
    const names = new Set([name]);
    for (const inner of names) for (const outer of usingMacros(inner)) names.add(outer.name);
    return [...names].some((one) => expanded.has(one));
  };
  const places = holders
    .filter(({ name }) => name !== rename.oldName && isExpanded(name))
    .flatMap(({ file, uses }) => (uses.get(rename.oldName) ?? []).map((position) => ({ file, position })));
  return editOf([...textEditsOf(first), ...places.map((place) => editAt(place, rename))]);
}

/**
 * Before release 17, nothing lifts clangd's limit of 50 files. The uses give the same edit, except for a class or its
 * members, whose constructors and overrides are other symbols.
 */
export async function renameDespite(
  navigator: Navigator,
  rename: RenameRequest,
  refusal: unknown,
): Promise<WorkspaceEdit> {
  if (!(refusal instanceof ServerError && /exceeds the max limit/.test(refusal.message))) throw refusal;
  const uses = (await usesOf(navigator, rename)).filter((use) => wordOf(navigator, use) === rename.oldName);
  const { session } = navigator.client;
  const symbols = await session.request<{ usr?: string }[]>(
    "textDocument/symbolInfo",
    positionParams(rename.target),
    navigator.signal,
  );
  const isPlainC = uses.some(({ file }) => file.endsWith(".c"));
  if (!isPlainC && symbols.some(({ usr = "" }) => /@S[TP]?[@>]/.test(usr.replace(/#.*/, "")))) throw refusal;
  return editOf(uses.map((use) => editAt(use, rename)));
}

async function usesOf({ files, locate }: Navigator, { target }: RenameRequest): Promise<Target[]> {
  return (await locate("textDocument/references", target)).map((use) => files.targetOf(use));
}

function wordOf({ snapshot }: Navigator, { file, position }: Target): string {
  return wordAt(snapshot.lines(file)[position.line] ?? "", position.character);
}

function editAt({ file, position: start }: Target, { oldName, newName }: RenameRequest): TextEdit & { file: string } {
  return { file, range: { start, end: { ...start, character: start.character + oldName.length } }, newText: newName };
}

function editOf(edits: (TextEdit & { file: string })[]): WorkspaceEdit {
  const byPlace = new Map(
    edits.map((edit) => [`${edit.file}:${edit.range.start.line}:${edit.range.start.character}`, edit]),
  );
  const changes = new Map<string, TextEdit[]>();
  for (const { file, range, newText } of byPlace.values()) append(changes, toUri(file), { range, newText });
  return { changes: Object.fromEntries(changes) };
}
