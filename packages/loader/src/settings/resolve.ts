import type { Plugin } from "../plugins/plugin.js";
import { withDefaults } from "../servers/defaults.js";
import type { ServerSpec } from "../servers/spec.js";
import { type Layer, mergeLayers, type Settings } from "./layers.js";
import { applyOverrides } from "./overrides.js";

/** What the plugins' servers come to under some settings. */
export interface Resolved {
  settings: Settings;
  /** Enabled servers, in load order. Their `interpreters` and `buildFiles` are filled in. */
  servers: ServerSpec[];
  /** Servers that settings turn off, wholly or for a language. */
  disabled: ServerSpec[];
}

export function resolveServers(plugins: Plugin[], layers: Layer[]): Resolved {
  const { settings, overrides } = mergeLayers(layers);
  const declared = plugins.flatMap((plugin) => (plugin.enabled ? plugin.servers : []));
  const { servers, disabled } = applyOverrides(declared, overrides);
  const bundled = bundledServersOf(plugins);
  const completed = (specs: ServerSpec[]): ServerSpec[] => specs.map((spec) => withDefaults(spec, bundled));
  return { settings, servers: settings.off ? [] : completed(servers), disabled: completed(disabled) };
}

export function bundledServersOf(plugins: Plugin[]): ServerSpec[] {
  return plugins.flatMap(({ origin, servers }) => (origin === "bundled" ? servers : []));
}
