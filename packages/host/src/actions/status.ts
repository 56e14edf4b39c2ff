import { oneLine } from "@lsphost/base";
import { resultOf } from "../model/gaps.js";
import type { Result, ServerStatus } from "../model/types.js";
import { serverStatuses } from "../servers/status.js";
import type { Action } from "./action.js";

export const status: Action<Result<ServerStatus>> = {
  name: "status",
  summary: "The servers and their states",
  inputs: [],
  positional: [],
  example: "",
  servers: "lists",
  nothing: "No server applies to this workspace. See: lsphost doctor",
  run: async (call) => resultOf(await serverStatuses(call)),

  render: ({ items }, style) =>
    items.map(({ name, state, origin, root, build, pid, memory, restarts, detail }) => {
      const facts = [
        origin,
        root && `root ${root}`,
        build,
        pid && `pid ${pid}`,
        memory && `${Math.round(memory / 1e6)} MB`,
        restarts && `restarts ${restarts}`,
      ];
      const shown = state === "gave up" ? style.error(state) : state;
      return `${oneLine(name)}: ${shown} ${style.faint(`(${oneLine(facts.filter(Boolean).join(", "))})`)}${detail ? ` ${oneLine(detail)}` : ""}`;
    }),
};
