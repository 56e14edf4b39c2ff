import path from "node:path";
import { type Problem, stampOf, type UserFolders } from "@lsphost/base";
import { loadPlugins } from "./plugins/discover.js";
import type { Plugin } from "./plugins/plugin.js";
import type { ServerSpec } from "./servers/spec.js";
import { applyOverrides } from "./settings/overrides.js";
import { loadSettings, type Settings, settingsFiles } from "./settings/settings.js";
import { installedPlugins, pluginOptions, trustedProjects } from "./user-state.js";

/** Everything that plugins and settings say about one workspace. */
export interface Configuration {
  plugins: Plugin[];
  /** Enabled servers, in load order. */
  servers: ServerSpec[];
  disabled: ServerSpec[];
  settings: Settings;
  trusted: boolean;
  /** Problems in settings files. Each plugin holds its own. */
  problems: Problem[];
  /** Whether a file that this was read from has changed since. */
  isStale(): boolean;
}

export function loadConfiguration(workspace: string, pluginDirs: string[], folders: UserFolders): Configuration {
  const stored = [installedPlugins, trustedProjects].map((store) => store(folders).file);
  const options = (["options", "secrets"] as const).map((kind) => pluginOptions(folders, kind).file);
  const inputs = [...Object.values(settingsFiles(workspace, folders)).flat(), ...stored, ...options, ...pluginDirs];
  const stamps = new Map(inputs.map((file) => [file, stampOf(file)]));

  const { settings, overrides, trusted, problems } = loadSettings(workspace, folders);
  const plugins = loadPlugins(pluginDirs, folders);
  // Installed and bundled plugins never change in place, so a call does not pay for checking them.
  for (const { root, inputs } of plugins.filter(({ origin }) => origin === "plugin-dir")) {
    for (const file of inputs.map((input) => path.resolve(root, input))) stamps.set(file, stampOf(file));
  }
  const declared = plugins.flatMap((plugin) => (plugin.enabled ? plugin.servers : []));
  const { servers, disabled } = applyOverrides(declared, overrides);
  const isStale = (): boolean => [...stamps].some(([file, stamp]) => stampOf(file) !== stamp);
  return { plugins, servers: settings.off ? [] : servers, disabled, settings, trusted, problems, isStale };
}

/** Trusts the workspace with its settings files as they are now, or withdraws that. Returns those files. */
export async function setTrust(workspace: string, folders: UserFolders, trusted: boolean): Promise<string[]> {
  const { digest, projectFiles } = loadSettings(workspace, folders);
  await trustedProjects(folders).update(({ projects }) => {
    if (trusted) projects[workspace] = digest;
    else delete projects[workspace];
  });
  return projectFiles;
}
