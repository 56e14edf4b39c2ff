import { type ServerClient, ServerError } from "@lsphost/client";
import { Gaps } from "../results.js";
import type { Server } from "../servers/server.js";
import type { EditResult, Request } from "../types.js";
import { Lock } from "../workspace/lock.js";
import type { Call } from "../workspace/workspace.js";
import { aftermathOf } from "./aftermath.js";
import { diffOf, editedFiles } from "./describe.js";
import { Draft } from "./draft.js";
import { type Plan, refusal } from "./files.js";
import { fileLine } from "./report.js";
import { Sightings } from "./sightings.js";
import { type Purpose, Transactions } from "./transactions.js";

const MAX_OPERATIONS_NAMED = 20;

/** How to get an edit from a server. */
interface Proposal {
  /** One line, for the history and for whoever approves it. */
  summary: string;
  /** The file that the request names. */
  file: string;
  server: Server;
  /** Fills the draft. It has the server to itself, and may be run a second time. */
  ask(client: ServerClient, draft: Draft): Promise<void>;
}

/** Edits in one workspace take turns, so that each is worked out from what the last one wrote. */
class EditQueue extends Lock {}

/** Gets an edit from a server, checks it, writes it, and reports what it broke. */
export function runEdit(call: Call, request: Request, propose: () => Promise<Proposal>): Promise<EditResult> {
  const run = async (): Promise<EditResult> => {
    const { plan, summary, file, skipped } = await planOf(call, propose);
    if (!request.allowFileOperations && !request.dryRun) refuseFileOperations(call, plan);
    const result = await carryOut(call, request, plan, summary, { caller: call.caller, summary, named: file });
    const checked = result.applied ? { ...result, ...(await aftermathOf(call, plan.changes)) } : result;
    if (skipped.length === 0) return checked;
    const gaps = new Gaps(call.workspace);
    for (const other of skipped) gaps.add("git ignores it, so it was not changed. Generate it again.", other);
    return {
      ...checked,
      status: "partial",
      reason: [checked.reason ?? [], gaps.verdict(true).reason].flat().join("\n"),
    };
  };
  return request.dryRun ? run() : call.workspace.part(EditQueue).exclusive(run);
}

/** Shows the plan, for a dry run; else writes it, if it is approved. */
export async function carryOut(
  call: Call,
  { action, dryRun }: Request,
  plan: Plan,
  summary: string,
  purpose: Purpose,
): Promise<EditResult> {
  const { workspace, approveEdit, signal } = call;
  const items = editedFiles(workspace, plan.changes);
  const result: EditResult = { status: "complete", items, applied: false, summary };
  if (dryRun || approveEdit) await workspace.part(Transactions).vet(plan, purpose);
  if (dryRun) return { ...result, diff: await diffOf(workspace, plan.changes) };
  if (items.length === 0 && !("undoes" in purpose)) return result;
  if (approveEdit && !(await approveEdit({ action, summary, items, diff: await diffOf(workspace, plan.changes) })))
    throw refusal(`The edit was not approved (${summary})`, "A dry run shows its diff.");
  signal?.throwIfAborted();
  return { ...result, applied: true, id: await workspace.part(Transactions).write(plan, purpose) };
}

async function planOf(
  call: Call,
  propose: () => Promise<Proposal>,
): Promise<{ plan: Plan; summary: string; file: string; skipped: string[] }> {
  const sightings = new Sightings(call.workspace);
  try {
    await sightings.start();
    const { server, summary, file, ask } = await propose();
    const draftOn = async (client: ServerClient): Promise<Draft> => {
      const draft = new Draft(call.workspace, client, sightings);
      await ask(client, draft).catch((error: unknown) => {
        throw error instanceof TypeError ? new ServerError("rejected", "sent a malformed edit") : error;
      });
      return draft;
    };
    const work = async (client: ServerClient): Promise<Draft> => {
      const draft = await draftOn(client);
      for (const file of draft.doubtful) client.session.documents.open(file);
      return draft.doubtful.length > 0 ? draftOn(client) : draft;
    };
    const draft = await server.use(call, work, "exclusive");
    if (draft.doubtful.length > 0) throw refusal(`${server.name} gave a different edit each time`, "Try again.");
    return { plan: await draft.finish(), summary, file, skipped: draft.skipped };
  } finally {
    sightings.close();
  }
}

function refuseFileOperations({ workspace }: Call, { changes }: Plan): void {
  const operations = editedFiles(workspace, changes).filter(({ kind }) => kind !== "modified");
  if (operations.length === 0) return;
  const named = operations.slice(0, MAX_OPERATIONS_NAMED).map((item) => fileLine(item));
  if (operations.length > named.length) named.push(`${operations.length - named.length} more`);
  throw refusal(
    `The edit would create, rename or delete files (${named.join("; ")})`,
    "To permit that, set allowFileOperations (--allow-file-operations).",
  );
}
