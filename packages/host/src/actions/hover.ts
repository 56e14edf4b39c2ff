import type { Hover } from "vscode-languageserver-protocol";
import { placeOf, printable } from "../render.js";
import { ItemMaker, resultOf } from "../results.js";
import { ask } from "../servers/ask.js";
import { positionParams, resolveTarget, TARGET_INPUTS } from "../symbols/target.js";
import type { Action } from "./action.js";

const FEATURE = "textDocument/hover";
const MAX_LINES = 60;

export const hover: Action = {
  name: "hover",
  summary: "A symbol's type and documentation",
  inputs: TARGET_INPUTS,
  positional: ["<target>"],
  example: "src/main.ts:12:parse",
  nothing: "Nothing is known about this place.",

  async run(call, request) {
    const target = await resolveTarget(call, request);
    const { answer, gap } = await ask(call, target.file, FEATURE, async ({ session }) => {
      const found = await session.request<Hover | null>(FEATURE, positionParams(target), call.signal);
      const parts = [found?.contents ?? []].flat().map((part) => (typeof part === "string" ? part : part.value));
      const text = parts.join("\n\n").trim();
      const range = found?.range ?? { start: target.position, end: target.position };
      return text ? [{ ...new ItemMaker(call.workspace, () => []).at(target.file, range), text }] : [];
    });
    return resultOf(answer, gap);
  },

  render: ({ items }, style) =>
    items.map((item) => {
      const lines = printable(item.text)
        .split("\n")
        .filter((line) => !/^(```.*|---|\s*)$/.test(line));
      const cut = lines.length > MAX_LINES ? [style.faint(`… ${lines.length - MAX_LINES} more lines`)] : [];
      return `${placeOf(item, style)} ${[...lines.slice(0, MAX_LINES), ...cut].join("\n")}`;
    }),
};
