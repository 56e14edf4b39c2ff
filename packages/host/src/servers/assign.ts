import { ServerError } from "@lsphost/client";
import type { Gaps } from "../results.js";
import type { Call } from "../workspace/workspace.js";
import type { Server } from "./server.js";

export interface AssignOptions {
  /** Whether the caller named this very file, so that having no server for it is always worth saying. */
  isNamed?: (file: string) => boolean;
  companions?: boolean;
}

/** Groups files by the servers that diagnose them. Files that should have a server, and have none, go to `gaps`. */
export async function assignFiles(
  call: Call,
  files: readonly string[],
  gaps: Gaps,
  options: AssignOptions = {},
): Promise<Map<Server, string[]>> {
  const { router, pool } = call.workspace;
  const assigned = new Map<Server, string[]>();
  const chosen = new Map<string, Server | ServerError>();
  for (const file of files) {
    const route = router.route(file, call.env);
    const isNamed = options.isNamed?.(file) ?? false;
    const servers = options.companions === false ? [] : route.companions.map((placement) => pool.serverAt(placement));
    const [first] = route.main;
    if (first) {
      if (!chosen.has(first.key)) chosen.set(first.key, await pool.mainFor(call, file).catch(onlyServerErrors));
      const main = chosen.get(first.key);
      if (main instanceof ServerError) gaps.add(main.message, file);
      else if (main) servers.unshift(main);
    }
    for (const { spec, reason } of route.missing) {
      if (spec.companion) gaps.add(reason, file, "no server");
      else if (isNamed || !spec.optional)
        gaps.add(router.explainNoServer(file, route), file, spec.origin === "bundled" ? "not installed" : "no server");
    }
    if (isNamed && !first && servers.length + route.missing.length === 0)
      gaps.add(router.explainNoServer(file, route), file, "not installed");
    const checking = servers.filter((server) => server.placement.spec.diagnostics !== false);
    if (isNamed && checking.length === 0 && servers[0])
      gaps.add(`${servers[0].name} has "diagnostics": false.`, file, "not installed");
    for (const server of checking) {
      const own = assigned.get(server) ?? [];
      own.push(file);
      assigned.set(server, own);
    }
  }
  return assigned;
}

export function onlyServerErrors(error: unknown): ServerError {
  if (error instanceof ServerError) return error;
  throw error;
}
