import path from "node:path";
import { isRecord, realPath } from "@lsphost/base";
import { type FileChange, type ServerClient, TsserverDialect } from "@lsphost/client";
import { type Launch, programsOnPath, shippedPackage } from "@lsphost/loader";
import type { ProjectLaunch, ProjectTools } from "../language.js";

const VUE_PLUGIN = "@vue/typescript-plugin";
const SVELTE_PLUGIN = "typescript-svelte-plugin";
const PLUGINS_BY_SUFFIX = { ".vue": VUE_PLUGIN, ".svelte": SVELTE_PLUGIN, ".astro": "@astrojs/ts-plugin" };

/** Tells tsserver where the plugins for components are. Vue's comes with vue-language-server, and Svelte's with lsphost. */
export function withPluginsLocated(launch: ProjectLaunch, { mayRun }: ProjectTools): ProjectLaunch {
  const { initializationOptions: options, env } = launch;
  if (!isRecord(options) || !Array.isArray(options.plugins)) return launch;
  const locationOf = (name: unknown): string | undefined => {
    if (name === SVELTE_PLUGIN) return shippedPackage(SVELTE_PLUGIN);
    const program = name === VUE_PLUGIN ? programsOnPath("vue-language-server", env).find(mayRun) : undefined;
    return program && path.dirname(realPath(program));
  };
  const located = (plugin: unknown): unknown =>
    isRecord(plugin) ? { location: locationOf(plugin.name), ...plugin } : plugin;
  return { ...launch, initializationOptions: { ...options, plugins: options.plugins.map(located) } };
}

/** The kinds of component for which the launch loads no plugin. */
export function suffixesWithoutPlugin(launch: Launch): string[] {
  return Object.entries(PLUGINS_BY_SUFFIX).flatMap(([suffix, name]) => (loads(launch, name) ? [] : suffix));
}

/** Brings changes to components to a tsserver that reads them through a plugin. False if it takes a new process. */
export async function updatePlugins(
  { dialect, session }: ServerClient,
  changes: FileChange[],
  launch: Launch,
): Promise<boolean> {
  const suffixes = Object.entries(PLUGINS_BY_SUFFIX).flatMap(([suffix, name]) => (loads(launch, name) ? suffix : []));
  const read = changes.filter(({ file }) => suffixes.some((suffix) => file.endsWith(suffix)));
  if (read.length === 0 || !(dialect instanceof TsserverDialect)) return true;
  // The plugins go on resolving an import as they first did, after its component has come or gone.
  if (read.some(({ type }) => type !== "changed")) return false;
  // Svelte's takes no open document, and tsserver's own watcher can miss a file that is replaced.
  const unopened = read.filter(({ file }) => !session.options.project.languageOf(file));
  await Promise.all(unopened.map(({ file }) => dialect.passThrough("reload", { file })));
  session.documents.markChanged();
  return true;
}

function loads({ initializationOptions: options }: Launch, name: string): boolean {
  const plugins = isRecord(options) && Array.isArray(options.plugins) ? options.plugins : [];
  return plugins.some((plugin) => isRecord(plugin) && plugin.name === name);
}
