import type { ServerSpec } from "@lsphost/loader";
import type { SymbolInformation } from "vscode-languageserver-protocol";
import { exists } from "../files/disk.js";
import { ItemMaker } from "../files/item-maker.js";
import { filesMentioning } from "../files/mentions.js";
import type { Snapshot } from "../files/snapshot.js";
import { straysAmong } from "../files/strays.js";
import { remembered } from "../model/collections.js";
import { Gaps, onlyUnavailable } from "../model/gaps.js";
import { kindName, nameRange, partsOf } from "../model/names.js";
import type { Declared } from "../model/places.js";
import { type Answer, askServer, type Subject } from "../servers/ask.js";
import { buildPlanOf, serverOfBuild } from "../servers/builds.js";
import { type Call, refuseIfOff } from "../servers/call.js";
import { noServerGap } from "../servers/no-server.js";
import type { Server } from "../servers/server.js";

/** A language is a main one if it has this share of the files of the commonest. */
const MAIN_SHARE = 0.1;
const START_OF_FILE = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

export interface NameOptions {
  /** A file or folder. */
  within?: string;
  /** Only symbols of exactly this name matter, so every language that holds the name is asked, and no other is missed. */
  isWholeName?: boolean;
}

export interface NameSearch extends Answer<Declared> {
  /** Whether any server answered. */
  hasAnswer: boolean;
}

/** Searches by name, with the server for `within` or else those for the workspace's main languages. */
export async function searchByName(
  call: Call,
  query: string,
  { within, isWholeName }: NameOptions = {},
): Promise<NameSearch> {
  refuseIfOff(call);
  const { files } = call;
  const gaps = new Gaps(files.display);
  const place = within === undefined ? undefined : files.locate(within);
  const samples =
    place && !place.isFolder
      ? [place.file]
      : sampleFiles(call, place?.file ?? files.root, gaps, isWholeName ? query : undefined);
  if (samples.length === 0 && gaps.isEmpty)
    gaps.add({ kind: "no_server", detail: "No file here has a language server.", remedy: "Use text search." });
  const outcomes = await Promise.all(
    samples.map((sample) => searchBuilds(call, sample, query, isWholeName).catch(onlyUnavailable)),
  );
  for (const outcome of outcomes) gaps.add(outcome.gaps);
  const answers = outcomes.filter((outcome) => "items" in outcome);
  return { items: answers.flatMap(({ items }) => items), gaps: gaps.list, hasAnswer: answers.length > 0 };
}

/** Asks the server of the file `sample`, and then the extra builds whose files hold the query as a word. */
async function searchBuilds(call: Call, sample: string, query: string, isWholeName = false): Promise<Answer<Declared>> {
  const main = await call.pool.mainFor(call, sample);
  const { items, gaps } = await searchWith(call, main, sample, query);
  // A name that is declared once for each system is one symbol, and the default build's stands for all.
  if (isWholeName && items.some(({ file, parts }) => parts.at(-1) === query && main.project.owns(file)))
    return { items, gaps };
  const builds = buildPlanOf(call, main.placement)?.toSearch(query).builds ?? [];
  for (const server of new Set(builds.map((build) => serverOfBuild(call, main, build)))) {
    const more = await searchWith(call, server, sample, query).catch(onlyUnavailable);
    const placeOf = ({ file, range: { start } }: Declared): string => `${file}:${start.line}:${start.character}`;
    const known = new Set(items.map(placeOf));
    if ("items" in more) items.push(...more.items.filter((item) => !known.has(placeOf(item))));
    gaps.push(...more.gaps);
  }
  return { items, gaps };
}

async function searchWith(call: Call, server: Server, sample: string, query: string): Promise<Answer<Declared>> {
  const maker = new ItemMaker(call.files, call.snapshot);
  const subject: Subject = { file: sample, feature: "workspace/symbol", scope: { word: query } };
  const { items, gaps } = await askServer(call, server, subject, async ({ dialect }) => {
    const found = ((await dialect.workspaceSymbols(query, call.signal)) ?? []) as SymbolInformation[];
    return found.map((symbol) => declaredOf(call.snapshot, maker.fileOf(symbol.location.uri), symbol));
  });
  if (items.length === server.client?.dialect.symbolLimit) {
    const detail = `${server.name} stops at ${items.length} matches.`;
    gaps.push({ kind: "capped", server: server.name, detail, remedy: "Use a longer query." });
  }
  const { copies } = await straysAmong(
    call.files,
    sample,
    items.map(({ file }) => file),
  );
  return { items: items.filter(({ file }) => exists(file) && !copies.has(file)), gaps };
}

function declaredOf(
  snapshot: Snapshot,
  file: string,
  { name, kind, containerName, location }: SymbolInformation,
): Declared {
  // Some servers give a package's path as the container.
  const containers = containerName && !containerName.includes("/") ? partsOf(containerName) : [];
  const parts = [...containers, ...partsOf(name)];
  const extent = location.range ?? START_OF_FILE;
  return {
    file,
    parts,
    kind: kindName(kind),
    range: nameRange(snapshot.lines(file), extent, parts.at(-1) ?? ""),
    extent,
  };
}

/** One file for each server worth asking. The languages passed over go to `gaps`. */
function sampleFiles(call: Call, folder: string, gaps: Gaps, name: string | undefined): string[] {
  const { router, pool, config, snapshot } = call;
  const mayDeclare = (files: string[]): string[] => (name ? filesMentioning(snapshot, files, name) : files);
  const running = new Set(pool.all.flatMap((server) => (server.client ? server.placement.key : [])));
  const groups = new Map<string, { files: string[]; spec: ServerSpec; isRunning: boolean }>();
  for (const file of call.files.tree.files(folder)) {
    const route = router.route(file, call.env);
    if (route.missing.some(({ spec }) => !spec.companion && !spec.optional) && mayDeclare([file]).length > 0)
      gaps.add(noServerGap(router, file, route), file);
    const [first] = route.main;
    if (!first) continue;
    const newGroup = () => ({ files: [], spec: first.spec, isRunning: route.main.some(({ key }) => running.has(key)) });
    remembered(groups, first.key, newGroup).files.push(file);
  }
  const code = [...groups.values()].filter(({ spec }) => !spec.optional);
  const ranked = (code.length > 0 ? code : [...groups.values()]).sort((a, b) => b.files.length - a.files.length);
  const least = (ranked[0]?.files.length ?? 0) * MAIN_SHARE;
  return ranked.flatMap(({ files, spec, isRunning }, rank) => {
    if (isRunning || (files.length >= least && rank < config.settings.maxServers)) return files.slice(0, 1);
    if (name) return mayDeclare(files).slice(0, 1);
    const detail = `${router.languageIdOf(files[0] ?? "")} is not a main language here.`;
    const remedy = `Give one of its files as path to ask ${spec.name}.`;
    for (const file of files) gaps.add({ kind: "not_followed", server: spec.name, detail, remedy }, file);
    return [];
  });
}
