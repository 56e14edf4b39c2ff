import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { LsphostError, type UserFolders } from "@lsphost/base";
import fastGlob from "fast-glob";
import { OTHER_MANIFESTS } from "../other-hosts.js";
import { installedPlugins } from "../user-state.js";
import { readThroughCache } from "./cache.js";
import { SERVER_FILES } from "./manifest.js";
import { chosenOptions } from "./options.js";
import type { Plugin } from "./plugin.js";
import { bundledPlugins, type PluginContext, readPlugin } from "./read.js";

const PLUGIN_MARKS = [".*-plugin/plugin.json", ...OTHER_MANIFESTS, ...SERVER_FILES];

export function isPluginFolder(folder: string): boolean {
  return isFolder(folder) && marksIn(folder).length > 0;
}

/** `folder` itself if it is a plugin, else the plugins directly inside it or inside its `plugins/`. */
export function pluginFoldersIn(folder: string): string[] {
  if (!isFolder(folder)) {
    throw new LsphostError("not_found", `${folder} is not a folder. Give a plugin's folder, or a folder of plugins.`);
  }
  if (isPluginFolder(folder)) return [folder];
  const children = [folder, path.join(folder, "plugins")]
    .filter(isFolder)
    .flatMap((parent) => marksIn(parent, "*/").map((mark) => path.join(parent, mark.split("/")[0] ?? "")));
  return [...new Set(children)].sort();
}

/** Every plugin, in load order. A `--plugin-dir` plugin hides an installed one of the same name. */
export function loadPlugins(pluginDirs: string[], folders: UserFolders): Plugin[] {
  const chosen = chosenOptions(folders);
  const read = (root: string, context: Omit<PluginContext, "folders">): Plugin =>
    readPlugin(root, { ...context, folders, chosen });
  const { plugins, disabledBundled } = installedPlugins(folders).read();

  const given = [...new Set(pluginDirs.flatMap(pluginFoldersIn))].map((root) => read(root, { origin: "plugin-dir" }));
  const roots = plugins.map(({ folder }) => path.join(folders.data, folder));
  const installed = readThroughCache("installed", roots, folders, (root, index) =>
    read(root, { origin: "installed", listing: plugins[index], entry: plugins[index]?.entry }),
  )
    .map((plugin, index) => ({ ...plugin, version: plugins[index]?.version, enabled: !!plugins[index]?.enabled }))
    .filter(({ name }) => !given.some((plugin) => plugin.name === name));
  const bundled = bundledPlugins(folders, chosen).map((plugin) => ({
    ...plugin,
    enabled: !disabledBundled.includes(plugin.name),
  }));
  return [...given, ...installed, ...bundled];
}

function marksIn(folder: string, prefix = ""): string[] {
  const patterns = PLUGIN_MARKS.map((mark) => prefix + mark);
  return fastGlob.sync(patterns, { cwd: folder, suppressErrors: true });
}

function isFolder(file: string): boolean {
  return existsSync(file) && statSync(file).isDirectory();
}
