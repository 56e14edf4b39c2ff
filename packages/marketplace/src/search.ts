import path from "node:path";
import {
  BUNDLED,
  bareExtension,
  type Context,
  configurationOf,
  coverageOf,
  type Plugin,
  pluginId,
  serversOf,
} from "@lsphost/loader";
import { folderInside, type Offer, readOffered } from "./catalog.js";
import type { Marketplace } from "./marketplaces.js";
import { openAll } from "./offers.js";

const LANGUAGE_SERVER_WORDS = /\blsp\b|\blanguage[ -]servers?\b/i;
const SHORTEST_PREFIX = 3;

export interface SearchHit {
  /** `name@marketplace`, where the marketplace may be "bundled". */
  id: string;
  name: string;
  marketplace: string;
  version?: string;
  description?: string;
  /** For a plugin whose files are elsewhere, this goes by what its entry says. */
  languageServer: boolean;
  servers: string[];
  languages: string[];
  fileTypes: string[];
  keywords: string[];
  state: "available" | "installed" | "bundled" | "disabled" | "unsupported";
}

/** Plugins that match every word: language servers first, then the best match. Uses no network. */
export async function searchPlugins(
  words: string[],
  context: Context,
): Promise<{ plugins: SearchHit[]; unreadable: string[] }> {
  const { plugins } = configurationOf({ ...context, pluginDirs: [] });
  const { marketplaces, unreadable } = await openAll(context);
  const installed = new Map(plugins.map((plugin) => [plugin.id, plugin]));
  const bundled = plugins.filter(({ origin }) => origin === "bundled");
  const all = [
    ...bundled.map((plugin) => hitOf(plugin, BUNDLED, plugin.enabled ? "bundled" : "disabled")),
    ...marketplaces.flatMap((marketplace) =>
      marketplace.catalog.offers.map((offer) => offerHit(offer, marketplace, installed, context)),
    ),
  ];
  const terms = words.flatMap((word) => word.toLowerCase().split(/\s+/)).filter(Boolean);
  const ranked = all
    .map((hit) => ({ hit, scores: terms.map((term) => score(hit, term)) }))
    .filter(({ scores }) => !scores.includes(0))
    .map(({ hit, scores }) => ({ hit, total: scores.reduce((sum, one) => sum + one, 0) }))
    .sort((a, b) => Number(b.hit.languageServer) - Number(a.hit.languageServer) || b.total - a.total);
  return { plugins: ranked.map(({ hit }) => hit), unreadable };
}

function offerHit(
  offer: Offer,
  { record, catalog }: Marketplace,
  installed: Map<string, Plugin>,
  context: Context,
): SearchHit {
  const { source, entry } = offer;
  const folder = source.kind === "folder" ? folderInside(catalog.root, source.path) : undefined;
  // Where there is no folder to read, the entry stands alone. Faults are for `validate` and `install` to report.
  const nowhere = path.join(context.folders.data, "not-downloaded");
  const plugin = readOffered(folder ?? nowhere, { ...offer, report() {} }, record.name, context.folders);
  const own = installed.get(plugin.id);
  const offered = source.kind === "refused" ? "unsupported" : "available";
  const hit = hitOf(plugin, record.name, own ? (own.enabled ? "installed" : "disabled") : offered);
  const keywords = [...new Set([...hit.keywords, ...(entry.keywords ?? []), ...(entry.tags ?? [])])];
  if (hit.languageServer || folder) return { ...hit, keywords };
  const { languages = [], fileTypes = [] } = entry;
  const saysSo = LANGUAGE_SERVER_WORDS.test([hit.name, hit.description, ...keywords].join(" "));
  return { ...hit, keywords, languages, fileTypes, languageServer: saysSo || languages.length > 0 };
}

function hitOf(plugin: Plugin, marketplace: string, state: SearchHit["state"]): SearchHit {
  const { name, version, description, keywords } = plugin;
  const specs = serversOf(plugin);
  return {
    id: pluginId({ name, marketplace }),
    ...{ name, marketplace, version, description },
    languageServer: specs.length > 0,
    servers: specs.map((spec) => spec.name),
    ...coverageOf(plugin),
    keywords,
    state,
  };
}

/** 0 is no match. A short term must be a whole word, or "c" would find everything. */
function score(hit: SearchHit, term: string): number {
  const bare = (text: string): string => bareExtension(text.toLowerCase());
  const isAmong = (texts: string[]): boolean => texts.some((text) => bare(text) === bare(term));
  const startsWordIn = (texts: string[]): boolean =>
    texts.some((text) => {
      const words = [text.toLowerCase(), ...text.toLowerCase().split(/[^\p{L}\p{N}+#]+/u)];
      return words.some((word) => (term.length < SHORTEST_PREFIX ? word === term : word.startsWith(term)));
    });
  if (isAmong([hit.name, hit.id])) return 4;
  if (isAmong([...hit.fileTypes, ...hit.languages, ...hit.servers])) return 3;
  if (startsWordIn([hit.name, ...hit.languages, ...hit.servers, ...hit.keywords])) return 2;
  return startsWordIn([hit.description ?? ""]) || term === hit.marketplace.toLowerCase() ? 1 : 0;
}
