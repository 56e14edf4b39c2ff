import { type InstalledPlugin, installedPlugins, pluginId } from "@lsphost/loader";
import type { Context } from "./context.js";
import { describePlugin, type PluginSummary } from "./describe.js";
import { configurationOf, findPlugin } from "./find.js";
import { describeOptions, type OptionSummary } from "./options.js";

export interface PluginDetails
  extends PluginSummary,
    Partial<Pick<InstalledPlugin, "marketplace" | "range" | "digest" | "commit" | "integrity">> {
  options: OptionSummary[];
}

/** Every plugin, in load order. */
export function listPlugins(context: Context): PluginSummary[] {
  const config = configurationOf(context);
  return config.plugins.map((plugin) => describePlugin(plugin, context, config));
}

export function pluginDetails(nameOrFolder: string, context: Context): PluginDetails {
  const config = configurationOf(context);
  const plugin = findPlugin(nameOrFolder, context, config);
  const { plugins } = installedPlugins(context.folders).read();
  const { marketplace, range, digest, commit, integrity } = plugins.find((one) => pluginId(one) === plugin.id) ?? {};
  const options = describeOptions(plugin, context);
  return { ...describePlugin(plugin, context, config), options, marketplace, range, digest, commit, integrity };
}
