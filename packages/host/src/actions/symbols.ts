import { LsphostError } from "@lsphost/loader";
import { symbolLine } from "../render.js";
import { byPlace, distinct, ItemMaker, resultOf } from "../results.js";
import { partsOf } from "../symbols/names.js";
import { type Declared, outlineOf } from "../symbols/outline.js";
import { searchSymbols } from "../symbols/search.js";
import type { Item } from "../types.js";
import type { Call } from "../workspace/workspace.js";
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
    const { symbols, gaps, hasAnswer } = await searchSymbols(call, name, path);
    const rank = (item: Item): number => {
      const isInContainer = wanted.length === 1 || item.container?.split(".").at(-1) === wanted.at(-2);
      if (item.name === name) return isInContainer ? 0 : 1;
      return item.name?.toLowerCase().includes(name.toLowerCase()) ? 2 : 3;
    };
    const items = distinct(itemsOf(call, symbols)).sort((a, b) => rank(a) - rank(b) || byPlace(a, b));
    return { ...gaps.verdict(hasAnswer), items };
  },
};

export const symbols: Action = {
  ...workspaceSymbols,
  name: "symbols",
  summary: "The outline of a file",
  positional: ["[path]"],
  example: "src/config.ts",

  async run(call, request) {
    if (request.path === undefined) return workspaceSymbols.run(call, request);
    const { symbols, gap } = await outlineOf(call, call.workspace.locateFile(request.path));
    const query = request.query?.toLowerCase() ?? "";
    return resultOf(
      itemsOf(
        call,
        symbols.filter(({ parts }) => parts.join(".").toLowerCase().includes(query)),
      ),
      gap,
    );
  },
};

function itemsOf(call: Call, declared: Declared[]): Item[] {
  const maker = new ItemMaker(call.workspace);
  return declared.map(({ file, range, parts, kind }) => {
    const item = { ...maker.at(file, range), name: parts.at(-1), kind };
    return parts.length > 1 ? { ...item, container: parts.slice(0, -1).join(".") } : item;
  });
}
