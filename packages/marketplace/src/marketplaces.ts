import path from "node:path";
import { didYouMean, LsphostError, type Problem, StoredFile, withoutLogin } from "@lsphost/base";
import { BUNDLED, type Context, installedPlugins, pluginId } from "@lsphost/loader";
import { type Address, addressOf } from "./address.js";
import { type Catalog, findCatalog, MAX_CATALOG_MIB, OWN_CATALOG, requireCatalog, requireName } from "./catalog.js";
import { attempt, type FetchContext } from "./context.js";
import { discard, storedName, sweep, withDownloadFolder, withNewFolder } from "./data-folders.js";
import { download } from "./fetch/download.js";
import { fetchGit } from "./fetch/git.js";

interface MarketplaceRecord extends Address {
  name: string;
  /** The copy, relative to the data folder. */
  folder?: string;
  commit?: string;
}

export interface Marketplace {
  record: MarketplaceRecord;
  catalog: Catalog;
}

export interface MarketplaceSummary extends Omit<MarketplaceRecord, "folder"> {
  description?: string;
  plugins: number;
  problems: Problem[];
  /** Why it cannot be read or updated. */
  error?: string;
}

/** Adding the same address again updates it. */
export async function addMarketplace(
  written: string,
  { name, ref }: { name?: string; ref?: string },
  context: FetchContext,
): Promise<MarketplaceSummary> {
  if (name !== undefined) requireName(name);
  return summaryOf(await register(addressOf(written, ref, context), name, context));
}

export async function listMarketplaces(context: Context): Promise<MarketplaceSummary[]> {
  return Promise.all(recordsOf(context).map((record) => summarize(record, () => openMarketplace(record, context))));
}

/** One that fails keeps its last copy, and does not stop the others. */
export async function updateMarketplaces(names: string[], context: FetchContext): Promise<MarketplaceSummary[]> {
  const summaries: MarketplaceSummary[] = [];
  for (const record of names.length > 0 ? names.map((name) => recordNamed(name, context)) : recordsOf(context)) {
    summaries.push(await summarize(record, () => refreshMarketplace(record, context)));
  }
  return summaries;
}

/** Returns the ids of the plugins that came from it. They stay installed. */
export async function removeMarketplace(name: string, context: Context): Promise<string[]> {
  const removed = await storeOf(context).update((stored) => {
    stored.marketplaces = stored.marketplaces.filter((record) => record.name !== name);
    return recordNamed(name, context);
  });
  if (removed.folder) discard(path.join(context.folders.data, removed.folder));
  const { plugins } = installedPlugins(context.folders).read();
  return plugins.filter(({ marketplace }) => marketplace === name).map(pluginId);
}

export function recordsOf(context: Context): MarketplaceRecord[] {
  return storeOf(context).read().marketplaces;
}

export function recordNamed(name: string, context: Context): MarketplaceRecord {
  const records = recordsOf(context);
  const record = records.find((one) => one.name === name);
  if (record) return record;
  const guess = didYouMean(
    name,
    records.map((one) => one.name),
  );
  throw new LsphostError(
    "not_found",
    `No marketplace is called "${name}". ${guess ?? "See: lsphost marketplace list"}`,
  );
}

/** Uses no network. */
export function openMarketplace(record: MarketplaceRecord, context: Context): Marketplace {
  return { record, catalog: catalogAt(filesOf(record, context), record) };
}

export function refreshMarketplace(record: MarketplaceRecord, context: FetchContext): Promise<Marketplace> {
  const { kind, location, ref } = record;
  return register({ kind, location, ref }, record.name, context);
}

function register(address: Address, chosenName: string | undefined, context: FetchContext): Promise<Marketplace> {
  const { folders } = context;
  return withNewFolder(folders, "marketplaces", chosenName ?? "copy", async (copy, keep) => {
    const commit = await fetchCopy(address, copy, context);
    const isLive = address.kind === "folder";
    const catalog = catalogAt(isLive ? address.location : copy, address);
    const name = chosenName ?? catalog.name;
    const record = { ...address, name, commit, folder: isLive ? undefined : storedName(folders, copy) };
    const replaced = await storeOf(context).update(({ marketplaces }) => {
      const previous = marketplaces.find((other) => other.name === name);
      if (name === BUNDLED || (previous && previous.location !== address.location)) {
        const holder = previous ? withoutLogin(previous.location) : "the plugins that come with lsphost";
        throw new LsphostError("refused", `The name "${name}" is taken by ${holder}. Choose another with --name.`);
      }
      sweep(
        folders,
        "marketplaces",
        marketplaces.map(({ folder }) => folder),
      );
      // Another run may be installing from a copy of this very commit.
      if (commit && previous?.commit === commit && findCatalog(filesOf(previous, context)))
        record.folder = previous.folder;
      marketplaces.splice(previous ? marketplaces.indexOf(previous) : marketplaces.length, 1, record);
      return previous?.folder;
    });
    if (record.folder === storedName(folders, copy)) keep();
    if (replaced && replaced !== record.folder) discard(path.join(folders.data, replaced));
    return openMarketplace(record, context);
  });
}

function filesOf({ folder, location }: MarketplaceRecord, { folders }: Context): string {
  return folder ? path.join(folders.data, folder) : location;
}

/** Returns the commit, if there is one. */
async function fetchCopy(
  { kind, location, ref }: Address,
  copy: string,
  context: FetchContext,
): Promise<string | undefined> {
  if (kind === "url") await download(location, path.join(copy, "marketplace.json"), MAX_CATALOG_MIB, context);
  if (kind !== "git") return undefined;
  return withDownloadFolder(context.folders, "marketplace", async (scratch) => {
    return (await fetchGit({ kind, url: location, ref, path: "." }, scratch, copy, context)).commit;
  });
}

function catalogAt(folder: string, address: Address): Catalog {
  const shown = withoutLogin(address.location);
  const file = findCatalog(folder);
  if (file && address.kind === "folder") return requireCatalog(file);
  if (file) return requireCatalog(file, address.kind === "url" ? shown : `${shown}/${path.relative(folder, file)}`);
  const remedy = "Check the address. To load a single plugin from a folder, use --plugin-dir.";
  throw new LsphostError("not_found", `${shown} has no marketplace file, such as ${OWN_CATALOG}. ${remedy}`);
}

async function summarize(
  record: MarketplaceRecord,
  open: () => Marketplace | Promise<Marketplace>,
): Promise<MarketplaceSummary> {
  const opened = await attempt(open);
  return opened instanceof LsphostError ? { ...summaryOf({ record }), error: opened.message } : summaryOf(opened);
}

function summaryOf({ record, catalog }: { record: MarketplaceRecord; catalog?: Catalog }): MarketplaceSummary {
  const { name, kind, location, ref, commit } = record;
  const { description, offers = [], problems = [] } = catalog ?? {};
  return { name, kind, location: withoutLogin(location), ref, commit, description, plugins: offers.length, problems };
}

function storeOf({ folders }: Context): StoredFile<{ marketplaces: MarketplaceRecord[] }> {
  return new StoredFile(path.join(folders.data, "marketplaces.json"), 1, () => ({ marketplaces: [] }));
}
