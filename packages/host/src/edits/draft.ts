import { isUtf8 } from "node:buffer";
import path from "node:path";
import { entryAt, isUnder, LsphostError } from "@lsphost/base";
import { type ServerClient, toPath } from "@lsphost/client";
import type { CreateFile, DeleteFile, RenameFile, TextEdit, WorkspaceEdit } from "vscode-languageserver-protocol";
import { decodeSource, entriesOf } from "../files/disk.js";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import { append } from "../model/collections.js";
import { BY_HAND, refusal } from "../model/refusal.js";
import { stepsOf } from "../model/workspace-edit.js";
import type { ConcurrentChanges } from "./concurrent-changes.js";
import { type Content, type EditPlan, editablePath, type FileEdit, isSame, readContent } from "./plan.js";
import { applyEntries, type Entry } from "./repeated-entries.js";

const BOM = Buffer.from("\ufeff");
const MAX_EDIT_BYTES = 64 * 1024 * 1024;

/** A server's edits, checked and applied in memory. */
export class Draft {
  /** Files edited on a line with a BOM that the server read for itself. Servers disagree on whether it is a column. */
  readonly filesWithAmbiguousBom: string[] = [];
  /** Files that the server would have changed too, and that an edit must leave alone. */
  readonly skipped: string[] = [];
  private readonly files = new Map<string, FileEdit>();
  private readonly vacated: string[] = [];
  private readonly removed = new Set<string>();
  private bytesRead = 0;

  constructor(
    private readonly workspace: WorkspaceFiles,
    private readonly client: ServerClient,
    private readonly concurrent: ConcurrentChanges,
  ) {}

  /** Adds an edit that refers to the files as the draft has them so far. */
  async add(edit: WorkspaceEdit): Promise<void> {
    await this.concurrent.update();
    // Entries for one file are read together, until a file operation comes between them.
    const waiting = new Map<string, Entry[]>();
    const flush = (): void => {
      for (const [file, entries] of waiting) this.editText(file, entries);
      waiting.clear();
    };
    for (const step of stepsOf(edit)) {
      if ("kind" in step) {
        flush();
        this.operate(step);
        continue;
      }
      const { uri, version } = step.textDocument;
      const file = editablePath(this.workspace, toPath(uri));
      this.concurrent.removePlaceholder(file);
      const open = this.client.session.documents.get(file);
      // Each earlier entry may have taken the file to its next version. gopls gives version 0 to files that are not open.
      const ahead = version && open ? version - open.version : 0;
      if (ahead < 0 || ahead > (waiting.get(file)?.length ?? 0)) throw this.stale(file);
      append(waiting, file, { uri, version, edits: step.edits as TextEdit[] });
    }
    flush();
  }

  /** The new text of each file that has any. */
  get texts(): Map<string, string> {
    const present = [...this.files.values()].flatMap(({ file, after }) => (after ? { file, ...after } : []));
    return new Map(present.map(({ file, bytes }) => [file, decodeSource(bytes)]));
  }

  async finish(): Promise<EditPlan> {
    await this.concurrent.update();
    for (const file of this.files.keys()) if (this.concurrent.hasChanged(file)) throw this.stale(file);
    const changes = [...this.files.values()].filter(({ before, after }) => !isSame(before, after));
    const isMove = ({ from = "", before }: FileEdit): boolean => !before && this.files.get(from)?.after === null;
    for (const change of changes) if (!isMove(change)) change.from = undefined;
    return { changes: changes.sort((a, b) => (a.file < b.file ? -1 : 1)), vacated: this.vacated };
  }

  private editText(file: string, entries: Entry[]): void {
    const edits = entries.flatMap((entry) => entry.edits);
    if (edits.length === 0) return;
    const change = this.changeOf(file);
    const name = this.workspace.display(file);
    // typescript-language-server fills a new file without creating it first.
    const fillsNewFile =
      !this.removed.has(file) && entries[0]?.edits.every(({ range: { end } }) => end.line + end.character === 0);
    if (!change.after && !fillsNewFile)
      throw refusal(`The edit would change ${name}, which does not exist at that point`, BY_HAND);
    const bytes = change.after?.bytes ?? Buffer.alloc(0);
    if (!isUtf8(bytes) || bytes.subarray(0, 4).includes(0))
      throw refusal(`${name} is not UTF-8`, "Save it as UTF-8, and try again.");
    const hasBom = bytes.subarray(0, BOM.length).equals(BOM);
    const isOpen = this.client.session.documents.get(change.from ?? file) !== undefined;
    if (hasBom && !isOpen && edits.some(({ range }) => range.start.line === 0))
      this.filesWithAmbiguousBom.push(change.from ?? file);
    try {
      const text = applyEntries(decodeSource(bytes), entries);
      change.after = { mode: change.after?.mode, bytes: Buffer.from(hasBom ? `\ufeff${text}` : text) };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      if (!this.filesWithAmbiguousBom.includes(file)) throw refusal(`In ${name}, ${error.message}`, BY_HAND);
    }
  }

  private operate(step: CreateFile | RenameFile | DeleteFile): void {
    if (step.kind === "create") {
      this.create(this.operand(step.uri), { bytes: Buffer.alloc(0) }, step.options);
      return;
    }
    if (!["rename", "delete"].includes(step.kind))
      throw refusal(`The edit has an operation that lsphost does not know, "${step.kind}"`, BY_HAND);
    const source = this.operand(step.kind === "rename" ? step.oldUri : step.uri);
    const isFolder = entryAt(source)?.isDirectory() ?? false;
    const files = isFolder ? this.vacate(source) : [source].filter((file) => this.changeOf(file).after);
    const name = this.workspace.display(source);
    if (!isFolder && files.length === 0 && !(step.kind === "delete" && step.options?.ignoreIfNotExists))
      throw refusal(`The edit would ${step.kind} ${name}, which does not exist`, BY_HAND);
    if (step.kind === "delete" && isFolder && files.length > 0 && !step.options?.recursive)
      throw refusal(`The edit would delete ${name}, which is not empty`, BY_HAND);
    for (const change of files.map((file) => this.changeOf(file))) {
      if (step.kind === "rename") {
        const target = path.join(this.operand(step.newUri), path.relative(source, change.file));
        if (target === change.file || !this.create(editablePath(this.workspace, target), change.after, step.options))
          continue;
        this.changeOf(target).from = change.from ?? (change.before ? change.file : undefined);
      }
      change.after = null;
      this.removed.add(change.file);
    }
  }

  /** False if the file is there already, and is to be left alone. */
  private create(file: string, content: Content, { overwrite, ignoreIfExists }: CreateFile["options"] = {}): boolean {
    const change = this.changeOf(file);
    if (change.after && !overwrite) {
      if (ignoreIfExists) return false;
      throw refusal(`The edit would replace ${this.workspace.display(file)}, which exists`, "Move it away first.");
    }
    change.after = content && { bytes: content.bytes, mode: content.mode ?? change.after?.mode };
    return true;
  }

  /** Following a link here would move or delete what it points to. */
  private operand(uri: string): string {
    const file = editablePath(this.workspace, toPath(uri));
    if (!entryAt(toPath(uri))?.isSymbolicLink()) return file;
    throw refusal(`The edit would move or replace the link ${this.workspace.display(toPath(uri))}`, BY_HAND);
  }

  /** Marks a folder for removal, and returns the files that the draft has in it. */
  private vacate(folder: string): string[] {
    const visit = (place: string): void => {
      this.vacated.push(place);
      for (const entry of entriesOf(place)) {
        const inner = path.join(place, entry.name);
        editablePath(this.workspace, inner);
        if (entry.isDirectory()) visit(inner);
        else this.changeOf(inner);
      }
    };
    visit(folder);
    return [...this.files.values()].flatMap(({ file, after }) => (after && isUnder(folder, file) ? file : []));
  }

  private changeOf(file: string): FileEdit {
    const known = this.files.get(file);
    if (known) return known;
    const before = readContent(this.workspace, file);
    const open = this.client.session.documents.get(file);
    if (this.concurrent.hasChanged(file) || (open && open.text !== (before && decodeSource(before.bytes))))
      throw this.stale(file);
    this.bytesRead += before?.bytes.length ?? 0;
    if (this.bytesRead > MAX_EDIT_BYTES)
      throw new LsphostError("limit", `The edit is over the limit of 64 MiB of files. Nothing was changed. ${BY_HAND}`);
    const change = { file, before, after: before };
    this.files.set(file, change);
    return change;
  }

  private stale(file: string): LsphostError {
    return refusal(`${this.workspace.display(file)} has changed since the server saw it`, "Try again.");
  }
}
