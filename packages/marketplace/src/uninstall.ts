import { rmSync } from "node:fs";
import path from "node:path";
import { LsphostError } from "@lsphost/base";
import { type Context, installedPlugins, isBundled, pluginDataFolder, pluginId, pluginOptions } from "@lsphost/loader";
import { discard } from "./data-folders.js";
import { findInstalled, hasNameOrId } from "./installed-plugins.js";

/** Removes a plugin and, unless `keepData`, its options, secrets and data folder. Returns its id. */
export async function uninstallPlugin(name: string, keepData: boolean, context: Context): Promise<string> {
  const { folders } = context;
  const removed = await installedPlugins(folders).update(({ plugins }) => {
    if (!plugins.some(hasNameOrId(name))) refuseBundled(name, context);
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

function refuseBundled(name: string, context: Context): void {
  if (!isBundled(name, context)) return;
  throw new LsphostError("refused", `${name} comes with lsphost. To turn it off: lsphost plugin disable ${name}`);
}
