import { LsphostError, oneLine } from "@lsphost/base";
import { ServerError } from "@lsphost/client";
import type { CodeAction, CodeActionOptions } from "vscode-languageserver-protocol";
import { runCommand } from "../edits/commands.js";
import { type Offer, offersFor } from "../edits/offers.js";
import { rehearse } from "../edits/rehearsal.js";
import { resolveSelection, SELECTION_INPUTS } from "../edits/selection.js";
import { ItemMaker } from "../files/item-maker.js";
import { writtenDuring } from "../files/written-during.js";
import { resultOf, Unavailable } from "../model/gaps.js";
import { placeOf } from "../model/render.js";
import type { CodeActionItem, EditResult, Gap, Result } from "../model/types.js";
import type { Action } from "./action.js";
import { EDITING } from "./editing.js";

const MAX_CHOICES_LISTED = 40;

export const codeActions: Action<Result<CodeActionItem>> = {
  name: "code_actions",
  summary: "Quick fixes and refactorings for a line or symbol",
  inputs: SELECTION_INPUTS,
  positional: ["<target>"],
  example: "src/main.ts:12",
  nothing: "No code actions here.",
  render: ({ items }, style) => items.map((item) => `${placeOf(item, style)} ${oneLine(item.kind)}: ${item.title}`),

  async run(call, request) {
    const selection = await resolveSelection(call, request);
    const { items: offers, gaps } = await offersFor(call, selection);
    const maker = new ItemMaker(call.files, call.snapshot);
    const items = offers
      .filter(({ action }) => !action.disabled)
      .map(({ title, action, server }) => ({
        ...maker.at(selection.file, action.diagnostics?.[0]?.range ?? selection.range),
        title,
        kind: action.kind || "action",
        source: server.name,
      }));
    return resultOf(items, gaps);
  },
};

export const applyCodeAction: Action<EditResult> = {
  name: "apply_code_action",
  summary: "Apply a code action by its title",
  inputs: [...SELECTION_INPUTS, "title", "dryRun", "allowFileOperations"],
  positional: ["<target>", "<title>"],
  example: 'src/main.ts:12 "Add import"',
  ...EDITING,

  run: (queued, request, { editor }) =>
    editor.edit(queued, request, async (call) => {
      if (request.title === undefined)
        throw new LsphostError("bad_input", "apply_code_action needs a title. code_actions lists them.");
      const selection = await resolveSelection(call, request);
      const { items: offers, gaps } = await offersFor(call, selection);
      const { title, action, server } = choose(offers, request.title, gaps);
      const writtenByServer: string[] = [];
      return {
        writtenByServer,
        summary: title,
        file: selection.file,
        server,
        async ask(client, draft) {
          const { session } = client;
          await client.prepare(selection.file, "file", call.signal);
          const { resolveProvider } =
            session.capabilities.optionsOf<CodeActionOptions>("textDocument/codeAction", selection.file) ?? {};
          const needsResolving = resolveProvider && !action.edit && (action.data !== undefined || !action.command);
          const { edit, command } = needsResolving
            ? await session.request<CodeAction>("codeAction/resolve", action, call.signal)
            : action;
          if (edit) await draft.add(edit);
          if (!command || !session.capabilities.hasCommand(command.command)) {
            if (edit) return;
            throw new ServerError("rejected", `gave no edit for "${title}"`);
          }
          const mayWrite = !client.dialect.onlyAsksForEdits(command.command);
          if (request.dryRun && mayWrite) await rehearse(call, server, selection.file, command);
          const written = await writtenDuring(call.files.tree, () => runCommand(call, client, draft, command));
          if (mayWrite) writtenByServer.push(...written);
        },
      };
    }),
};

/** The whole title wins; otherwise a part of it will do, in any case, if only one title has it. */
function choose(offers: Offer[], wanted: string, gaps: Gap[]): Offer {
  const usable = offers.filter(({ action }) => !action.disabled);
  const exact = usable.find(({ title }) => title === wanted);
  if (exact) return exact;
  const reason = offers.find(({ title }) => title === wanted)?.action.disabled?.reason;
  if (reason !== undefined) throw new LsphostError("refused", `"${wanted}" cannot be applied here: ${oneLine(reason)}`);
  if (gaps.length > 0) throw new Unavailable(gaps, { lead: `"${wanted}" was not found, but the list is incomplete.` });

  const matches = usable.filter(({ title }) => title.toLowerCase().includes(wanted.toLowerCase()));
  if (matches.length === 1) return matches[0] as Offer;
  if (matches.length > 1)
    throw new LsphostError("ambiguous", `"${wanted}" is in ${matches.length} titles. ${choices(matches)}`);
  const next = usable.length > 0 ? choices(usable) : "There are none; try another line or a range.";
  throw new LsphostError("not_found", `No code action here is called "${wanted}". ${next}`);
}

function choices(offers: Offer[]): string {
  const titles = offers.slice(0, MAX_CHOICES_LISTED).map(({ title }) => title);
  const more = offers.length > titles.length ? [`… ${offers.length - titles.length} more; see code_actions`] : [];
  return ["Choose from:", ...titles, ...more].join("\n");
}
