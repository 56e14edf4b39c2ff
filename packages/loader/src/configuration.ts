import path from "node:path";
import { type Problem, stampOf, type UserFolders } from "@lsphost/base";
import { loadPlugins } from "./plugins/discover.js";
import type { Plugin } from "./plugins/plugin.js";
import { readSettingsFiles, settingsPlaces } from "./settings/files.js";
import { findLosses, type Losses } from "./settings/losses.js";
import { type Resolved, resolveServers } from "./settings/resolve.js";
import { isInTrustedFolder, isTrusted, onlyDisabling } from "./settings/trust.js";
import { installedPlugins, pluginOptions, trustedProjects } from "./user-state.js";

/** Everything that plugins and settings say about one workspace. */
export interface Configuration extends Resolved, Losses {
  plugins: Plugin[];
  /** Whether the project's settings and its own programs may run. */
  trusted: boolean;
  /** Whether servers may run the project's code with nobody's approval: it is trusted, or lies in a trusted folder. */
  trustsCode: boolean;
  /** The project's own settings files. */
  projectFiles: string[];
  /** Problems in settings files. Each plugin holds its own. */
  problems: Problem[];
  /** Whether a file that this was read from has changed since. */
  isStale(): boolean;
}

export function loadConfiguration(workspace: string, pluginDirs: string[], folders: UserFolders): Configuration {
  const stamps = stampsOf([...inputsOf(workspace, folders), ...pluginDirs]);
  const problems: Problem[] = [];
  const files = readSettingsFiles(workspace, folders, problems);
  const trusted = isTrusted(workspace, files, folders);
  const plugins = loadPlugins(pluginDirs, folders);
  // Installed and bundled plugins never change in place, so a call does not pay for checking them.
  for (const { root, inputs } of plugins.filter(({ origin }) => origin === "plugin-dir")) {
    stamps.push(...stampsOf(inputs.map((input) => path.resolve(root, input))));
  }

  const { personal, project, personalForProject } = files.layers;
  const allowed = trusted ? project : project.map(onlyDisabling);
  const resolved = resolveServers(plugins, [...personal, ...allowed, ...personalForProject]);
  const losses = findLosses(plugins, resolved, trusted ? undefined : files, problems);
  return {
    ...resolved,
    ...losses,
    plugins,
    trusted,
    trustsCode: trusted || isInTrustedFolder(workspace, files, folders),
    projectFiles: files.projectFiles,
    problems,
    isStale: () => stamps.some(([file, stamp]) => stampOf(file) !== stamp),
  };
}

function inputsOf(workspace: string, folders: UserFolders): string[] {
  const stored = [
    installedPlugins(folders),
    trustedProjects(folders),
    pluginOptions(folders, "options"),
    pluginOptions(folders, "secrets"),
  ];
  return [...Object.values(settingsPlaces(workspace, folders)).flat(), ...stored.map(({ file }) => file)];
}

function stampsOf(files: string[]): [file: string, stamp: string][] {
  return files.map((file) => [file, stampOf(file)]);
}
