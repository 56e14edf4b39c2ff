import { append, remembered } from "../model/collections.js";
import { type Gaps, onlyUnavailable, Unavailable } from "../model/gaps.js";
import type { Gap } from "../model/types.js";
import type { Call } from "./call.js";
import { absentServerGaps, missingServerGap, noServerGap } from "./no-server.js";
import type { Route, Router } from "./router.js";
import type { Server } from "./server.js";
import { unreadImportGaps } from "./unread-imports.js";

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
  const { router, pool } = call;
  const assigned = new Map<Server, string[]>();
  const mainServers = new Map<string, Promise<Server | Unavailable>>();
  for (const file of files) {
    const route = router.route(file, call.env);
    const isNamed = options.isNamed?.(file) ?? false;
    const servers = options.companions === false ? [] : route.companions.map((placement) => pool.serverAt(placement));
    const [first] = route.main;
    const isExcluded = !isNamed && first?.language.excludes?.(file, first.root, call.snapshot);
    const main =
      first &&
      !isExcluded &&
      (await remembered(mainServers, first.key, () => pool.mainFor(call, file).catch(onlyUnavailable)));
    if (main instanceof Unavailable) gaps.add(main, file);
    else if (main) {
      servers.unshift(main);
      gaps.add(unreadImportGaps(call, main, file), file);
    }
    const absent = absentServerGaps(call.config, file);
    gaps.add(absent.length > 0 && !first ? absent : [...absent, ...missingServers(router, file, route, isNamed)], file);

    const checking = servers.filter((server) => server.placement.spec.diagnostics !== false);
    for (const server of checking) append(assigned, server, file);
    const silent = isNamed && checking.length === 0 && servers[0]?.name;
    if (silent) gaps.add({ kind: "unsupported", server: silent, detail: `${silent} has "diagnostics": false.` }, file);
  }
  return assigned;
}

function missingServers(router: Router, file: string, route: Route, isNamed: boolean): Gap[] {
  const { main, companions, missing } = route;
  if (isNamed && main.length + companions.length + missing.length === 0) return [noServerGap(router, file, route)];
  return missing.flatMap((one) => {
    if (one.spec.companion) return missingServerGap(one);
    return isNamed || !one.spec.optional ? noServerGap(router, file, route) : [];
  });
}

/** A file's main server, then its companions. */
export async function serversFor(call: Call, file: string): Promise<Server[]> {
  const { main, companions } = call.router.route(file, call.env);
  const first = main.length > 0 || companions.length === 0 ? [await call.pool.mainFor(call, file)] : [];
  return [...first, ...companions.map((placement) => call.pool.serverAt(placement))];
}
