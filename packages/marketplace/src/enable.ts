import { LsphostError } from "@lsphost/base";
import { type Context, findPlugin, installedPlugins } from "@lsphost/loader";
import { findInstalled } from "./installed-plugins.js";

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
