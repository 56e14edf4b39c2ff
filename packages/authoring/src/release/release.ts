import { lstatSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { formatProblem, isUnder, LsphostError, realPath } from "@lsphost/base";
import {
  type Context,
  coverageOf,
  type MarketplaceEntry,
  type Plugin,
  readPluginFolder,
  requirePluginIn,
  serversOf,
} from "@lsphost/loader";
import {
  askGit,
  findCatalog,
  gitSource,
  type Offer,
  OWN_CATALOG,
  publicUrl,
  requireCatalog,
  requireName,
} from "@lsphost/marketplace";
import gt from "semver/functions/gt.js";
import inc from "semver/functions/inc.js";
import valid from "semver/functions/valid.js";
import { newCatalog, writeEntry } from "./catalog-writer.js";
import { copyRelease, type ReleasedCopy } from "./copy.js";

export interface Release extends ReleasedCopy {
  /** The marketplace file. */
  file: string;
  entry: MarketplaceEntry;
  previousVersion?: string;
  /** Where the plugin's files were copied, if they were. */
  copiedTo?: string;
  /** Whether the address that was given held a login, which was not written. */
  loginRemoved: boolean;
}

/** Writes the plugin's entry, starting the marketplace if there is none. It commits and uploads nothing. */
export async function releasePlugin(
  folder: string,
  location: string,
  url: string | undefined,
  context: Context,
): Promise<Release> {
  const plugin = requirePluginIn(realPath(folder), context);
  const existing = findCatalog(location);
  const catalog = existing === undefined ? undefined : requireCatalog(existing);
  const previous = catalog?.offers.find(({ entry }) => entry.name === plugin.name);
  requireReleasable(plugin, previous?.entry.version);
  if (!catalog && location.endsWith(".json")) {
    throw new LsphostError("not_found", `${location} does not exist. To start a marketplace, give its folder.`);
  }
  const root = realPath(catalog?.root ?? location);
  const file = existing ?? path.join(location, OWN_CATALOG);

  const source = (await remoteSource(plugin, previous, url, context)) ?? folderSource(plugin, previous, root, context);
  const target = typeof source === "string" ? path.resolve(root, source) : plugin.root;
  const copiedTo = target === plugin.root ? undefined : target;
  const copy = copiedTo ? await copyRelease(plugin, copiedTo, root, context.env) : { leftOut: [], kept: [] };
  const { name, version, description, keywords } = plugin;
  const entry: MarketplaceEntry = {
    ...{ name, version, description, source },
    keywords: keywords.length > 0 ? keywords : undefined,
    ...coverageOf(plugin),
  };
  await writeEntry(file, existing ? readFileSync(file, "utf8") : newCatalog(root), entry);
  const loginRemoved = url !== undefined && publicUrl(url) !== url;
  return { file, entry, loginRemoved, previousVersion: previous?.entry.version, copiedTo, ...copy };
}

function requireReleasable(plugin: Plugin, released: string | undefined): void {
  const { name, version = "", manifestFile = path.join(plugin.root, "plugin.json") } = plugin;
  const refuse = (reason: string): LsphostError => new LsphostError("refused", `${name} was not released. ${reason}`);
  const errors = plugin.problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw refuse(["Correct these first:", ...errors.map(formatProblem)].join("\n"));
  if (serversOf(plugin).length === 0) throw refuse("It declares no language server: add a .lsp.json file.");
  requireName(name);
  if (!valid(version)) throw refuse(`Give it a semver "version", such as "1.0.0", in ${manifestFile}.`);
  if (released !== undefined && valid(released) && !gt(version, released)) {
    const remedy = `Raise it in ${manifestFile}, for example to ${inc(released, "patch")}.`;
    throw refuse(`Its version, ${version}, must be higher than the marketplace's, ${released}. ${remedy}`);
  }
}

/** The source of a plugin that is kept outside the marketplace, pinned to this release. */
async function remoteSource(
  { root, version }: Plugin,
  previous: Offer | undefined,
  url: string | undefined,
  { env }: Context,
): Promise<MarketplaceEntry["source"] | undefined> {
  const written = typeof previous?.entry.source === "object" ? previous.entry.source : undefined;
  if (url === undefined && written?.source === "npm") return { ...written, version };
  const address = url ?? (previous?.source.kind === "git" ? previous.source.url : undefined);
  if (address === undefined) return undefined;
  const source = gitSource({ url: publicUrl(address) });
  if (source.kind === "refused") throw new LsphostError("bad_input", `${source.reason} ${source.remedy}`);
  const [sha, prefix = ""] = (await askGit(["rev-parse", "HEAD", "--show-prefix"], root, env))?.split("\n") ?? [];
  if (!sha || (await askGit(["status", "--porcelain", "--", "."], root, env)) !== "") {
    throw new LsphostError("refused", `The entry will name a commit, so commit everything in ${root} first.`);
  }
  if (prefix) return { source: "git-subdir", url: source.url, path: prefix.replace(/\/$/, ""), sha };
  return url === undefined && written?.repo
    ? { source: "github", repo: written.repo, sha }
    : { source: "url", url: source.url, sha };
}

function folderSource(plugin: Plugin, previous: Offer | undefined, root: string, context: Context): string {
  const relative = (folder: string): string => `./${path.relative(root, folder).replaceAll(path.sep, "/")}`;
  if (isUnder(root, plugin.root)) return relative(plugin.root);
  const listed = previous?.source.kind === "folder" ? previous.source.path : undefined;
  const target = path.join(root, listed ?? `plugins/${plugin.name}`);
  const holdsEarlierRelease = (): boolean => {
    const { manifestFile, name } = readPluginFolder(target, context);
    return listed !== undefined && target !== root && manifestFile !== undefined && name === plugin.name;
  };
  const isReachedByLink = realPath(target) !== target;
  if (isUnder(plugin.root, root) || isReachedByLink || (isInUse(target) && !holdsEarlierRelease())) {
    const remedy = "Keep the plugin inside the marketplace, or name its own repository with --url.";
    throw new LsphostError("refused", `Cannot copy ${plugin.name} to ${target}, which is in other use. ${remedy}`);
  }
  return relative(target);
}

function isInUse(folder: string): boolean {
  const entry = lstatSync(folder, { throwIfNoEntry: false });
  return entry !== undefined && (!entry.isDirectory() || readdirSync(folder).length > 0);
}
