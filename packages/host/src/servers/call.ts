import type { Environment } from "@lsphost/base";
import type { Configuration } from "@lsphost/loader";
import type { Snapshot } from "../files/snapshot.js";
import type { WorkspaceFiles } from "../files/workspace-files.js";
import { Unavailable } from "../model/gaps.js";
import type { RunOptions } from "../model/types.js";
import { SERVERS_OFF } from "./no-server.js";
import type { Pool } from "./pool.js";
import type { Router } from "./router.js";

/** One request: for whom it runs, the files as it sees them, and the servers that may answer it. */
export interface Call extends RunOptions {
  caller: string;
  env: Environment;
  files: WorkspaceFiles;
  snapshot: Snapshot;
  config: Configuration;
  router: Router;
  pool: Pool;
}

/** The same request, with the files as they are after a wait. Sync them first. */
export function withFreshSnapshot<C extends Call>(call: C): C {
  return { ...call, snapshot: call.files.snapshot() };
}

export function refuseIfOff({ config }: Call): void {
  const isByProject = config.absent.disabledByProject.length > 0;
  if (config.settings.off) throw new Unavailable(isByProject ? { ...SERVERS_OFF, kind: "disabled" } : SERVERS_OFF);
}
