import path from "node:path";
import { isUnder } from "@lsphost/base";
import type { Feature, ServerClient } from "@lsphost/client";
import { isUnreadableByItsEntry, Unreadable } from "../files/disk.js";
import { filesMentioning } from "../files/mentions.js";
import { straysAmong } from "../files/strays.js";
import { Gaps } from "../model/gaps.js";
import { wordAt } from "../model/names.js";
import type { Target } from "../model/places.js";
import type { Gap, Item } from "../model/types.js";
import { type Answer, askServer } from "../servers/ask.js";
import type { Call } from "../servers/call.js";
import type { Server } from "../servers/server.js";
import { sourcesOf } from "../servers/sources.js";
import { type Start, startsInAllBuilds } from "./across-builds.js";
import { navigatorOf } from "./navigator.js";
import { foundByNeighbours } from "./neighbour-uses.js";
import { lineOf } from "./target.js";
import type { Search } from "./uses.js";

const foreignFiles = new WeakMap<ServerClient, { all: readonly string[]; files: string[] }>();

/** Searches the project for the name at `target`, and says which files the search cannot have seen. */
export async function searchProject(
  call: Call,
  target: Target,
  feature: Feature,
  find: (search: Search) => Promise<Item[]>,
): Promise<Answer<Item>> {
  const { file, position } = target;
  const word = wordAt(lineOf(call, file, position.line + 1), position.character);
  const { starts, gaps } = await startsInAllBuilds(call, target, word, async (navigator, place) =>
    (await navigator.locate("textDocument/references", place)).map((item) => call.files.targetOf(item)),
  );
  const answers: Answer<Item>[] = [];
  for (const start of starts) answers.push(await searchBuild(call, start, word, feature, find));
  const all = new Gaps(call.files.display);
  all.add(gaps);
  // What lay beyond one server's root was searched by another, if that one found a use there.
  const items = answers.flatMap((answer) => answer.items);
  const owns = (server: Server, shown: string): boolean => server.project.owns(path.resolve(call.files.root, shown));
  const finders = starts.filter(
    ({ server }) =>
      server.placement.language.takesOtherRootsForLibraries && items.some((item) => owns(server, item.path)),
  );
  const isSearched = ({ kind }: Gap, shown: string): boolean =>
    kind === "not_in_build" && finders.some(({ server }) => owns(server, shown));
  for (const gap of answers.flatMap((answer) => answer.gaps)) {
    const paths = gap.paths?.filter((shown) => !isSearched(gap, shown));
    if (paths?.length !== 0) all.add({ ...gap, paths });
  }
  return { items, gaps: all.list };
}

async function searchBuild(
  call: Call,
  { server, target }: Start,
  word: string,
  feature: Feature,
  find: (search: Search) => Promise<Item[]>,
): Promise<Answer<Item>> {
  const { file } = target;
  const fileOf = (item: Item): string => path.resolve(call.files.root, item.path);
  let unseen: Gap[] = [];
  const { items, gaps } = await askServer(
    call,
    server,
    { file, feature, scope: { word }, texts: textsForSearch(call, server, word) },
    async (client) => {
      const navigator = navigatorOf(call, server, client);
      const found = await find({ navigator, language: server.placement.language, target, word });
      const holders = [...new Set(found.map((item) => item.path))].map((one) => path.resolve(call.files.root, one));
      const { copies } = await straysAmong(call.files, file, holders);
      unseen = await outOfReach(call, server, client, word, [file, ...holders]);
      return copies.size > 0 ? found.filter((item) => !copies.has(fileOf(item))) : found;
    },
  );
  const more = await foundByNeighbours(call, { server, target, word, items, find });
  return { items: [...items, ...more.items], gaps: [...gaps, ...unseen, ...more.gaps] };
}

/** The texts to show a server so that its search for `word` passes over no part of a file. */
export function textsForSearch({ router, snapshot }: Call, { placement }: Server, word: string): Map<string, string> {
  const {
    spec,
    root,
    language: { textForSearch },
  } = placement;
  if (!textForSearch || !word) return new Map();
  const holders = filesMentioning(snapshot, sourcesOf(router, spec, snapshot).files, word).filter((file) =>
    isUnder(root, file),
  );
  return new Map(
    holders.flatMap((file) => {
      const text = textForSearch(snapshot.textOrEmpty(file), word);
      return text === undefined ? [] : [[file, text]];
    }),
  );
}

/**
 * A server knows one root and one language, and reads no file that we cannot. These gaps name the files
 * beyond that which hold `word` and may import one of `seen`.
 */
export async function outOfReach(
  call: Call,
  server: Server,
  client: ServerClient,
  word: string,
  seen: string[],
): Promise<Gap[]> {
  const { files, snapshot, router } = call;
  const { spec, language } = server.placement;
  const { project } = client.session.options;
  const sources = sourcesOf(router, spec, snapshot);
  let foreign = foreignFiles.get(client);
  if (foreign?.all !== sources.files) {
    const isSearched = (file: string): boolean => project.owns(file) || !!language.neighbours?.includes(file);
    const isForeign = (file: string): boolean => !isSearched(file) || isUnreadableByItsEntry(file);
    foreign = { all: sources.files, files: sources.files.filter(isForeign) };
    foreignFiles.set(client, foreign);
  }
  const covered = new Set(seen);
  const suspects = word ? filesMentioning(snapshot, foreign.files, word).filter((file) => !covered.has(file)) : [];
  if (suspects.length === 0) return [];

  const asIfNew = [...covered]
    .filter((file) => files.tree.isWatched(file))
    .map((file) => ({ file, before: null, after: snapshot.textOrEmpty(file) }));
  const importers = new Set((await language.affectedBy(asIfNew, sources)).files);
  const detail = `${server.name} does not search there, and "${word}" may be used there too.`;
  const gaps = new Gaps(files.display);
  for (const file of suspects) {
    const text = snapshot.read(file);
    if (text instanceof Unreadable) gaps.add(text.gap, file);
    else if (importers.has(file))
      gaps.add({ kind: "not_in_build", server: server.name, detail, remedy: "Use text search there." }, file);
  }
  return gaps.list;
}
