import type { Feature } from "@lsphost/client";
import { locationLine } from "../render.js";
import { byPlace, distinct, resultOf } from "../results.js";
import { type Answer, ask } from "../servers/ask.js";
import { locate } from "../symbols/locate.js";
import { searchProject } from "../symbols/reach.js";
import { resolveTarget, TARGET_INPUTS, type Target } from "../symbols/target.js";
import { implementationsOf, usesOf } from "../symbols/uses.js";
import type { Item } from "../types.js";
import type { Call } from "../workspace/workspace.js";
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

function search(feature: Feature, find: typeof usesOf): Finder {
  return (call, target) => searchProject(call, target, feature, (client, word) => find(call, client, target, word));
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
      const { answer, gap } = await find(call, await resolveTarget(call, request));
      return resultOf(distinct(answer).sort(byPlace), gap);
    },
  };
}
