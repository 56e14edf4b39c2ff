import { rmSync } from "node:fs";
import path from "node:path";
import { didYouMean, LsphostError } from "@lsphost/base";
import {
  chosenOptions,
  type InstalledPlugin,
  installedPlugins,
  type Plugin,
  pluginDataFolder,
  pluginId,
  pluginOptions,
  readPlugin,
} from "@lsphost/loader";
import type { Context } from "./context.js";
import { ambiguous, findPlugin, isBundled } from "./find.js";
import { discard } from "./folders.js";

/** Removes a plugin and, unless `keepData`, its options, secrets and data folder. Returns its id. */
export async function uninstallPlugin(name: string, keepData: boolean, context: Context): Promise<string> {
  const { folders } = context;
  const removed = await installedPlugins(folders).update(({ plugins }) => {
    if (!plugins.some(isCalled(name))) refuseBundled(name, context);
    const record = findInstalled(name, plugins);
    plugins.splice(plugins.indexOf(record), 1);
    return record;
  });
  const id = pluginId(removed);
  discard(path.join(folders.data, removed.folder));
  if (keepData) return id;
  for (const kind of ["secrets", "options"] as const) {
    const store = pluginOptions(folders, kind);
    if (id in store.read().plugins) await store.update(({ plugins }) => delete plugins[id]);
  }
  rmSync(pluginDataFolder(folders, id), { recursive: true, force: true, maxRetries: 3 });
  return id;
}

/** Works on installed and bundled plugins. Returns the plugin's id. */
export async function setEnabled(name: string, enabled: boolean, context: Context): Promise<string> {
  const { id, origin } = findPlugin(name, context);
  if (origin === "plugin-dir") {
    throw new LsphostError("refused", `${id} is not installed: a plugin's folder is on while --plugin-dir names it.`);
  }
  await installedPlugins(context.folders).update((stored) => {
    if (origin === "installed") findInstalled(id, stored.plugins).enabled = enabled;
    else stored.disabledBundled = [...stored.disabledBundled.filter((other) => other !== id), ...(enabled ? [] : [id])];
  });
  return id;
}

export function findInstalled(name: string, plugins: InstalledPlugin[]): InstalledPlugin {
  const found = plugins.filter(isCalled(name));
  if (found.length > 1) throw ambiguous(name, found.map(pluginId));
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

function refuseBundled(name: string, context: Context): void {
  if (!isBundled(name, context)) return;
  throw new LsphostError("refused", `${name} comes with lsphost. To turn it off: lsphost plugin disable ${name}`);
}

function isCalled(name: string): (plugin: InstalledPlugin) => boolean {
  return (plugin) => plugin.name === name || pluginId(plugin) === name;
}
