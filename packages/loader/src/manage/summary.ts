import { MASK, masker, type Problem } from "@lsphost/base";
import type { Configuration } from "../configuration.js";
import { missingOptions } from "../plugins/options.js";
import { type Plugin, serversOf } from "../plugins/plugin.js";
import { explainMissing, findPrograms } from "../servers/find-program.js";
import { prepareLaunch } from "../servers/launch.js";
import { languagesOf, type Origin, type ServerSpec } from "../servers/spec.js";
import type { Context } from "./context.js";

/** A plugin as listings show it: plain data, with no secret in it. */
export interface PluginSummary {
  id: string;
  name: string;
  version?: string;
  description?: string;
  origin: Origin;
  enabled: boolean;
  root: string;
  servers: ServerSummary[];
  ignored: string[];
  problems: Problem[];
}

export interface ServerSummary {
  name: string;
  command: string;
  args: string[];
  /** The variables that the entry adds. Values from settings are masked. */
  env: Record<string, string>;
  extensionToLanguage: Record<string, string>;
  filenames: Record<string, string>;
  languages: string[];
  companion: boolean;
  state: "ready" | "missing" | "needs-options" | "disabled";
  /** Where the command was found. */
  program?: string;
  /** Why it is not ready, and what to do. */
  reason?: string;
}

/** With `config`, each server is shown as the user's settings leave it. */
export function describePlugin(plugin: Plugin, context: Context, config?: Configuration): PluginSummary {
  const { id, name, version, description, origin, enabled, root, ignored, problems } = plugin;
  const servers = serversOf(plugin).map((declared): ServerSummary => {
    const isSame = (spec: ServerSpec): boolean => spec.pluginRoot === root && spec.name === declared.name;
    const configured = config?.servers.find(isSame);
    const summary = describeServer(configured ?? declared, context);
    if (plugin.waiting.includes(declared)) {
      const reason = `It needs a value for: ${missingOptions(declared, plugin).join(", ")}.`;
      return { ...summary, state: "needs-options", reason };
    }
    if (configured || !config?.plugins.includes(plugin)) return summary;
    const reason = enabled ? "The settings turn it off." : `To turn it on: lsphost plugin enable ${name}`;
    return { ...summary, state: "disabled", reason };
  });
  return { id, name, version, description, origin, enabled, root, servers, ignored, problems };
}

function describeServer(spec: ServerSpec, { workspace, env, folders }: Context): ServerSummary {
  const launch = prepareLaunch(spec, workspace, env, folders);
  const mask = masker(launch.secrets);
  const shownValue = (name: string): string => (spec.privateEnv?.includes(name) ? MASK : mask(launch.env[name] ?? ""));
  const [program] = findPrograms(spec, launch, [workspace], folders);
  return {
    name: spec.name,
    command: mask(launch.command),
    args: launch.args.map(mask),
    env: Object.fromEntries(Object.keys(spec.env ?? {}).map((name) => [name, shownValue(name)])),
    extensionToLanguage: spec.extensionToLanguage,
    filenames: spec.filenames,
    languages: languagesOf(spec),
    companion: spec.companion ?? false,
    ...(program
      ? { state: "ready", program: mask(program.file) }
      : { state: "missing", reason: explainMissing(spec, launch) }),
  };
}
