import { didYouMean, LsphostError } from "@lsphost/base";
import { ambiguousName, BUNDLED, type Context, isBundled, pluginId } from "@lsphost/loader";
import type { Offer } from "./catalog.js";
import { attempt } from "./context.js";
import { type Marketplace, openMarketplace, recordNamed, recordsOf } from "./marketplaces.js";

/** The entry for `NAME` or `NAME@MARKETPLACE`. */
export async function findOffer(
  written: string,
  context: Context,
): Promise<{ offer: Offer; marketplace: Marketplace }> {
  if (/^\.|[/\\]/.test(written)) {
    const remedy = "Load a plugin's folder with --plugin-dir, or add its marketplace with: lsphost marketplace add";
    throw new LsphostError("bad_input", `Plugins are installed by name. ${remedy}`);
  }
  const [name = "", from] = written.split(/@(.*)/s);
  if (from !== undefined && from !== BUNDLED) {
    const marketplace = openMarketplace(recordNamed(from, context), context);
    return { offer: offerIn(marketplace, name), marketplace };
  }
  const { marketplaces, unreadable } = await openAll(context);
  const holders = from ? [] : marketplaces.filter(({ catalog }) => catalog.offers.some(isNamed(name)));
  if (holders.length > 1)
    throw ambiguousName(
      name,
      holders.map(({ record }) => pluginId({ name, marketplace: record.name })),
    );
  if (holders[0]) return { offer: offerIn(holders[0], name), marketplace: holders[0] };
  if (isBundled(name, context)) {
    throw new LsphostError(
      "refused",
      `${name} comes with lsphost. See what it needs with: lsphost plugin details ${name}`,
    );
  }
  const remedy = marketplaces.length > 0 ? adviceOn(name, marketplaces) : "Add one with: lsphost marketplace add";
  throw new LsphostError(
    "not_found",
    [`No marketplace has a plugin called "${name}". ${remedy}`, ...unreadable].join("\n"),
  );
}

export function offerIn(marketplace: Marketplace, name: string): Offer {
  const offer = marketplace.catalog.offers.find(isNamed(name));
  if (offer) return offer;
  const cause = `${marketplace.record.name} has no plugin called "${name}".`;
  throw new LsphostError("not_found", `${cause} ${adviceOn(name, [marketplace])}`);
}

/** Every marketplace that can be read, and a sentence on each that cannot. */
export async function openAll(context: Context): Promise<{ marketplaces: Marketplace[]; unreadable: string[] }> {
  const marketplaces: Marketplace[] = [];
  const unreadable: string[] = [];
  for (const record of recordsOf(context)) {
    const opened = await attempt(() => openMarketplace(record, context));
    if (opened instanceof LsphostError) unreadable.push(`Marketplace ${record.name} was left out: ${opened.message}`);
    else marketplaces.push(opened);
  }
  return { marketplaces, unreadable };
}

function adviceOn(name: string, marketplaces: Marketplace[]): string {
  const catalogs = marketplaces.map(({ catalog }) => catalog);
  const renamed = catalogs.find(({ renames }) => renames.has(name))?.renames.get(name);
  if (renamed !== undefined) return renamed ? `It is now called "${renamed}": install that.` : "It was withdrawn.";
  const guess = didYouMean(
    name,
    catalogs.flatMap(({ offers }) => offers.map(({ entry }) => entry.name)),
  );
  if (guess) return guess;
  const hasBrokenEntries = catalogs.some(({ problems }) => problems.length > 0);
  return hasBrokenEntries
    ? "Its entry may be one of those with errors. See: lsphost marketplace list"
    : "Run lsphost marketplace update, or see: lsphost plugin search";
}

function isNamed(name: string): (offer: Offer) => boolean {
  return ({ entry }) => entry.name === name;
}
