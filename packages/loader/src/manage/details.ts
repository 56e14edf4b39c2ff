import { pluginId } from "../plugins/plugin.js";
import { type InstalledPlugin, installedPlugins } from "../user-state.js";
import { describeOptions, type OptionSummary } from "./configure.js";
import { type Context, configurationOf } from "./context.js";
import { findPlugin } from "./find.js";
import { describePlugin, type PluginSummary } from "./summary.js";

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
  const plugin = findPlugin(nameOrFolder, context, { plugins: config.plugins });
  const { plugins } = installedPlugins(context.folders).read();
  const { marketplace, range, digest, commit, integrity } = plugins.find((one) => pluginId(one) === plugin.id) ?? {};
  const options = describeOptions(plugin, context);
  return { ...describePlugin(plugin, context, config), options, marketplace, range, digest, commit, integrity };
}
