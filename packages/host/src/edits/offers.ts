import { oneLine } from "@lsphost/base";
import { type Diagnosis, type ServerClient, toUri } from "@lsphost/client";
import type { CodeAction, CodeActionOptions, Command, Diagnostic, Range } from "vscode-languageserver-protocol";
import { TextDocument } from "vscode-languageserver-textdocument";
import { append } from "../model/collections.js";
import { onlyUnavailable, Unavailable } from "../model/gaps.js";
import { overlaps, type Selection } from "../model/places.js";
import type { Gap } from "../model/types.js";
import { type Answer, askServer } from "../servers/ask.js";
import { serversFor } from "../servers/assign.js";
import type { Call } from "../servers/call.js";
import { diagnosisFailure } from "../servers/diagnose.js";
import type { Server } from "../servers/server.js";
import { navigatorOf } from "../symbols/navigator.js";

const FEATURE = "textDocument/codeAction";
const MAX_SUBJECT_CHARACTERS = 30;
const KINDS_IN_ORDER = ["quickfix", "refactor", "source"];

/** A code action, under a title that no other in its list has. */
export interface Offer {
  title: string;
  action: CodeAction;
  server: Server;
}

/** The code actions of a file's main server and its companions, quick fixes first. */
export async function offersFor(call: Call, selection: Selection): Promise<Answer<Offer>> {
  const servers = await serversFor(call, selection.file);
  const answers = await Promise.all(servers.map((server) => offersOn(call, server, selection).catch(onlyUnavailable)));
  if (answers.every((answer) => answer instanceof Unavailable)) throw answers[0];
  const rank = ({ action }: Offer): number => KINDS_IN_ORDER.indexOf(action.kind?.split(".")[0] ?? "quickfix");
  const offers = answers.flatMap((answer) => ("items" in answer ? answer.items : [])).sort((a, b) => rank(a) - rank(b));
  const gaps = answers.flatMap((answer) => answer.gaps).filter(({ kind }) => kind !== "unsupported");
  return { items: withDistinctTitles(offers, call.snapshot.textOrEmpty(selection.file)), gaps };
}

async function offersOn(call: Call, server: Server, selection: Selection): Promise<Answer<Offer>> {
  const { file, range } = selection;
  let undiagnosed: Gap[] = [];
  const { items, gaps } = await askServer(call, server, { file, feature: FEATURE, scope: "file" }, async (client) => {
    const found = await diagnosticsOf(call, server, client, file);
    undiagnosed = Array.isArray(found)
      ? []
      : found.gaps.map((gap) => ({ ...gap, detail: `Quick fixes may be missing: ${gap.detail}` }));
    const diagnostics = Array.isArray(found) ? found : [];
    const ask = (kinds?: string[]): Promise<CodeAction[]> =>
      requestActions(call, client, selection, within(range, diagnostics), kinds);
    const navigator = navigatorOf(call, server, client);
    const actions =
      (await server.placement.language.codeActions(navigator, { selection, diagnostics, ask })) ??
      (await withSourceActions(client, ask));
    return actions
      .filter((action) => canEdit(client, action))
      .map((action) => ({ title: oneLine(action.title, Number.POSITIVE_INFINITY), action, server }));
  });
  return { items, gaps: [...undiagnosed, ...gaps] };
}

async function diagnosticsOf(
  call: Call,
  server: Server,
  client: ServerClient,
  file: string,
): Promise<Diagnostic[] | Unavailable> {
  const wanted = server.placement.spec.diagnostics === false ? [] : [file];
  const { value } = await client.diagnose(wanted, [], Number.POSITIVE_INFINITY, call.signal).next();
  const [, outcome = []] = (value ?? []) as Partial<Diagnosis>;
  return outcome instanceof Error ? diagnosisFailure(server, client, outcome) : outcome;
}

/** Some servers keep their source actions until they are asked for by kind. */
async function withSourceActions(
  { session }: ServerClient,
  request: (only?: string[]) => Promise<CodeAction[]>,
): Promise<CodeAction[]> {
  const isSource = (kind = ""): boolean => kind.startsWith("source");
  const actions = await request();
  const providers = session.capabilities.providersOf<CodeActionOptions>(FEATURE);
  const kinds = providers.flatMap(({ codeActionKinds = [] }) => codeActionKinds);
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
function canEdit({ session, dialect }: ServerClient, { kind = "", edit, command, data }: CodeAction): boolean {
  if (!dialect.editsCode(kind)) return false;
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
