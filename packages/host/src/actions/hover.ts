import { printable } from "@lsphost/base";
import type { Hover } from "vscode-languageserver-protocol";
import { ItemMaker } from "../files/item-maker.js";
import { resultOf } from "../model/gaps.js";
import { positionParams } from "../model/places.js";
import { placeOf } from "../model/render.js";
import { ask } from "../servers/ask.js";
import { resolveTarget, TARGET_INPUTS } from "../symbols/target.js";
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
    const { items, gaps } = await ask(call, target.file, FEATURE, async ({ session }) => {
      const found = await session.request<Hover | null>(FEATURE, positionParams(target), call.signal);
      const parts = [found?.contents ?? []].flat().map((part) => (typeof part === "string" ? part : part.value));
      const text = parts.join("\n\n").trim();
      const range = found?.range ?? { start: target.position, end: target.position };
      return text ? [{ ...new ItemMaker(call.files, call.snapshot).at(target.file, range), text }] : [];
    });
    return resultOf(items, [...(target.gaps ?? []), ...gaps]);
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
