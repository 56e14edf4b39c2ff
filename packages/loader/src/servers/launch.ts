import path from "node:path";
import { type Environment, scrubEnvironment, type UserFolders, withAbsolutePath } from "@lsphost/base";
import { condaVariables, installedBins, serverFolder } from "./recipes.js";
import { secretsInVariables } from "./secrets.js";
import type { ServerSpec } from "./spec.js";
import { expandVariables, folderVariables } from "./variables.js";

/** A server with its variables expanded and its environment built. */
export interface Launch {
  command: string;
  args: string[];
  env: Record<string, string>;
  workspaceFolder?: string;
  initializationOptions?: Record<string, unknown> | null;
  settings?: Record<string, unknown> | null;
  secrets: string[];
}

/** With `user`, what `install-server` put beside the server (a runtime, a linter) is on its PATH. */
export function prepareLaunch(spec: ServerSpec, workspace: string, callerEnv: Environment, user?: UserFolders): Launch {
  const scrubbed = scrubEnvironment(callerEnv, spec.passEnv);
  const expanded = expandVariables(spec, workspace, scrubbed);
  const home = user && serverFolder(user, spec);
  const bins = home ? installedBins(home) : [];
  const conda = home ? condaVariables(home) : undefined;
  const env = { ...scrubbed, ...conda, ...folderVariables(spec, workspace), ...expanded.env };
  // A conda environment brings the runtime that its server needs. Any other must not hide the user's own tools.
  const searched = conda ? [...bins, env.PATH] : [env.PATH, ...bins];
  env.PATH = [spec.pluginRoot && path.join(spec.pluginRoot, "bin"), ...searched].filter(Boolean).join(path.delimiter);
  const passed = Object.fromEntries(spec.passEnv.map((name) => [name, scrubbed[name] ?? ""]));
  return { ...expanded, env: withAbsolutePath(env), secrets: [...spec.secrets, ...secretsInVariables(passed)] };
}
