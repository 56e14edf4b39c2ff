import path from "node:path";
import { didYouMean, LsphostError } from "@lsphost/base";
import {
  ambiguousName,
  type Context,
  chosenOptions,
  type InstalledPlugin,
  type Plugin,
  pluginId,
  readPlugin,
} from "@lsphost/loader";

export function findInstalled(name: string, plugins: InstalledPlugin[]): InstalledPlugin {
  const found = plugins.filter(hasNameOrId(name));
  if (found.length > 1) throw ambiguousName(name, found.map(pluginId));
  if (found[0]) return found[0];
  const guess = didYouMean(
    name,
    plugins.map((plugin) => plugin.name),
  );
  throw new LsphostError(
    "not_found",
    `No installed plugin is called "${name}". ${guess ?? "See: lsphost plugin list"}`,
  );
}

export function readInstalled(
  listing: Pick<InstalledPlugin, "name" | "marketplace" | "entry" | "folder">,
  { folders }: Context,
): Plugin {
  const context = {
    origin: "installed",
    folders,
    listing,
    entry: listing.entry,
    chosen: chosenOptions(folders),
  } as const;
  return readPlugin(path.join(folders.data, listing.folder), context);
}

export function hasNameOrId(name: string): (plugin: InstalledPlugin) => boolean {
  return (plugin) => plugin.name === name || pluginId(plugin) === name;
}
