import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import { CannotWrite, foldersUpTo, LsphostError, messageOf, StoredFile, withFileLock } from "@lsphost/base";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import { Lock } from "../model/lock.js";
import { refusal } from "../model/refusal.js";
import { refuseOutsiders } from "./boundary.js";
import { type EditPlan, editablePath, type FileEdit, isSame, readContent } from "./plan.js";
import { discard, type Swap, stage, swapBack, swapFor, swapIn } from "./swap.js";
import type { UndoHistory } from "./undo-history.js";

/** A write that has begun. It counts as done from the moment that the history says so. */
interface Journal {
  id: number;
  isUndo: boolean;
  /** False until every waiting file is whole. Before that, none of the user's files has been touched. */
  isStaged: boolean;
  swaps: Swap[];
  createdFolders: string[];
  vacated: string[];
}

/** `named` is the file that the request names. */
export type Purpose = { caller: string; summary: string; named: string } | { undoes: number };

/** Writes all of a plan or none of it, one at a time across every process in the workspace. */
export class Transactions {
  private readonly journal: StoredFile<Journal>;
  private readonly turn = new Lock();

  constructor(
    private readonly workspace: WorkspaceFiles,
    private readonly history: UndoHistory,
    /** Passes a sentence on to the next answer. */
    private readonly notify: (notice: string) => void,
  ) {
    this.journal = new StoredFile<Journal>(path.join(this.history.folder, "journal.json"), 1, () => ({
      id: 0,
      isUndo: false,
      isStaged: false,
      swaps: [],
      createdFolders: [],
      vacated: [],
    }));
  }

  /** Returns the id of the edit that was made or undone. */
  write(plan: EditPlan, purpose: Purpose): Promise<number> {
    return this.locked(async () => {
      await this.endJournal();
      await this.vet(plan, purpose);
      const journal = this.journalFor(plan, purpose);
      try {
        await this.perform(journal, plan.changes, purpose);
      } catch (error) {
        await this.endJournal();
        if (this.isDone(journal)) return journal.id;
        throw error;
      }
      // The edit stands, and the next request tidies up what this cannot.
      await this.endJournal().catch(() => {});
      return journal.id;
    });
  }

  /** Refuses a plan that may not be written. An undo restores only what an edit was allowed to change. */
  async vet(plan: EditPlan, purpose: Purpose): Promise<void> {
    if ("named" in purpose) await refuseOutsiders(this.workspace, plan, purpose.named);
  }

  /** Waits for a write that is under way, and takes back one whose process died. Without either it costs one `access`. */
  async recover(): Promise<void> {
    if (existsSync(this.journal.file)) await this.locked(() => this.endJournal());
  }

  close(): Promise<void> {
    return this.turn.exclusive(async () => {});
  }

  private journalFor({ changes, vacated }: EditPlan, purpose: Purpose): Journal {
    const { root } = this.workspace;
    const isUndo = "undoes" in purpose;
    const id = isUndo ? purpose.undoes : this.history.nextId;
    if (isUndo && !this.history.entries.some((entry) => entry.id === id))
      throw refusal(`Edit ${id} has just been undone`, "See: lsphost undo --list");
    const token = randomBytes(4).toString("hex");
    const swaps = changes.map((change, index) => swapFor(change, `.lsphost-${token}-${index}`));
    const folders = new Set(
      changes.flatMap(({ file, before }) => (before ? [] : foldersUpTo(root, path.dirname(file)))),
    );
    const createdFolders = [...folders].filter((folder) => !existsSync(folder));
    return { id, isUndo, isStaged: false, swaps, createdFolders, vacated };
  }

  private async perform(journal: Journal, changes: FileEdit[], purpose: Purpose): Promise<void> {
    const { id, swaps } = journal;
    for (const change of changes) this.confirmUnchanged(change);
    await this.journal.update((content) => Object.assign(content, journal));
    for (const [index, change] of changes.entries()) await stage(swaps[index] as Swap, change);
    await this.journal.update((content) => Object.assign(content, { isStaged: true }));
    for (const [index, change] of changes.entries()) {
      this.confirmUnchanged(change);
      await swapIn(swaps[index] as Swap);
    }
    // A process that stood still for seconds is taken for dead, and another has then put the files back.
    if (!existsSync(this.journal.file)) throw refusal("The edit was interrupted", "Try again.");
    if ("undoes" in purpose) return this.history.remove(id);
    const createdFolders = journal.createdFolders.map((folder) => this.workspace.display(folder));
    await this.history.add({ id, caller: purpose.caller, summary: purpose.summary, createdFolders }, changes);
  }

  private confirmUnchanged({ file, before }: FileEdit): void {
    const { workspace } = this;
    if (editablePath(workspace, file) === file && isSame(readContent(workspace, file), before)) return;
    throw refusal(`${workspace.display(file)} changed before the edit could be written`, "Try again.");
  }

  /** Ends the write in the journal, if there is one. It needs no room on the disk, and can be cut short at any point. */
  private async endJournal(): Promise<void> {
    if (!existsSync(this.journal.file)) return;
    const journal = this.journal.read();
    const isDone = this.isDone(journal);
    try {
      for (const swap of journal.swaps) {
        if (isDone || !journal.isStaged || (await swapBack(this.workspace, swap))) await discard(swap);
        else this.notify(leftAlone(this.workspace, swap));
      }
      for (const folder of (isDone ? journal.vacated : journal.createdFolders).toSorted().reverse())
        await fs.rmdir(folder).catch(() => {});
      await this.history.prune();
      await fs.unlink(this.journal.file);
    } catch (error) {
      const next = `Remove the cause and try again, or delete ${this.journal.file} to keep the files as they are.`;
      throw new LsphostError("refused", `An unfinished edit cannot be cleared up: ${messageOf(error)}. ${next}`);
    }
  }

  private isDone({ id, isUndo }: Journal): boolean {
    return this.history.entries.some((entry) => entry.id === id) !== isUndo;
  }

  private locked<T>(work: () => Promise<T>): Promise<T> {
    return this.turn
      .exclusive(() => withFileLock(path.join(this.history.folder, "edit"), work))
      .catch((error: unknown) => {
        if (error instanceof CannotWrite) throw refusal(error.problem, error.remedy);
        if (error instanceof LsphostError) throw error;
        throw refusal(`Cannot write: ${messageOf(error)}`, "Check permissions and free space, and try again.");
      });
  }
}

function leftAlone({ display }: WorkspaceFiles, { file, stem, before }: Swap): string {
  const cause = `An unfinished edit was taken back, except in ${display(file)}, which has changed since.`;
  const next =
    before === null
      ? "The edit created it: delete it if you do not want it."
      : `Its text from before the edit is in ${display(stem)}.old: compare the two, then delete that one.`;
  return `${cause} ${next}`;
}
