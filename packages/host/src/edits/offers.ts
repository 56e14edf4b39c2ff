import { type ServerClient, ServerError, TsserverDialect, toUri } from "@lsphost/client";
import { messageOf } from "@lsphost/loader";
import type { CodeAction, CodeActionOptions, Command, Diagnostic, Range } from "vscode-languageserver-protocol";
import { TextDocument } from "vscode-languageserver-textdocument";
import { append } from "../languages/language.js";
import { oneLine } from "../render.js";
import { Gaps } from "../results.js";
import { askServer } from "../servers/ask.js";
import { onlyServerErrors } from "../servers/assign.js";
import type { Server } from "../servers/server.js";
import { readOrEmpty } from "../workspace/text.js";
import type { Call } from "../workspace/workspace.js";
import { overlaps, type Selection } from "./selection.js";
import { tsserverActions } from "./tsserver.js";

const FEATURE = "textDocument/codeAction";
const MAX_SUBJECT_CHARACTERS = 30;
const KINDS_IN_ORDER = ["quickfix", "refactor", "source"];
/** These open a web page, run tests or switch a display in gopls. They edit nothing. */
const NOT_EDITS = /^(gopls\.doc|source\.(assembly|doc|freesymbols|splitPackage|test|toggleCompilerOptDetails)$)/;

/** A code action, under a title that no other in its list has. */
export interface Offer {
  title: string;
  action: CodeAction;
  server: Server;
}

/** The code actions of a file's main server and its companions, quick fixes first. */
export async function offersFor(call: Call, selection: Selection): Promise<{ offers: Offer[]; gaps: Gaps }> {
  const gaps = new Gaps(call.workspace);
  const servers = await serversFor(call, selection.file);
  const answers = await Promise.all(
    servers.map((server) => offersOn(call, server, selection, gaps).catch(onlyServerErrors)),
  );
  if (answers.every((answer) => answer instanceof ServerError)) throw answers[0];
  const offers: Offer[] = [];
  for (const answer of answers) {
    if (!(answer instanceof ServerError)) offers.push(...answer);
    else if (answer.kind !== "unsupported") gaps.add(answer.message);
  }
  const rank = ({ action }: Offer): number => KINDS_IN_ORDER.indexOf(action.kind?.split(".")[0] ?? "quickfix");
  offers.sort((a, b) => rank(a) - rank(b));
  return { offers: withDistinctTitles(offers, readOrEmpty(selection.file)), gaps };
}

/** A file's main server, then its companions. */
export async function serversFor(call: Call, file: string): Promise<Server[]> {
  const { router, pool } = call.workspace;
  const { main, companions } = router.route(file, call.env);
  const first = main.length > 0 || companions.length === 0 ? [await pool.mainFor(call, file)] : [];
  return [...first, ...companions.map((placement) => pool.serverAt(placement))];
}

async function offersOn(call: Call, server: Server, selection: Selection, gaps: Gaps): Promise<Offer[]> {
  const { file, range } = selection;
  const { answer, gap } = await askServer(call, server, file, FEATURE, "file", async (client) => {
    const wanted = server.placement.spec.diagnostics === false ? [] : [file];
    const found = (await client.diagnose(wanted, [], Number.POSITIVE_INFINITY, call.signal)).get(file) ?? [];
    if (found instanceof Error) gaps.add(`Quick fixes may be missing: ${messageOf(server.explain(found, client))}`);
    const diagnostics = found instanceof Error ? [] : found;
    const request = (only?: string[]): Promise<CodeAction[]> =>
      requestActions(call, client, selection, within(range, diagnostics), only);
    const { dialect, session } = client;
    const text = session.documents.get(file)?.text ?? "";
    const actions =
      dialect instanceof TsserverDialect
        ? await tsserverActions(call, dialect, selection, text, diagnostics, request)
        : await withSourceActions(client, request);
    return actions
      .filter((action) => canEdit(client, action))
      .map((action) => ({ title: oneLine(action.title, Number.POSITIVE_INFINITY), action, server }));
  });
  if (gap) gaps.add(gap);
  return answer;
}

/** Some servers keep their source actions until they are asked for by kind. */
async function withSourceActions(
  { session }: ServerClient,
  request: (only?: string[]) => Promise<CodeAction[]>,
): Promise<CodeAction[]> {
  const isSource = (kind = ""): boolean => kind.startsWith("source");
  const actions = await request();
  const kinds = session.capabilities.optionsOf<CodeActionOptions>(FEATURE)?.codeActionKinds ?? [];
  if (!kinds.some(isSource) || actions.some(({ kind }) => isSource(kind))) return actions;
  return [...actions, ...(await request(["source"])).filter(({ kind }) => isSource(kind))];
}

async function requestActions(
  { signal }: Call,
  { session }: ServerClient,
  { file, range }: Selection,
  diagnostics: Diagnostic[],
  only: string[] | undefined,
): Promise<CodeAction[]> {
  const params = { textDocument: { uri: toUri(file) }, range, context: { diagnostics, only, triggerKind: 1 } };
  const found = await session.request<(CodeAction | Command)[] | null>(FEATURE, params, signal);
  return (found ?? []).map((one) =>
    typeof one.command === "string" ? { title: one.title, command: one as Command } : (one as CodeAction),
  );
}

function within(range: Range, diagnostics: Diagnostic[]): Diagnostic[] {
  return diagnostics.filter((diagnostic) => overlaps(diagnostic.range, range));
}

/** A command that the server does not list is one that it expects an editor to have. */
function canEdit({ session }: ServerClient, { kind = "", edit, command, data }: CodeAction): boolean {
  if (NOT_EDITS.test(kind)) return false;
  return !command || !!edit || data !== undefined || session.capabilities.hasCommand(command.command);
}

/** Drops repeats. Different actions that share a title get the text that each one fixes added, or else a number. */
function withDistinctTitles(offers: Offer[], text: string): Offer[] {
  const effectOf = ({ title, action: { edit, command, data } }: Offer): string =>
    JSON.stringify([title, edit ?? [command, data]]);
  const distinct = [...new Map(offers.map((offer) => [effectOf(offer), offer])).values()];
  const namesakes = new Map<string, Offer[]>();
  for (const offer of distinct) if (!offer.action.disabled) append(namesakes, offer.title, offer);
  const document = TextDocument.create("", "", 0, text);
  for (const group of [...namesakes.values()].filter(({ length }) => length > 1)) {
    const faults = group.map(({ action }) => action.diagnostics?.[0]);
    const subjects = faults.map((fault) => fault && oneLine(document.getText(fault.range), MAX_SUBJECT_CHARACTERS));
    const areTelling = subjects.every(Boolean) && new Set(subjects).size === group.length;
    for (const [index, offer] of group.entries()) offer.title += ` (${areTelling ? subjects[index] : index + 1})`;
  }
  return distinct;
}
