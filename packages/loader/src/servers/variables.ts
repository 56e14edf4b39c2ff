import { type Environment, isRecord } from "@lsphost/base";
import { OTHER_VARIABLE_PREFIXES } from "../other-hosts.js";
import type { ServerSpec } from "./spec.js";

const VARIABLE = /\$\{(user_config\.\w+|[A-Za-z_]\w*)(?::-([^{}]*))?\}|\$<(\w+)>/g;
const HOST_PREFIXES = ["", "LSPHOST_", ...OTHER_VARIABLE_PREFIXES];
const OPTION_PREFIX = "user_config.";

type Expandable = Pick<
  ServerSpec,
  "command" | "args" | "env" | "workspaceFolder" | "initializationOptions" | "settings"
>;

/** The plugin's folders and the project's, under every host's name for them. They are also exported to the server. */
export function folderVariables(spec: ServerSpec, projectFolder: string): Record<string, string> {
  const folders = { PLUGIN_ROOT: spec.pluginRoot, PLUGIN_DATA: spec.pluginData, PROJECT_DIR: projectFolder };
  return Object.fromEntries(
    Object.entries(folders).flatMap(([name, folder]) =>
      folder ? HOST_PREFIXES.map((prefix) => [prefix + name, folder]) : [],
    ),
  );
}

/** Expands in one pass, so a value that looks like a variable stays text. `env` must be scrubbed already. */
export function expandVariables(spec: ServerSpec, projectFolder: string, env: Environment): Expandable {
  const folders = new Map(Object.entries(folderVariables(spec, projectFolder)));
  folders.set("workspaceFolder", projectFolder).set("workspaceRoot", projectFolder);
  const options = new Map(Object.entries(spec.options).map(([key, value]) => [OPTION_PREFIX + key, value]));
  const variables = new Map(Object.entries(env));

  const text = (template: string): string =>
    template.replace(VARIABLE, (written, name?: string, fallback?: string, angled?: string) => {
      if (name === undefined) return folders.get(angled ?? "") ?? written;
      const value = folders.get(name) ?? options.get(name)?.toString() ?? variables.get(name);
      return value || (fallback ?? value ?? written);
    });
  // An option that stands alone keeps its type, so that a server gets a real number, boolean or list.
  const typed = (template: string): unknown =>
    (template.startsWith("${") && template.endsWith("}") ? options.get(template.slice(2, -1)) : undefined) ??
    text(template);

  return {
    command: text(spec.command),
    args: spec.args.flatMap((arg) => [typed(arg)].flat().map(String)),
    env: mapStrings(spec.env, text),
    workspaceFolder: mapStrings(spec.workspaceFolder, text),
    initializationOptions: mapStrings(spec.initializationOptions, typed),
    settings: mapStrings(spec.settings, typed),
  };
}

export function optionsUsedBy({
  command,
  args,
  env,
  workspaceFolder,
  initializationOptions,
  settings,
}: Expandable): string[] {
  const all = JSON.stringify([command, args, env, workspaceFolder, initializationOptions, settings]);
  if (!all.includes(OPTION_PREFIX)) return [];
  const required = [...all.matchAll(VARIABLE)].filter((match) => match[2] === undefined).map((match) => match[1] ?? "");
  return [...new Set(required)]
    .filter((name) => name.startsWith(OPTION_PREFIX))
    .map((name) => name.slice(OPTION_PREFIX.length));
}

function mapStrings<T>(value: T, change: (text: string) => unknown): T {
  if (typeof value === "string") return change(value) as T;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change)) as T;
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStrings(item, change)])) as T;
}
