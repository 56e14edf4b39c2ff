import { isDeepStrictEqual } from "node:util";
import {
  type Context,
  configurationOf,
  describePlugin,
  FileTypes,
  fileTypesOf,
  type InstalledPlugin,
  type Plugin,
  type PluginSummary,
  type ServerSpec,
  serversOf,
} from "@lsphost/loader";
import { readInstalled } from "./installed-plugins.js";

/** A plugin that is now installed, or in a dry run would be. */
export interface Installation
  extends PluginSummary,
    Pick<InstalledPlugin, "range" | "digest" | "commit" | "integrity"> {
  outcome: "installed" | "updated" | "unchanged";
  previousVersion?: string;
  /** Whether it launches anything other than the previous version did. */
  commandsChanged: boolean;
  displaces: Overlap[];
  /** Servers that come first all the same. */
  outrankedBy: Overlap[];
  /** Links that were not installed. */
  leftOut: string[];
}

/** Another server, and the file types that it shares with the plugin. */
export interface Overlap {
  server: string;
  /** Absent for a server from the settings. */
  plugin?: string;
  fileTypes: string[];
}

/** Call this before `record` is stored. */
export function describeInstallation(
  record: InstalledPlugin,
  previous: InstalledPlugin | undefined,
  leftOut: string[],
  context: Context,
): Installation {
  const { version, enabled, range, digest, commit, integrity } = record;
  const plugin = { ...readInstalled(record, context), version, enabled };
  const before = previous && readInstalled(previous, context);
  const change = previous && isSameContent(previous, record) ? "unchanged" : "updated";
  return {
    ...describePlugin(plugin, context),
    ...{ range, digest, commit, integrity, leftOut },
    outcome: previous ? change : "installed",
    previousVersion: previous?.version,
    commandsChanged: !before || !isDeepStrictEqual(launchesOf(before), launchesOf(plugin)),
    ...overlapsOf(plugin, before, context),
  };
}

export function isSameContent(one: InstalledPlugin, other: InstalledPlugin): boolean {
  return one.digest === other.digest && isDeepStrictEqual(one.entry, other.entry);
}

/** The options that it uses count, since a changed default changes a command. */
function launchesOf(plugin: Plugin): unknown[] {
  return serversOf(plugin).map((spec) => [
    spec.name,
    spec.command,
    spec.args,
    spec.env,
    Object.entries(spec.options).filter(([key]) => JSON.stringify(spec).includes(`user_config.${key}`)),
    fileTypesOf(spec),
  ]);
}

/** Follows the router: the first claim wins, and only bundled servers are alternatives to one another. */
function overlapsOf(
  plugin: Plugin,
  before: Plugin | undefined,
  context: Context,
): Pick<Installation, "displaces" | "outrankedBy"> {
  const { plugins, servers } = configurationOf(context);
  const place = Math.max(
    0,
    plugins.findIndex(({ id }) => id === plugin.id),
  );
  const rootsAhead = new Set(plugins.slice(0, place).map(({ root }) => root));
  const isAhead = ({ origin, pluginRoot = "" }: ServerSpec): boolean =>
    origin === "plugin-dir" || origin === "settings" || rootsAhead.has(pluginRoot);
  const isMain = (spec: ServerSpec): boolean => !spec.companion;
  const own = plugin.enabled ? serversOf(plugin).filter(isMain) : [];
  const others = servers.filter((spec) => isMain(spec) && !(before && spec.pluginRoot === before.root));
  const types = new FileTypes([...others.filter(isAhead), ...own, ...others.filter((spec) => !isAhead(spec))]);

  const displaced = new Map<ServerSpec, string[]>();
  const winners = new Map<ServerSpec, string[]>();
  for (const type of new Set(own.flatMap(fileTypesOf))) {
    const claims = types.claimsOn(type).map(({ spec }) => spec);
    const rivals = claims.filter((spec) => !own.includes(spec));
    const side = claims[0] === rivals[0] ? winners : displaced;
    const inUse =
      rivals[0]?.origin === "bundled" ? rivals.filter(({ origin }) => origin === "bundled") : rivals.slice(0, 1);
    for (const spec of inUse) side.set(spec, [...(side.get(spec) ?? []), type]);
  }
  const list = (side: Map<ServerSpec, string[]>): Overlap[] =>
    [...side].map(([spec, fileTypes]) => ({ server: spec.name, plugin: spec.plugin, fileTypes }));
  return { displaces: list(displaced), outrankedBy: list(winners) };
}
