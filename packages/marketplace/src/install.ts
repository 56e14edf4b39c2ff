import path from "node:path";
import { formatProblem, LsphostError } from "@lsphost/base";
import { type InstalledPlugin, installedPlugins, type Plugin, pluginId, serversOf } from "@lsphost/loader";
import lt from "semver/functions/lt.js";
import satisfies from "semver/functions/satisfies.js";
import valid from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";
import type { Offer } from "./catalog.js";
import { attempt, type FetchContext } from "./context.js";
import { discard, storedName, sweep, withNewFolder } from "./data-folders.js";
import { fetchPlugin } from "./fetch/plugin.js";
import { describeInstallation, type Installation, isSameContent } from "./install-report.js";
import { findInstalled, readInstalled } from "./installed-plugins.js";
import { type Marketplace, recordNamed, refreshMarketplace } from "./marketplaces.js";
import { findOffer, offerIn } from "./offers.js";

/** A plugin that stays as it was. */
export interface NotUpdated {
  outcome: "held" | "failed";
  id: string;
  version?: string;
  reason: string;
}

interface Wish {
  offer: Offer;
  marketplace: Marketplace;
  range: string | undefined;
  isUpdate: boolean;
  dryRun: boolean;
}

/** The version on offer is not one that the user wants. */
class Held extends LsphostError {}

/** Installing again replaces the plugin, and keeps its range unless another is given. */
export async function installPlugin(
  name: string,
  { range, dryRun = false }: { range?: string; dryRun?: boolean },
  context: FetchContext,
): Promise<Installation> {
  requireRange(range);
  return put({ ...(await findOffer(name, context)), range, isUpdate: false, dryRun }, context);
}

/** Updates the named plugins, or all, after their marketplaces. One failure does not stop the others. */
export async function updatePlugins(
  names: string[],
  { range, dryRun = false }: { range?: string; dryRun?: boolean },
  context: FetchContext,
): Promise<(Installation | NotUpdated)[]> {
  requireRange(range);
  if (range !== undefined && names.length === 0)
    throw new LsphostError("bad_input", "Name the plugin that --range is for.");
  const { plugins } = installedPlugins(context.folders).read();
  const refreshed = new Map<string, Promise<Marketplace>>();
  const results: (Installation | NotUpdated)[] = [];
  for (const installed of names.length > 0 ? names.map((name) => findInstalled(name, plugins)) : plugins) {
    const id = pluginId(installed);
    const result = await attempt(async () => {
      const record = recordNamed(installed.marketplace, context);
      if (record.location !== installed.marketplaceLocation) {
        const cause = `It came from another marketplace called "${record.name}".`;
        throw new Held("refused", `${cause} To switch: lsphost plugin install ${id}`);
      }
      const refreshing = refreshed.get(record.name) ?? refreshMarketplace(record, context);
      refreshed.set(record.name, refreshing);
      const marketplace = await refreshing;
      return put({ offer: offerIn(marketplace, installed.name), marketplace, range, isUpdate: true, dryRun }, context);
    });
    if (result instanceof LsphostError) {
      const outcome = result instanceof Held ? "held" : "failed";
      results.push({ outcome, id, version: installed.version, reason: result.message });
    } else results.push(result);
  }
  return results;
}

function put(wish: Wish, context: FetchContext): Promise<Installation> {
  const { folders } = context;
  const { entry } = wish.offer;
  const listing = { name: entry.name, marketplace: wish.marketplace.record.name };
  const isSame = (other: InstalledPlugin): boolean => pluginId(other) === pluginId(listing);
  const store = installedPlugins(folders);

  return withNewFolder(folders, "plugins", entry.name, async (folder, keep) => {
    const range = wish.range ?? store.read().plugins.find(isSame)?.range;
    const { leftOut, ...fetched } = await fetchPlugin(wish.offer, wish.marketplace, range, folder, context);
    const plugin = readInstalled({ ...listing, entry, folder: storedName(folders, folder) }, context);
    const record: InstalledPlugin = {
      ...listing,
      ...fetched,
      version: plugin.version ?? fetched.version,
      folder: storedName(folders, folder),
      enabled: plugin.defaultEnabled,
      range: range === "*" ? undefined : range,
      marketplaceLocation: wish.marketplace.record.location,
      entry,
    };
    requireServers(plugin);

    let replaced: string | undefined;
    // Decided under the lock, since another run may have changed this plugin during the download.
    const decide = ({ plugins }: { plugins: InstalledPlugin[] }): Installation => {
      const previous = plugins.find(isSame);
      if (wish.isUpdate && !previous) throw new Held("refused", "It was uninstalled meanwhile.");
      requireWantedVersion(record, wish.isUpdate ? previous : undefined);
      record.enabled = previous?.enabled ?? record.enabled;
      // An update that brings nothing new leaves running servers alone. Installing again also repairs the files.
      if (wish.isUpdate && previous && isSameContent(previous, record)) record.folder = previous.folder;
      else replaced = previous?.folder;
      const installation = describeInstallation(record, previous, leftOut, context);
      if (previous) plugins[plugins.indexOf(previous)] = record;
      else plugins.unshift(record);
      return installation;
    };
    if (wish.dryRun) return decide(store.read());
    const installation = await store.update((stored) => {
      sweep(
        folders,
        "plugins",
        stored.plugins.map((one) => one.folder),
      );
      return decide(stored);
    });
    if (record.folder === storedName(folders, folder)) keep();
    if (replaced) discard(path.join(folders.data, replaced));
    return installation;
  });
}

function requireServers(plugin: Plugin): void {
  if (serversOf(plugin).length > 0) return;
  const problems = plugin.problems.map((problem) =>
    formatProblem({ ...problem, file: path.relative(plugin.root, problem.file) || "its entry" }),
  );
  const ignored = plugin.ignored.length > 0 ? ` Its ${plugin.ignored.join(", ")} would be ignored.` : "";
  const cause = `${plugin.id} has no language server that lsphost can run, so nothing was changed.${ignored}`;
  throw new LsphostError("refused", [cause, ...problems].join("\n"));
}

function requireWantedVersion(next: InstalledPlugin, previous: InstalledPlugin | undefined): void {
  const { version = "", range, marketplace } = next;
  const offered = `${marketplace} offers ${next.name} ${version || "with no version"}`;
  if (range !== undefined && !satisfies(version, range)) {
    throw new Held("refused", `${offered}, which is outside the range ${range}. To take it, add: --range "*"`);
  }
  if (previous?.version && valid(previous.version) && valid(version) && lt(version, previous.version)) {
    throw new Held("refused", `${offered}, which is older. To go back: lsphost plugin install ${pluginId(next)}`);
  }
}

function requireRange(range: string | undefined): void {
  if (range === undefined || validRange(range)) return;
  throw new LsphostError("bad_input", `"${range}" is not a semver range. Give one such as ^1.2.0.`);
}
