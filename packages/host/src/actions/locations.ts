import type { Feature } from "@lsphost/client";
import { resultOf } from "../model/gaps.js";
import { byPlace, distinct } from "../model/items.js";
import type { Target } from "../model/places.js";
import { locationLine } from "../model/render.js";
import type { Item } from "../model/types.js";
import { type Answer, ask } from "../servers/ask.js";
import type { Call } from "../servers/call.js";
import { locate } from "../symbols/navigator.js";
import { searchProject } from "../symbols/reach.js";
import { resolveTarget, TARGET_INPUTS } from "../symbols/target.js";
import { implementationsOf, type Search, usesOf } from "../symbols/uses.js";
import type { Action } from "./action.js";

type Finder = (call: Call, target: Target) => Promise<Answer<Item>>;

export const definition: Action = locationAction(
  "definition",
  "Where a symbol is defined",
  lookUp("textDocument/definition"),
);

export const typeDefinition: Action = locationAction(
  "type_definition",
  "Where a symbol's type is defined",
  lookUp("textDocument/typeDefinition"),
);

export const references: Action = locationAction(
  "references",
  "Every use of a symbol, and its definition",
  search("textDocument/references", usesOf),
);

export const implementation: Action = locationAction(
  "implementation",
  "What implements an interface or method",
  search("textDocument/implementation", implementationsOf),
);

function lookUp(feature: Feature): Finder {
  return (call, target) => ask(call, target.file, feature, (client) => locate(call, client, feature, target));
}

function search(feature: Feature, find: (search: Search) => Promise<Item[]>): Finder {
  return (call, target) => searchProject(call, target, feature, find);
}

function locationAction(name: string, summary: string, find: Finder): Action {
  return {
    name,
    summary,
    inputs: TARGET_INPUTS,
    positional: ["<target>"],
    example: "src/config.ts:Config.load",
    nothing: `No ${name.replace("_", " ")} found.`,
    render: ({ items }, style) => items.map((item) => locationLine(item, style)),

    async run(call, request) {
      const target = await resolveTarget(call, request);
      const { items, gaps } = await find(call, target);
      return resultOf(distinct(items).sort(byPlace), [...(target.gaps ?? []), ...gaps]);
    },
  };
}
