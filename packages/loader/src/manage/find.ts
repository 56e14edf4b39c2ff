import { existsSync } from "node:fs";
import path from "node:path";
import { didYouMean, LsphostError, realPath } from "@lsphost/base";
import { isPluginFolder, loadPlugins, pluginFoldersIn } from "../plugins/discover.js";
import { chosenOptions } from "../plugins/options.js";
import { type Plugin, pluginId } from "../plugins/plugin.js";
import { bundledPlugins, readPlugin } from "../plugins/read.js";
import type { Context } from "./context.js";

/** Stands where a marketplace's name would, as in `go@bundled`. */
export const BUNDLED = "bundled";

export interface FindOptions {
  /**
   * What wins when a word is both a plugin's name and a plugin's folder. An author who tests `zig` means the folder; a
   * user who disables `zig` means the plugin in use. A folder that holds no plugin never hides a name.
   */
  prefer?: "name" | "folder";
  /** The plugins in load order, if the caller has loaded them already. */
  plugins?: Plugin[];
}

/** The plugin that the user means by `NAME`, `NAME@MARKETPLACE` or a folder. */
export function findPlugin(nameOrFolder: string, context: Context, options: FindOptions = {}): Plugin {
  const { prefer = "name", plugins = loadPlugins(context.pluginDirs, context.folders) } = options;
  const folder = realPath(path.resolve(context.cwd, nameOrFolder));
  const named = prefer === "folder" && isPluginFolder(folder) ? undefined : pluginCalled(nameOrFolder, plugins);
  if (named) return named;
  if (existsSync(folder)) return plugins.find(({ root }) => root === folder) ?? requirePluginIn(folder, context);
  const names = plugins.map(({ name }) => name);
  const remedy =
    didYouMean(nameOrFolder, names) ??
    "See: lsphost plugin list, or for one that is not installed: lsphost plugin search";
  throw new LsphostError("not_found", `No plugin or folder is called "${nameOrFolder}". ${remedy}`);
}

/** The first in load order. Among installed plugins, a name must be unique. */
export function pluginCalled(word: string, plugins: Plugin[]): Plugin | undefined {
  const named = plugins.filter(({ id, name, origin }) =>
    [name, origin === "bundled" ? pluginId({ name, marketplace: BUNDLED }) : id].includes(word),
  );
  const installedIds = named.filter(({ origin }) => origin === "installed").map(({ id }) => id);
  if (named[0]?.origin === "installed" && installedIds.length > 1) throw ambiguousName(word, installedIds);
  return named[0];
}

/** Reads the plugin in `folder`, and refuses any other folder. */
export function requirePluginIn(folder: string, context: Context): Plugin {
  const [first] = pluginFoldersIn(folder);
  if (first === folder) return readPluginFolder(folder, context);
  const remedy = first
    ? `Give one of those inside it, such as ${first}.`
    : "It has no .lsp.json or plugin.json. Start one with: lsphost plugin init";
  throw new LsphostError("not_found", `${folder} is not a plugin. ${remedy}`);
}

/** Reads a folder as `--plugin-dir` would. */
export function readPluginFolder(root: string, { folders }: Context): Plugin {
  return readPlugin(root, { origin: "plugin-dir", folders, chosen: chosenOptions(folders) });
}

export function ambiguousName(name: string, ids: string[]): LsphostError {
  return new LsphostError("ambiguous", `Several plugins are called "${name}". Name one of: ${ids.join(", ")}`);
}

export function isBundled(name: string, { folders }: Context): boolean {
  return bundledPlugins(folders).some((plugin) => plugin.name === name);
}
