import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { type Project, ServerClient, type ServerLog } from "@lsphost/client";
import type { Settings } from "@lsphost/loader";
import { isKnownLanguage } from "../languages/index.js";
import type { Placement } from "./placement.js";

const SHUTDOWN_MS = 2000;

/** Starts one process of a placed server. */
export function startClient(
  placement: Placement,
  project: Project,
  log: ServerLog,
  { timeouts }: Settings,
): ServerClient {
  const { spec, root, launch, program } = placement;
  if (spec.pluginData && spec.origin !== "bundled") mkdirSync(spec.pluginData, { recursive: true });
  const [file = "", ...args] = [...(program.shipped ? [process.execPath] : []), program.file, ...launch.args];
  return new ServerClient({
    command: { file, args, env: launch.env, cwd: launch.avoidsRoot ? path.parse(homedir()).root : root },
    root,
    project,
    log,
    initializationOptions: launch.initializationOptions,
    settings: launch.settings,
    silentWhenClean: spec.silentWhenClean,
    languageHasImports: isKnownLanguage(spec),
    timeouts: {
      startup: spec.startupTimeout ?? timeouts.startup,
      request: spec.requestTimeout ?? timeouts.request,
      diagnostics: spec.diagnosticsTimeout ?? timeouts.diagnostics,
      shutdown: spec.shutdownTimeout ?? SHUTDOWN_MS,
    },
  });
}
