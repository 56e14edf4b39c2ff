import type { ServerClient } from "@lsphost/client";
import type {
  CallHierarchyIncomingCall,
  CallHierarchyItem,
  CallHierarchyOutgoingCall,
} from "vscode-languageserver-protocol";
import { ItemMaker } from "../files/item-maker.js";
import { resultOf } from "../model/gaps.js";
import { byPlace, distinct } from "../model/items.js";
import { kindName } from "../model/names.js";
import { positionParams, type Target } from "../model/places.js";
import { symbolLine } from "../model/render.js";
import type { Item } from "../model/types.js";
import { ask } from "../servers/ask.js";
import type { Call } from "../servers/call.js";
import { searchProject } from "../symbols/reach.js";
import { resolveTarget, TARGET_INPUTS } from "../symbols/target.js";
import { type Search, usesOf } from "../symbols/uses.js";
import type { Action } from "./action.js";

const PREPARE = "textDocument/prepareCallHierarchy";

type Direction = "incoming" | "outgoing";

export const incomingCalls: Action = callsAction("incoming", "Each call of a function, with the caller's name");

export const outgoingCalls: Action = callsAction("outgoing", "The functions that a function calls");

function callsAction(direction: Direction, summary: string): Action {
  return {
    name: `${direction}_calls`,
    summary,
    inputs: TARGET_INPUTS,
    positional: ["<target>"],
    example: "src/config.ts:Config.load",
    nothing: `No ${direction} calls found.`,
    render: ({ items }, style) => items.map((item) => symbolLine(item, style)),

    async run(call, request) {
      const target = await resolveTarget(call, request);
      const { items, gaps } = await (direction === "outgoing"
        ? ask(call, target.file, PREPARE, (client) => hierarchy(call, client, target, direction))
        : searchProject(call, target, PREPARE, (search) => callers(call, search)));
      return resultOf(distinct(items).sort(byPlace), [...(target.gaps ?? []), ...gaps]);
    },
  };
}

async function callers(call: Call, search: Search): Promise<Item[]> {
  const { navigator, language, target } = search;
  const known = await hierarchy(call, navigator.client, target, "incoming");
  return language.moreCalls ? [...known, ...(await language.moreCalls(navigator, await usesOf(search), known))] : known;
}

async function hierarchy(call: Call, { session }: ServerClient, target: Target, direction: Direction): Promise<Item[]> {
  const maker = new ItemMaker(call.files, call.snapshot);
  const subjects = await session.request<CallHierarchyItem[] | null>(PREPARE, positionParams(target), call.signal);
  const calls = await Promise.all(
    (subjects ?? []).map((item) =>
      session.request<(CallHierarchyIncomingCall | CallHierarchyOutgoingCall)[] | null>(
        `callHierarchy/${direction}Calls`,
        { item },
        call.signal,
      ),
    ),
  );
  return calls
    .flatMap((found) => found ?? [])
    .flatMap((found) => {
      const other = "from" in found ? found.from : found.to;
      const ranges = "from" in found && found.fromRanges.length > 0 ? found.fromRanges : [other.selectionRange];
      return ranges.map((range) => ({
        ...maker.at(maker.fileOf(other.uri), range),
        name: other.name,
        kind: kindName(other.kind),
      }));
    });
}
