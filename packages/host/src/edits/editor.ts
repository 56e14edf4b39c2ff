import { type ServerClient, ServerError } from "@lsphost/client";
import { resultOf, verdictOf } from "../model/gaps.js";
import { Lock } from "../model/lock.js";
import { refusal } from "../model/refusal.js";
import type { EditResult, Gap, Request } from "../model/types.js";
import { type Call, withFreshSnapshot } from "../servers/call.js";
import type { Server } from "../servers/server.js";
import type { CheckAfterEdit } from "./check-after-edit.js";
import { ConcurrentChanges } from "./concurrent-changes.js";
import { diffOf, editedFiles } from "./describe.js";
import { Draft } from "./draft.js";
import type { EditPlan } from "./plan.js";
import { fileLine } from "./report.js";
import { notesOnHardLinks, notesOnServerWrites, withNotes } from "./side-effects.js";
import type { Purpose, Transactions } from "./transactions.js";

const MAX_OPERATIONS_NAMED = 20;

const LEFT_UNCHANGED: Gap = {
  kind: "not_followed",
  detail: "git ignores it, so it was not changed.",
  remedy: "Generate it again.",
};

/** How to get an edit from a server. */
export interface Proposal {
  /** One line, for the history and for whoever approves it. */
  summary: string;
  /** The file that the request names. */
  file: string;
  server: Server;
  /** The files that changed while a command of the server's ran. `ask` adds to it. */
  writtenByServer?: string[];
  /** Fills the draft. It has the server to itself, and may be run a second time. */
  ask(client: ServerClient, draft: Draft): Promise<void>;
}

/** The call that it gets has the files as they are when the edit's turn has come. */
type Propose = (call: Call) => Promise<Proposal>;

/** Makes the edits of one workspace. */
export class Editor {
  /** Edits take turns, so that each is worked out from what the last one wrote. */
  private readonly turn = new Lock();
  /** An edit can hold one server while it asks another, so even dry runs are worked out one at a time. */
  private readonly drafting = new Lock();

  constructor(
    private readonly transactions: Transactions,
    private readonly checkAfterEdit: CheckAfterEdit,
  ) {}

  /** Gets an edit from a server, checks it, writes it, and reports what it broke. */
  edit(call: Call, request: Request, propose: Propose): Promise<EditResult> {
    const run = async (): Promise<EditResult> => {
      const {
        proposal: { summary, file, writtenByServer = [] },
        plan,
        skipped,
      } = await this.drafting.exclusive(() => workOut(call, propose));
      if (!request.allowFileOperations && !request.dryRun) refuseFileOperations(call, plan);
      const outcome = await this.carryOut(call, request, plan, summary, { caller: call.caller, summary, named: file });
      const result = withNotes(outcome, notesOnServerWrites(call, writtenByServer));
      const unchanged = skipped.length > 0 ? [{ ...LEFT_UNCHANGED, paths: skipped.map(call.files.display) }] : [];
      if (!result.applied) return { ...result, ...verdictOf(unchanged) };
      const { gaps, ...findings } = await this.checkAfterEdit.run(call, plan.changes);
      return {
        ...result,
        ...findings,
        ...verdictOf([...unchanged, ...gaps], true, "The edit was applied, but not fully checked."),
      };
    };
    return request.dryRun ? run() : this.turn.exclusive(run);
  }

  /** Shows the plan, for a dry run; else writes it, if it is approved. */
  async carryOut(
    call: Call,
    { action, dryRun }: Request,
    plan: EditPlan,
    summary: string,
    purpose: Purpose,
  ): Promise<EditResult> {
    const { files, approveEdit, signal } = call;
    const items = editedFiles(files, plan.changes);
    const result = withNotes({ ...resultOf(items), applied: false, summary }, notesOnHardLinks(call, plan, dryRun));
    if (dryRun || approveEdit) await this.transactions.vet(plan, purpose);
    if (dryRun) return { ...result, diff: await diffOf(files, plan.changes) };
    if (items.length === 0 && !("undoes" in purpose)) return result;
    if (approveEdit && !(await approveEdit({ action, summary, items, diff: await diffOf(files, plan.changes) })))
      throw refusal(`The edit was not approved (${summary})`, "A dry run shows its diff.");
    signal?.throwIfAborted();
    return { ...result, applied: true, id: await this.transactions.write(plan, purpose) };
  }
}

async function workOut(
  call: Call,
  propose: Propose,
): Promise<{ proposal: Proposal; plan: EditPlan; skipped: string[] }> {
  const concurrent = new ConcurrentChanges(call.files);
  try {
    await concurrent.start();
    const proposal = await propose(withFreshSnapshot(call));
    const draftOn = async (client: ServerClient): Promise<Draft> => {
      const draft = new Draft(call.files, client, concurrent);
      await proposal.ask(client, draft).catch((error: unknown) => {
        throw error instanceof TypeError ? new ServerError("rejected", "sent a malformed edit") : error;
      });
      return draft;
    };
    const work = async (client: ServerClient): Promise<Draft> => {
      const draft = await draftOn(client);
      for (const file of draft.filesWithAmbiguousBom) client.session.documents.open(file);
      return draft.filesWithAmbiguousBom.length > 0 ? draftOn(client) : draft;
    };
    const draft = await proposal.server.use(call, work, "exclusive");
    if (draft.filesWithAmbiguousBom.length > 0)
      throw refusal(`${proposal.server.name} gave a different edit each time`, "Try again.");
    return { proposal, plan: await draft.finish(), skipped: draft.skipped };
  } finally {
    concurrent.close();
  }
}

function refuseFileOperations({ files }: Call, { changes }: EditPlan): void {
  const operations = editedFiles(files, changes).filter(({ kind }) => kind !== "modified");
  if (operations.length === 0) return;
  const named = operations.slice(0, MAX_OPERATIONS_NAMED).map((item) => fileLine(item));
  if (operations.length > named.length) named.push(`${operations.length - named.length} more`);
  throw refusal(
    `The edit would create, rename or delete files (${named.join("; ")})`,
    "To permit that, set allowFileOperations (--allow-file-operations).",
  );
}
