import { type ServerClient, toPath, toUri } from "@lsphost/client";
import type { Location, LocationLink, Position, Range, TextEdit, WorkspaceEdit } from "vscode-languageserver-protocol";
import { TextDocument } from "vscode-languageserver-textdocument";
import { straysAmong } from "../symbols/copies.js";
import { locate, targetOf } from "../symbols/locate.js";
import { occurrencesIn } from "../symbols/names.js";
import { lineOf, positionParams, type Target } from "../symbols/target.js";
import { readOrEmpty, splitLines } from "../workspace/text.js";
import type { Call } from "../workspace/workspace.js";
import { stepsOf } from "./draft.js";
import { refusal } from "./files.js";

const IMPORT_PATH = /(?:\b(?:from|import|require|module)\s*(?:\(\s*)?["'`]|["'`](?=\.\.?\/))([^"'`\n]+)["'`]/g;

type Placed = TextEdit & { file: string };

/** One rename, on a server whose index is complete. */
export class Renaming {
  private readonly lines = new Map<string, string[]>();

  constructor(
    private readonly call: Call,
    private readonly client: ServerClient,
    private readonly oldName: string,
    private readonly newName: string,
  ) {}

  /**
   * TypeScript stops at an import or a re-export, and keeps the old name alive there with `as`. A rename across the
   * project starts from the declaration and goes on through each of those.
   */
  async editFor(target: Target): Promise<WorkspaceEdit> {
    const { oldName, newName } = this;
    const [importAlias, exportAlias] = [`${oldName} as ${newName}`, `${newName} as ${oldName}`];
    const first = await this.ask(target);
    this.refuseImportPath(first, target);
    this.refuseOtherName(first, target);
    const has = (text: string): boolean => textEditsOf(first).some(({ newText }) => newText === text);
    const start = has(importAlias) ? await this.declarationOf(target) : has(exportAlias) ? target : undefined;
    if (!start) return first;

    const edits = new Map<string, Placed>();
    const queue = [start];
    for (const place of queue) {
      for (const edit of textEditsOf(place === target ? first : await this.ask(place))) {
        const { file, range, newText } = edit;
        const key = `${range.start.line}:${range.start.character}:${file}`;
        if (edits.has(key)) continue;
        if (newText === exportAlias) queue.push({ file, position: range.start });
        edits.set(key, newText === exportAlias ? { ...edit, newText: newName } : edit);
      }
    }
    const all = [...edits.values()];
    if (!all.some(({ file, range }) => file === target.file && holds(range, target.position))) return first;
    return {
      documentChanges: all.map(({ file, ...edit }) => ({
        textDocument: { uri: toUri(file), version: null },
        edits: [edit],
      })),
    };
  }

  /** Leaves copies and generated files out of the edit, unless one of them declares the name. */
  async withoutStrays(edit: WorkspaceEdit, target: Target): Promise<{ edit: WorkspaceEdit; skipped: string[] }> {
    const edited = textEditsOf(edit).map(({ file }) => file);
    const { copies, generated } = await straysAmong(this.call.workspace, target.file, edited);
    const isStray = (file: string): boolean => copies.has(file) || generated.has(file);
    if (!edited.some(isStray)) return { edit, skipped: [] };
    const declarations = await locate(this.call, this.client, "textDocument/definition", target);
    // The transaction refuses the whole of it, and names the file.
    if (declarations.some((item) => isStray(targetOf(this.call, item).file))) return { edit, skipped: [] };
    const documentChanges = stepsOf(edit).filter((step) => "kind" in step || !isStray(toPath(step.textDocument.uri)));
    return { edit: { documentChanges }, skipped: [...generated] };
  }

  /** An index that is out of date, or a server that counts lines in its own way, would have other text overwritten. */
  refuseMisplaced(edit: WorkspaceEdit): void {
    for (const { file, range, newText } of textEditsOf(edit)) {
      const { start, end } = range;
      const isWholeName = newText === this.newName && end.character - start.character === this.oldName.length;
      if (!isWholeName || start.line !== end.line || this.readsOldName(file, range)) continue;
      const place = `${this.call.workspace.display(file)}:${start.line + 1}:${start.character + 1}`;
      throw refusal(`The server would rename "${this.oldName}" at ${place}, where it is not`, "Try: lsphost restart");
    }
  }

  /** TypeScript rewrites the path as if it were a name, and leaves the file where it is. */
  private refuseImportPath(edit: WorkspaceEdit, { file, position }: Target): void {
    if (stepsOf(edit).some((step) => "kind" in step)) return;
    const text = readOrEmpty(file);
    const document = TextDocument.create("", "", 0, text);
    const offset = document.offsetAt(position);
    for (const { 0: statement, 1: specifier = "", index } of text.matchAll(IMPORT_PATH)) {
      const end = index + statement.length;
      const start = end - specifier.length - 1;
      const isRewritten = ({ file: edited, range }: Placed): boolean =>
        edited === file && document.offsetAt(range.start) < end && document.offsetAt(range.end) > start;
      if (offset < start - 1 || offset > end || !textEditsOf(edit).some(isRewritten)) continue;
      throw refusal(`"${specifier}" is the path of an import, not a name`, "Move the file, and mend its imports.");
    }
  }

  /** TypeScript takes a keyword, such as `export`, for the name that follows it. */
  private refuseOtherName(edit: WorkspaceEdit, { file, position: { line, character } }: Target): void {
    const onLine = textEditsOf(edit).filter((one) => one.file === file && one.range.start.line === line);
    const { length } = this.oldName;
    const wordStart = occurrencesIn(lineOf(this.call, file, line + 1), this.oldName).findLast((at) => at <= character);
    const wordEnd = wordStart === undefined ? character : wordStart + length;
    const [next] = onLine.map(({ range }) => range.start.character).sort((a, b) => a - b);
    if (next === undefined || next <= wordEnd) return;
    const place = `${this.call.workspace.display(file)}:${line + 1}`;
    throw refusal(
      `There is no name to rename at ${place}:${character + 1}`,
      `The next one is at ${place}:${next + 1}.`,
    );
  }

  private async ask(target: Target): Promise<WorkspaceEdit> {
    this.client.session.documents.open(target.file);
    const params = { ...positionParams(target), newName: this.newName };
    return (
      (await this.client.session.request<WorkspaceEdit | null>("textDocument/rename", params, this.call.signal)) ?? {}
    );
  }

  /** Where the project itself declares the name. A name from a package can only be given an alias. */
  private async declarationOf(target: Target): Promise<Target | undefined> {
    const { workspace, signal } = this.call;
    type Found = Location | (Location | LocationLink)[] | null;
    const found = await this.client.session.request<Found>("textDocument/definition", positionParams(target), signal);
    for (const place of [found ?? []].flat()) {
      const [uri, range] =
        "targetUri" in place ? [place.targetUri, place.targetSelectionRange] : [place.uri, place.range];
      const file = toPath(uri);
      if (workspace.tree.kindOf(file) === "file" && this.readsOldName(file, range))
        return { file, position: range.start };
    }
    return undefined;
  }

  private readsOldName(file: string, { start, end }: Range): boolean {
    if (!this.lines.has(file)) this.lines.set(file, splitLines(readOrEmpty(file)));
    const text = this.lines.get(file)?.[start.line]?.slice(start.character, end.character);
    // Some languages ignore case.
    return text?.toLowerCase() === this.oldName.toLowerCase();
  }
}

function textEditsOf(edit: WorkspaceEdit): Placed[] {
  return stepsOf(edit).flatMap((step) =>
    "kind" in step ? [] : step.edits.map((one) => ({ ...(one as TextEdit), file: toPath(step.textDocument.uri) })),
  );
}

function holds({ start, end }: Range, { line, character }: Position): boolean {
  return start.line === line && start.character <= character && character <= end.character;
}
