import type {
  CallHierarchyIncomingCall,
  CallHierarchyItem,
  CallHierarchyOutgoingCall,
  Range,
} from "vscode-languageserver-protocol";
import { symbolLine } from "../render.js";
import { byPlace, distinct, ItemMaker, resultOf } from "../results.js";
import { ask } from "../servers/ask.js";
import { kindName } from "../symbols/names.js";
import { positionParams, resolveTarget, TARGET_INPUTS } from "../symbols/target.js";
import type { Action } from "./action.js";

const PREPARE = "textDocument/prepareCallHierarchy";

export const incomingCalls: Action = callsAction("incoming", "Each call of a function, with the caller's name");

export const outgoingCalls: Action = callsAction("outgoing", "The functions that a function calls");

function callsAction(direction: "incoming" | "outgoing", summary: string): Action {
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
      const maker = new ItemMaker(call.workspace);
      const scope = direction === "incoming" ? "project" : "file";
      const { answer, gap } = await ask(call, target.file, PREPARE, scope, async ({ session }) => {
        const subjects = await session.request<CallHierarchyItem[] | null>(
          PREPARE,
          positionParams(target),
          call.signal,
        );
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
            const ranges: Range[] =
              "from" in found && found.fromRanges.length > 0 ? found.fromRanges : [other.selectionRange];
            return ranges.map((range) => ({
              ...maker.at(maker.fileOf(other.uri), range),
              name: other.name,
              kind: kindName(other.kind),
            }));
          });
      });
      return resultOf(distinct(answer).sort(byPlace), gap);
    },
  };
}
