import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { type Plugin, type Problem, pluginFoldersIn } from "@lsphost/loader";
import { findCatalog, folderInside, readCatalog, readOffered } from "./catalog.js";
import type { Context } from "./context.js";
import { describePlugin, type PluginSummary, serversOf } from "./describe.js";
import { findPlugin, readFolder } from "./inspect.js";

export interface Validation {
  /** Whether there is no error. */
  valid: boolean;
  marketplace?: { name: string; file: string; entries: number };
  /** Those that could be read without a download. */
  plugins: PluginSummary[];
  problems: Problem[];
}

/** Checks a plugin, a folder of plugins or a marketplace, given by its folder, one of its files or its name. */
export function validate(target: string, context: Context): Validation {
  const given = path.resolve(context.cwd, target);
  const location = existsSync(given) ? realpathSync.native(given) : findPlugin(target, context).root;
  const isFile = statSync(location).isFile();
  const catalogFile = !isFile || location.endsWith("marketplace.json") ? findCatalog(location) : undefined;
  const problems: Problem[] = [];
  const { marketplace, plugins } = catalogFile
    ? checkMarketplace(catalogFile, problems, context)
    : { marketplace: undefined, plugins: [] };

  // A repository may be a marketplace and a plugin at once.
  if (!(catalogFile && isFile)) {
    const folder = isFile
      ? path.dirname(location).replace(/[/\\](?:\.[^/\\]*plugin|\.github(?:[/\\]plugin)?)$/, "")
      : location;
    const roots = pluginFoldersIn(folder);
    const unlisted = catalogFile
      ? roots.filter((root) => root === folder && !plugins.some((plugin) => plugin.root === root))
      : roots;
    plugins.push(...unlisted.map((root) => readFolder(root, context)));
    if (!catalogFile && !plugins.some(declaresServers)) problems.push(noServerIn(folder));
  }
  problems.push(...plugins.flatMap((plugin) => plugin.problems));
  return {
    valid: !problems.some(({ severity }) => severity === "error"),
    marketplace,
    plugins: plugins.map((plugin) => describePlugin(plugin, context)),
    problems,
  };
}

function checkMarketplace(
  file: string,
  problems: Problem[],
  { folders }: Context,
): { marketplace: Validation["marketplace"]; plugins: Plugin[] } {
  const catalog = readCatalog(file, problems);
  const plugins: Plugin[] = [];
  if (!catalog) return { marketplace: undefined, plugins };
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

function noServerIn(folder: string): Problem {
  const remedy = "Add a .lsp.json file, or start afresh with: lsphost plugin init";
  return {
    severity: "error",
    file: folder,
    line: 1,
    column: 1,
    message: "No language server is declared here.",
    remedy,
  };
}
