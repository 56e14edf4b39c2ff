import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { type Problem, realPath } from "@lsphost/base";
import {
  type Context,
  describePlugin,
  findPlugin,
  loadPlugins,
  type Plugin,
  type PluginSummary,
  pluginCalled,
  pluginFoldersIn,
  readPluginFolder,
  reportOnWhole,
  serversOf,
} from "@lsphost/loader";
import { findCatalog, folderInside, readCatalog, readOffered } from "@lsphost/marketplace";

const MANIFEST_FOLDER = /[/\\](?:\.[^/\\]*plugin|\.github(?:[/\\]plugin)?)$/;

export interface Validation {
  /** Whether there is no error. */
  valid: boolean;
  marketplace?: { name: string; file: string; entries: number };
  /** Those that could be read without a download. */
  plugins: PluginSummary[];
  problems: Problem[];
}

type Found = Pick<Validation, "marketplace"> & { plugins: Plugin[] };

/** Checks a plugin, a folder of plugins or a marketplace, given by its folder, one of its files or its name. */
export function validate(target: string, context: Context): Validation {
  const given = realPath(path.resolve(context.cwd, target));
  const problems: Problem[] = [];
  const { marketplace, plugins } = meansLocation(target, given, context)
    ? checkLocation(given, problems, context)
    : { marketplace: undefined, plugins: [findPlugin(target, context)] };
  const all = [...problems, ...plugins.flatMap((plugin) => plugin.problems)];
  return {
    valid: !all.some(({ severity }) => severity === "error"),
    marketplace,
    plugins: plugins.map((plugin) => describePlugin(plugin, context)),
    problems: all,
  };
}

/** A folder with nothing to validate stands for itself only while no plugin has its name. */
function meansLocation(target: string, location: string, { pluginDirs, folders }: Context): boolean {
  if (!existsSync(location)) return false;
  const holdsSomething = findCatalog(location) !== undefined || pluginFoldersIn(location).length > 0;
  return holdsSomething || !pluginCalled(target, loadPlugins(pluginDirs, folders));
}

function checkLocation(location: string, problems: Problem[], context: Context): Found {
  const isFile = statSync(location).isFile();
  if (isFile && location.endsWith("marketplace.json")) return checkMarketplace(location, problems, context);
  const folder = isFile ? path.dirname(location).replace(MANIFEST_FOLDER, "") : location;
  const roots = pluginFoldersIn(folder);
  const catalogFile = isFile ? undefined : findCatalog(folder);
  if (!catalogFile) {
    const plugins = roots.map((root) => readPluginFolder(root, context));
    if (!plugins.some(declaresServers)) reportNoServer(folder, problems);
    return { plugins };
  }
  const found = checkMarketplace(catalogFile, problems, context);
  // A repository may be a marketplace and a plugin at once.
  const isUnlistedPlugin = roots[0] === folder && !found.plugins.some(({ root }) => root === folder);
  if (isUnlistedPlugin) found.plugins.push(readPluginFolder(folder, context));
  return found;
}

function checkMarketplace(file: string, problems: Problem[], { folders }: Context): Found {
  const catalog = readCatalog(file, problems);
  const plugins: Plugin[] = [];
  if (!catalog) return { plugins };
  for (const offer of catalog.offers) {
    const { source, entry, report } = offer;
    if (source.kind === "refused") report("error", ["source"], source.reason, source.remedy);
    if (source.kind !== "folder") continue;
    const folder = folderInside(catalog.root, source.path);
    if (!folder) {
      const remedy = "Correct the path, or create the folder with a file in it.";
      report("error", ["source"], `"${source.path}" is not a folder of the marketplace.`, remedy);
      continue;
    }
    const plugin = readOffered(folder, offer, catalog.name, folders);
    if (entry.version !== undefined && entry.version !== plugin.version) {
      const message = `The entry says ${entry.version}, and the plugin's manifest, which counts, says ${plugin.version}.`;
      report("warning", ["version"], message, "Make them agree.");
    }
    plugins.push(plugin);
  }
  return { marketplace: { name: catalog.name, file, entries: catalog.offers.length }, plugins };
}

/** A plugin whose servers are all broken has errors that say more than "none". */
function declaresServers(plugin: Plugin): boolean {
  return serversOf(plugin).length > 0 || plugin.problems.some(({ severity }) => severity === "error");
}

function reportNoServer(folder: string, problems: Problem[]): void {
  const remedy = "Add a .lsp.json file, or start afresh with: lsphost plugin init";
  reportOnWhole(folder, problems)("error", [], "No language server is declared here.", remedy);
}
