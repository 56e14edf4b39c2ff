import { LsphostError, oneLine } from "@lsphost/base";
import { resultOf, Unavailable } from "../model/gaps.js";
import type { Result, ServerStatus } from "../model/types.js";
import { noServerGap } from "../servers/no-server.js";
import { describeServer } from "../servers/status.js";
import { needsTrust, notTrustedGap } from "../servers/trust.js";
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

  async run(call, { path }) {
    if (path === undefined) throw new LsphostError("bad_input", "warm needs the path of a file.");
    const { router, pool, config, env } = call;
    const file = call.files.locateFile(path);
    const route = router.route(file, env);
    const server = pool.choose(route);
    if (!server) throw new Unavailable(noServerGap(router, file, route));
    if (needsTrust({ config, unattended: true }, server.placement.spec))
      throw new Unavailable(notTrustedGap(server.placement.spec));
    // It outlives the caller, and a failure shows in the next answer.
    const background = { env, unattended: true };
    pool
      .mainFor(background, file)
      .then((main) => main.use(background, (client) => client.warm(file)))
      .catch(() => {});
    return resultOf([{ ...describeServer(server.placement.spec), state: server.client ? server.state : "starting" }]);
  },
};
