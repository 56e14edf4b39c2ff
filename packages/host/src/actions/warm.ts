import { LsphostError } from "@lsphost/loader";
import { oneLine } from "../render.js";
import { resultOf } from "../results.js";
import { describeServer } from "../servers/status.js";
import { needsTrust } from "../servers/trust.js";
import type { Result, ServerStatus } from "../types.js";
import type { Action } from "./action.js";

export const warm: Action<Result<ServerStatus>> = {
  name: "warm",
  summary: "Start a file's server in the background",
  inputs: ["path"],
  positional: ["<path>"],
  example: "src/main.ts",
  servers: "starts",
  nothing: "",
  render: ({ items }) => items.map(({ name, state }) => oneLine(`${name}: ${state}`)),

  async run({ workspace, env, caller }, { path }) {
    if (path === undefined) throw new LsphostError("bad_input", "warm needs the path of a file.");
    const { router, pool, config } = workspace;
    const file = workspace.locateFile(path);
    const route = router.route(file, env);
    const server = pool.choose(route);
    if (!server) return { status: "unavailable", reason: router.explainNoServer(file, route), items: [] };
    if (!server.client && needsTrust(config, server.placement.spec)) {
      const reason = `${server.name} runs the project's code, so it starts only for a question or an edit. To change that: lsphost trust`;
      return { status: "unavailable", reason, items: [] };
    }
    // It outlives the caller, and a failure shows in the next answer.
    const background = { workspace, env, caller };
    pool
      .mainFor(background, file)
      .then((main) => main.use(background, (client) => client.warm(file)))
      .catch(() => {});
    return resultOf([{ ...describeServer(server.placement.spec), state: server.client ? server.state : "starting" }]);
  },
};
