import path from "node:path";
import { formatProblem, LsphostError } from "@lsphost/base";
import {
  type Context,
  type InstalledPlugin,
  installedPlugins,
  type Plugin,
  pluginId,
  serversOf,
} from "@lsphost/loader";
import lt from "semver/functions/lt.js";
import satisfies from "semver/functions/satisfies.js";
import valid from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";
import type { Offer } from "./catalog.js";
import { attempt, type FetchContext } from "./context.js";
import { discard, storedName, sweep, withNewFolder } from "./data-folders.js";
import { fetchPlugin } from "./fetch/plugin.js";
import { describeInstallation, type Installation, isSameContent } from "./install-report.js";
import { findInstalled, hasNameOrId, readInstalled } from "./installed-plugins.js";
import { type Marketplace, recordNamed, refreshMarketplace } from "./marketplaces.js";
import { findOffer, offerIn } from "./offers.js";

/** A plugin that stays as it was. */
export interface NotUpdated {
  outcome: "held" | "failed";
  id: string;
  version?: string;
  reason: string;
}

interface InstallRequest {
  offer: Offer;
  marketplace: Marketplace;
  range: string | undefined;
  isUpdate: boolean;
  dryRun: boolean;
}

interface FetchedPlugin {
  record: InstalledPlugin;
  leftOut: string[];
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
  return fetchAndInstall({ ...(await findOffer(name, context)), range, isUpdate: false, dryRun }, context);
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
      return fetchAndInstall(
        { offer: offerIn(marketplace, installed.name), marketplace, range, isUpdate: true, dryRun },
        context,
      );
    });
    if (result instanceof LsphostError) {
      const outcome = result instanceof Held ? "held" : "failed";
      results.push({ outcome, id, version: installed.version, reason: result.message });
    } else results.push(result);
  }
  return results;
}

function fetchAndInstall(request: InstallRequest, context: FetchContext): Promise<Installation> {
  const { folders } = context;
  const store = installedPlugins(folders);
  return withNewFolder(folders, "plugins", request.offer.entry.name, async (folder, keep) => {
    const fetched = await fetchInto(folder, request, context);
    if (request.dryRun) return addToList(store.read().plugins, fetched, request, context).installation;
    // Decided under the lock, since another run may have changed this plugin during the download.
    const { installation, unusedFolder } = await store.update(({ plugins }) => {
      const inUse = plugins.map((one) => one.folder);
      sweep(folders, "plugins", inUse);
      return addToList(plugins, fetched, request, context);
    });
    if (unusedFolder === fetched.record.folder) return installation;
    keep();
    if (unusedFolder) discard(path.join(folders.data, unusedFolder));
    return installation;
  });
}

async function fetchInto(folder: string, request: InstallRequest, context: FetchContext): Promise<FetchedPlugin> {
  const { offer, marketplace } = request;
  const { entry } = offer;
  const listing = {
    name: entry.name,
    marketplace: marketplace.record.name,
    entry,
    folder: storedName(context.folders, folder),
  };
  const { plugins } = installedPlugins(context.folders).read();
  const range = request.range ?? plugins.find(hasNameOrId(pluginId(listing)))?.range;
  const { leftOut, ...source } = await fetchPlugin(offer, marketplace, range, folder, context);
  const plugin = readInstalled(listing, context);
  requireServers(plugin);
  const record: InstalledPlugin = {
    ...listing,
    ...source,
    version: plugin.version ?? source.version,
    enabled: plugin.defaultEnabled,
    range: range === "*" ? undefined : range,
    marketplaceLocation: marketplace.record.location,
  };
  return { record, leftOut };
}

/** Puts the plugin into `plugins`, in place of its previous version. Also gives the folder that nothing refers to then. */
function addToList(
  plugins: InstalledPlugin[],
  fetched: FetchedPlugin,
  { isUpdate }: InstallRequest,
  context: Context,
): { installation: Installation; unusedFolder?: string } {
  const previous = plugins.find(hasNameOrId(pluginId(fetched.record)));
  if (isUpdate && !previous) throw new Held("refused", "It was uninstalled meanwhile.");
  requireWantedVersion(fetched.record, isUpdate ? previous : undefined);
  const record = { ...fetched.record, enabled: previous?.enabled ?? fetched.record.enabled };
  // An update that brings nothing new leaves running servers alone. Installing again also repairs the files.
  const keepsFiles = isUpdate && previous && isSameContent(previous, record);
  if (keepsFiles) record.folder = previous.folder;
  const installation = describeInstallation(record, previous, fetched.leftOut, context);
  if (previous) plugins[plugins.indexOf(previous)] = record;
  else plugins.unshift(record);
  return { installation, unusedFolder: keepsFiles ? fetched.record.folder : previous?.folder };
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
