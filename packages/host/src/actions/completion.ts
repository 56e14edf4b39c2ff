import { oneLine } from "@lsphost/base";
import { marksEveryListIncomplete } from "@lsphost/client";
import type { CompletionItem, CompletionList } from "vscode-languageserver-protocol";
import { ItemMaker } from "../files/item-maker.js";
import { resultOf } from "../model/gaps.js";
import { positionParams } from "../model/places.js";
import type { Gap } from "../model/types.js";
import { ask } from "../servers/ask.js";
import { lineOf, resolveTarget, TARGET_INPUTS } from "../symbols/target.js";
import type { Action } from "./action.js";

const FEATURE = "textDocument/completion";
const KINDS = `text method function constructor field variable class interface module property unit value enum keyword
  snippet color file reference folder enum_member constant struct event operator type_parameter`.split(/\s+/);
const CUT: Gap = { kind: "capped", detail: "The server cut its list.", remedy: "Ask after more of the name." };

export const completion: Action = {
  name: "completion",
  summary: "The names that can be written at a place",
  inputs: TARGET_INPUTS,
  positional: ["<target>"],
  example: "src/main.ts:12:10",
  nothing: "No completions found.",

  async run(call, request) {
    const target = await resolveTarget(call, request);
    const { file, position } = target;
    const before = lineOf(call, file, position.line + 1).slice(
      Math.max(0, position.character - 200),
      position.character,
    );
    // Servers leave it to the editor to filter by what has been typed.
    const typed = /[\p{L}\p{N}_]*$/u.exec(before)?.[0].toLowerCase() ?? "";
    const place = new ItemMaker(call.files, call.snapshot).at(file, { start: position, end: position });
    let isCut = false;
    const { items, gaps } = await ask(call, file, FEATURE, async ({ session, dialect }) => {
      const found = await session.request<CompletionList | CompletionItem[] | null>(
        FEATURE,
        positionParams(target),
        call.signal,
      );
      isCut = !Array.isArray(found) && !!found?.isIncomplete && !marksEveryListIncomplete(dialect);
      const order = ({ sortText, label }: CompletionItem): string => sortText ?? label;
      return (Array.isArray(found) ? found : (found?.items ?? []))
        .filter(({ filterText, label }) => (filterText ?? label).toLowerCase().includes(typed))
        .sort((a, b) => Number(order(a) > order(b)) - Number(order(a) < order(b)))
        .map(({ label, kind = 1, detail }) => ({
          ...place,
          name: label.trim(),
          kind: KINDS[kind - 1] ?? "text",
          detail: detail || undefined,
        }));
    });
    return resultOf(items, [...(target.gaps ?? []), ...gaps, ...(isCut ? [CUT] : [])]);
  },

  render: ({ items }, style) =>
    items.map(
      ({ kind, name, detail }) => oneLine(`${kind} ${name}`) + (detail ? `  ${style.faint(oneLine(detail))}` : ""),
    ),
};
