import { filesMentioning } from "../files/mentions.js";
import type { Navigator } from "../languages/language.js";
import { Gaps, onlyUnavailable } from "../model/gaps.js";
import { occurrencesIn } from "../model/names.js";
import type { Target } from "../model/places.js";
import type { Gap } from "../model/types.js";
import type { Call } from "../servers/call.js";
import type { Server } from "../servers/server.js";
import { sourcesOf } from "../servers/sources.js";
import { navigatorOf } from "./navigator.js";

/** What asking about one occurrence of the word showed. */
export interface Probed {
  /** The places of the symbol that stands there, which need no question of their own. */
  places: Target[];
  /** Whether it is the symbol that is sought, and the answer covers the whole build. */
  coversBuild: boolean;
}

export interface NeighbourSearch {
  /** The server that gave the first answer, and where it was asked. */
  server: Server;
  start: string;
  word: string;
  /** The files in which it found something. */
  holders: string[];
  /** Runs work on a server that has loaded `file`. */
  use?<T>(server: Server, file: string, work: (navigator: Navigator) => Promise<T>): Promise<T>;
  probe(navigator: Navigator, server: Server, place: Target): Promise<Probed>;
}

/**
 * Where a language's files are shared out among servers, none of them sees every use of a symbol. This asks about the
 * word in each file that the first answer may have missed, on that file's own server. Returns what could not be asked.
 */
export async function searchNeighbours(call: Call, search: NeighbourSearch): Promise<Gap[]> {
  const { buildAround } = search.server.placement.language.neighbours ?? {};
  const suspects = await suspectsOf(call, search);
  if (!buildAround || suspects.length === 0) return [];
  const gaps = new Gaps(call.files.display);
  const buildKey = (server: Server, file: string): string => `${server.placement.key} ${buildAround(file)}`;
  const covered = new Set([buildKey(search.server, search.start)]);
  const seen = new Set<string>();
  const use = search.use ?? ((server, file, work) => withNavigator(call, server, file, search.word, work));
  for (const file of suspects) {
    try {
      const server = await call.pool.mainFor(call, file);
      for (const place of occurrencesOf(call, file, search.word)) {
        if (covered.has(buildKey(server, file)) || seen.has(placeKey(place))) continue;
        const { places, coversBuild } = await use(server, file, (navigator) => search.probe(navigator, server, place));
        for (const other of places) seen.add(placeKey(other));
        if (coversBuild) covered.add(buildKey(server, file));
      }
    } catch (error) {
      gaps.add(onlyUnavailable(error), file);
    }
  }
  return gaps.list;
}

/** Runs `work` on a server that is ready for a search for `word` from `file`. */
export function withNavigator<T>(
  call: Call,
  server: Server,
  file: string,
  word: string,
  work: (navigator: Navigator) => Promise<T>,
): Promise<T> {
  return server.use(call, async (client) => {
    const shortfall = await client.prepare(file, { word }, call.signal);
    if (shortfall) throw shortfall;
    return work(navigatorOf(call, server, client));
  });
}

export function placeKey({ file, position }: Target): string {
  return `${position.line}:${position.character}:${file}`;
}

async function suspectsOf(call: Call, { server, word, holders }: NeighbourSearch): Promise<string[]> {
  const { files, router, snapshot } = call;
  const { spec, language } = server.placement;
  if (!language.neighbours || !word) return [];
  const mentions = filesMentioning(snapshot, snapshot.filesWhere(language.neighbours.includes), word);
  const unanswered = mentions.filter((file) => !holders.includes(file));
  if (unanswered.length === 0) return [];
  const asIfNew = holders
    .filter((file) => files.tree.isWatched(file))
    .map((file) => ({ file, before: null, after: snapshot.textOrEmpty(file) }));
  const reached = await language.affectedBy(asIfNew, sourcesOf(router, spec, snapshot));
  const importers = new Set(reached.files);
  return unanswered.filter((file) => importers.has(file));
}

function occurrencesOf({ snapshot }: Call, file: string, word: string): Target[] {
  return snapshot
    .lines(file)
    .flatMap((text, line) => occurrencesIn(text, word).map((character) => ({ file, position: { line, character } })));
}
