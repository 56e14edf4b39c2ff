import { withAbsolutePath } from "@lsphost/base";
import { languagesOf, type ServerSpec } from "@lsphost/loader";
import { execa } from "execa";
import type { ServerStatus } from "../model/types.js";
import type { Call } from "./call.js";

/** Every server that has been used, then those that could be: the user's own, and bundled ones for this project's files. */
export async function serverStatuses({ files, config, router, pool }: Call): Promise<ServerStatus[]> {
  const servers = pool.all;
  const memory = servers.some((server) => server.client) ? await memoryByGroup() : new Map<number, number>();
  const used = servers.map((server): ServerStatus => {
    const pid = server.client?.session.process.pid;
    return {
      ...describeServer(server.placement.spec),
      state: server.state,
      root: files.display(server.placement.root),
      build: server.placement.build,
      pid,
      memory: pid && memory.get(pid),
      restarts: server.restarts,
      diagnostics: server.client?.phase === "starting" ? undefined : server.client?.dialect.method,
      log: server.log.file,
      detail: server.detail,
    };
  });
  const claimed = new Set(files.tree.files().flatMap((file) => router.claimsOn(file).map(({ spec }) => spec)));
  const unused = config.servers.filter(
    (spec) =>
      (spec.origin !== "bundled" || claimed.has(spec)) &&
      !used.some(({ name, plugin }) => name === spec.name && plugin === spec.plugin),
  );
  return [...used, ...unused.map(describeServer)];
}

export function describeServer(spec: ServerSpec): ServerStatus {
  const { name, origin, plugin } = spec;
  return { name, state: "not running", origin, plugin, languages: languagesOf(spec), restarts: 0 };
}

/** Resident bytes by process group. It is empty where there is no `ps`. */
async function memoryByGroup(): Promise<Map<number, number>> {
  const { stdout = "" } = await execa("ps", ["-A", "-o", "pgid=,rss="], {
    env: withAbsolutePath(process.env),
    reject: false,
  });
  const totals = new Map<number, number>();
  for (const [, group, kibibytes] of stdout.matchAll(/(\d+)\s+(\d+)/g)) {
    totals.set(Number(group), (totals.get(Number(group)) ?? 0) + Number(kibibytes) * 1024);
  }
  return totals;
}
