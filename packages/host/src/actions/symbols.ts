import { LsphostError } from "@lsphost/base";
import { ItemMaker } from "../files/item-maker.js";
import { resultOf } from "../model/gaps.js";
import { byPlace, distinct } from "../model/items.js";
import { partsOf } from "../model/names.js";
import type { Declared } from "../model/places.js";
import { symbolLine } from "../model/render.js";
import type { Item } from "../model/types.js";
import type { Call } from "../servers/call.js";
import { searchByName } from "../symbols/by-name.js";
import { outlineOf } from "../symbols/outline.js";
import type { Action } from "./action.js";

export const workspaceSymbols: Action = {
  name: "workspace_symbols",
  summary: "Symbols across the project, by a part of their name",
  inputs: ["query", "path"],
  positional: ["<query>", "[path]"],
  example: "parse",
  nothing: "No symbols found.",
  render: ({ items }, style) => items.map((item) => symbolLine(item, style)),

  async run(call, { action, query, path }) {
    if (!query?.trim())
      throw new LsphostError(
        "bad_input",
        `${action} needs a query, such as "parse"${action === "symbols" ? ", or a path" : ""}.`,
      );
    const wanted = partsOf(query.trim());
    const name = wanted.at(-1) ?? query;
    const { items: symbols, gaps, hasAnswer } = await searchByName(call, name, { within: path });
    const rank = (item: Item): number => {
      const isInContainer = wanted.length === 1 || item.container?.split(".").at(-1) === wanted.at(-2);
      if (item.name === name) return isInContainer ? 0 : 1;
      return item.name?.toLowerCase().includes(name.toLowerCase()) ? 2 : 3;
    };
    const items = distinct(itemsOf(call, symbols)).sort((a, b) => rank(a) - rank(b) || byPlace(a, b));
    return resultOf(items, gaps, hasAnswer);
  },
};

export const symbols: Action = {
  ...workspaceSymbols,
  name: "symbols",
  summary: "The outline of a file",
  positional: ["[path]"],
  example: "src/config.ts",

  async run(call, request, services) {
    if (request.path === undefined) return workspaceSymbols.run(call, request, services);
    const { items: symbols, gaps } = await outlineOf(call, call.files.locateFile(request.path));
    const query = request.query?.toLowerCase() ?? "";
    return resultOf(
      itemsOf(
        call,
        symbols.filter(({ parts }) => parts.join(".").toLowerCase().includes(query)),
      ),
      gaps,
    );
  },
};

function itemsOf(call: Call, declared: Declared[]): Item[] {
  const maker = new ItemMaker(call.files, call.snapshot);
  return declared.map(({ file, range, parts, kind }) => {
    const item = { ...maker.at(file, range), name: parts.at(-1), kind };
    return parts.length > 1 ? { ...item, container: parts.slice(0, -1).join(".") } : item;
  });
}
