import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { formatProblem, isUnder, LsphostError, type Problem, type UserFolders } from "@lsphost/base";
import {
  checkSchema,
  type MarketplaceEntry,
  type MarketplaceFile,
  OTHER_CATALOG_FOLDERS,
  type Plugin,
  type Report,
  readDataFile,
  readPlugin,
  validateEntry,
  validateMarketplace,
  within,
} from "@lsphost/loader";
import { type Source, sourceOf } from "./sources.js";

export const MAX_CATALOG_MIB = 16;
export const OWN_CATALOG = ".lsphost-plugin/marketplace.json";
const CATALOG_FOLDERS = [".lsphost-plugin", ...OTHER_CATALOG_FOLDERS];

/** What one marketplace file says. */
export interface Catalog {
  name: string;
  description?: string;
  file: string;
  /** The folder that relative sources start from. */
  root: string;
  offers: Offer[];
  renames: Map<string, string | null>;
  problems: Problem[];
}

/** A well-formed entry. */
export interface Offer {
  entry: MarketplaceEntry;
  source: Source;
  report: Report;
}

/** The marketplace file at `location`, which is that file or the marketplace's folder. */
export function findCatalog(location: string): string | undefined {
  if (statSync(location, { throwIfNoEntry: false })?.isFile()) return location;
  return CATALOG_FOLDERS.map((folder) => path.join(location, folder, "marketplace.json")).find(existsSync);
}

/** Reads a marketplace that has to be usable, though single entries may not be. */
export function requireCatalog(file: string, shownAs: string = file): Catalog {
  const problems: Problem[] = [];
  const catalog = readCatalog(file, problems);
  if (catalog) return catalog;
  throw new LsphostError(
    "bad_input",
    problems.map((problem) => formatProblem({ ...problem, file: shownAs })).join("\n"),
  );
}

/** One bad entry does not take the others down. */
export function readCatalog(file: string, problems: Problem[]): Catalog | undefined {
  const data = readDataFile(file, problems, MAX_CATALOG_MIB);
  if (!data) return undefined;
  const withoutEntries = Array.isArray(data.value.plugins) ? { ...data.value, plugins: [] } : data.value;
  if (!checkSchema(validateMarketplace, withoutEntries, "the marketplace", data.report)) return undefined;
  const { name, description, metadata, renames = {}, plugins } = data.value as MarketplaceFile;
  const offers = new Map<string, Offer>();
  for (const [index, entry] of plugins.entries()) {
    const report = within(data.report, "plugins", index);
    if (!checkSchema(validateEntry, entry, "the entry", report)) continue;
    if (offers.has(entry.name)) report("error", ["name"], `"${entry.name}" is listed twice.`, "Remove or rename one.");
    else offers.set(entry.name, { entry, source: sourceOf(entry, metadata?.pluginRoot), report });
  }
  return {
    name,
    description: description ?? metadata?.description,
    file,
    root: rootOf(file),
    offers: [...offers.values()],
    renames: new Map(Object.entries(renames)),
    problems,
  };
}

/** Refuses what cannot be the name of a plugin or marketplace. */
export function requireName(name: string): void {
  if (validateEntry({ name, source: "." })) return;
  const rule = "Use up to 128 characters, with no space, @, : or slash, and no dot or hyphen first.";
  throw new LsphostError("bad_input", `"${name}" cannot be a name. ${rule}`);
}

/** The real folder at `relative`, if there is one and no link leads it out of `root`. */
export function folderInside(root: string, relative: string): string | undefined {
  const folder = path.join(root, relative);
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return undefined;
  const real = realpathSync.native(folder);
  return isUnder(realpathSync.native(root), real) ? real : undefined;
}

/** The plugin that `offer` would install from `folder`. */
export function readOffered(folder: string, offer: Offer, marketplace: string, folders: UserFolders): Plugin {
  const { entry, report } = offer;
  const listing = { name: entry.name, marketplace };
  return readPlugin(folder, { origin: "installed", folders, listing, entry, reportOnEntry: report });
}

function rootOf(file: string): string {
  const folder = path.dirname(file);
  const place = CATALOG_FOLDERS.find((name) => folder.endsWith(path.sep + path.normalize(name))) ?? "";
  return path.resolve(folder.slice(0, folder.length - place.length));
}
