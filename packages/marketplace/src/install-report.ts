import { isDeepStrictEqual } from "node:util";
import {
  type Context,
  configurationOf,
  describePlugin,
  fileTypesOf,
  type InstalledPlugin,
  type Overlaps,
  overlapsOf,
  type Plugin,
  type PluginSummary,
  serversOf,
} from "@lsphost/loader";
import { readInstalled } from "./installed-plugins.js";

/** A plugin that is now installed, or in a dry run would be. */
export interface Installation
  extends PluginSummary,
    Overlaps,
    Pick<InstalledPlugin, "range" | "digest" | "commit" | "integrity"> {
  outcome: "installed" | "updated" | "unchanged";
  previousVersion?: string;
  /** Whether it launches anything other than the previous version did. */
  commandsChanged: boolean;
  /** Links that were not installed. */
  leftOut: string[];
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
    ...overlapsOf(plugin, configurationOf(context)),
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
