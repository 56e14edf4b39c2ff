import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { didYouMean, LsphostError } from "@lsphost/base";
import {
  type Configuration,
  chosenOptions,
  loadConfiguration,
  type Plugin,
  pluginFoldersIn,
  pluginId,
  readPlugin,
} from "@lsphost/loader";
import type { Context } from "./context.js";

/** Stands where a marketplace's name would, as in `go@bundled`. */
export const BUNDLED = "bundled";

export function configurationOf({ workspace, pluginDirs, folders }: Context): Configuration {
  return loadConfiguration(workspace, pluginDirs, folders);
}

/** A name is looked up in load order. A word that could be either is a folder only if no plugin has that name. */
export function findPlugin(nameOrFolder: string, context: Context, { plugins } = configurationOf(context)): Plugin {
  const named = plugins.filter(({ id, name, origin }) =>
    [name, origin === "bundled" ? pluginId({ name, marketplace: BUNDLED }) : id].includes(nameOrFolder),
  );
  const [first, second] = named;
  if (first?.origin === "installed" && second?.origin === "installed") {
    throw ambiguous(
      nameOrFolder,
      named.filter(({ origin }) => origin === "installed").map(({ id }) => id),
    );
  }
  if (first) return first;
  const folder = path.resolve(context.cwd, nameOrFolder);
  if (existsSync(folder)) return readOnePlugin(realpathSync.native(folder), context);
  const guess = didYouMean(
    nameOrFolder,
    plugins.map(({ name }) => name),
  );
  const remedy = guess ?? "See: lsphost plugin list, or for one that is not installed: lsphost plugin search";
  throw new LsphostError("not_found", `No plugin or folder is called "${nameOrFolder}". ${remedy}`);
}

export function readOnePlugin(folder: string, context: Context): Plugin {
  const roots = pluginFoldersIn(folder);
  if (roots[0] === folder) return readFolder(folder, context);
  const remedy = roots[0] ? `Name one inside it, such as ${roots[0]}.` : "Start one with: lsphost plugin init";
  throw new LsphostError("not_found", `${folder} is not a plugin: it has no .lsp.json or plugin.json. ${remedy}`);
}

/** Reads a plugin as `--plugin-dir` would. */
export function readFolder(root: string, { folders }: Context): Plugin {
  return readPlugin(root, { origin: "plugin-dir", folders, chosen: chosenOptions(folders) });
}

export function ambiguous(name: string, ids: string[]): LsphostError {
  return new LsphostError("ambiguous", `Several plugins are called "${name}". Name one of: ${ids.join(", ")}`);
}

export function isBundled(name: string, context: Context): boolean {
  return configurationOf(context).plugins.some((plugin) => plugin.origin === "bundled" && plugin.name === name);
}
