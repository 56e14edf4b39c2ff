import path from "node:path";
import type { ServerClient } from "@lsphost/client";
import type {
  CallHierarchyIncomingCall,
  CallHierarchyItem,
  CallHierarchyOutgoingCall,
} from "vscode-languageserver-protocol";
import { symbolLine } from "../render.js";
import { byPlace, distinct, ItemMaker, resultOf } from "../results.js";
import { ask } from "../servers/ask.js";
import { targetOf } from "../symbols/locate.js";
import { kindName } from "../symbols/names.js";
import { outlineFrom } from "../symbols/outline.js";
import { searchProject } from "../symbols/reach.js";
import { positionParams, resolveTarget, TARGET_INPUTS, type Target } from "../symbols/target.js";
import { usesOf } from "../symbols/uses.js";
import type { Item } from "../types.js";
import type { Call } from "../workspace/workspace.js";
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
      const { answer, gap } = await (direction === "outgoing"
        ? ask(call, target.file, PREPARE, (client) => hierarchy(call, client, target, direction))
        : searchProject(call, target, PREPARE, async (client, word) => {
            const known = await hierarchy(call, client, target, direction);
            return client.dialect.partOf(target.file)
              ? [...known, ...(await callsAmongUses(call, client, target, word, known))]
              : known;
          }));
      return resultOf(distinct(answer).sort(byPlace), gap);
    },
  };
}

async function hierarchy(call: Call, { session }: ServerClient, target: Target, direction: Direction): Promise<Item[]> {
  const maker = new ItemMaker(call.workspace);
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

/** TypeScript's hierarchy stops at the edge of a project and at `require`, and its references do not. */
async function callsAmongUses(
  call: Call,
  client: ServerClient,
  target: Target,
  word: string,
  known: Item[],
): Promise<Item[]> {
  const covered = new Set(known.map((item) => item.path));
  const isCalled = ({ text, column, endColumn }: Item): boolean =>
    (/^\s*(\?\.|!)?(<.*>)?[(`]/.test(text.slice(endColumn - 1)) && !/\bfunction\W*$/.test(text.slice(0, column - 1))) ||
    text[column - 2] === "<";
  const calls: Item[] = [];
  for (const use of await usesOf(call, client, target, word)) {
    if (covered.has(use.path) || !isCalled(use)) continue;
    const { file, position } = targetOf(call, use);
    const around = (await outlineFrom(call, client, file)).filter(
      ({ extent }) => extent.start.line <= position.line && position.line <= extent.end.line,
    );
    if (around.some(({ range }) => range.start.line === position.line && range.start.character === position.character))
      continue;
    const caller = around.findLast(({ kind }) => ["function", "method", "constructor"].includes(kind)) ?? around[0];
    calls.push({ ...use, name: caller?.parts.at(-1) ?? path.basename(file), kind: caller?.kind ?? "module" });
  }
  return calls;
}
