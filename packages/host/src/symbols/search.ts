import { existsSync } from "node:fs";
import { ServerError } from "@lsphost/client";
import type { SymbolInformation } from "vscode-languageserver-protocol";
import { Gaps, ItemMaker } from "../results.js";
import { askServer } from "../servers/ask.js";
import { onlyServerErrors } from "../servers/assign.js";
import { readOrEmpty, splitLines } from "../workspace/text.js";
import type { Call } from "../workspace/workspace.js";
import { straysAmong } from "./copies.js";
import { kindName, nameRange, partsOf } from "./names.js";
import type { Declared } from "./outline.js";

/** A language is a main one if it has this share of the files of the commonest. */
const MAIN_SHARE = 0.1;
const START_OF_FILE = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

export interface Search {
  symbols: Declared[];
  gaps: Gaps;
  hasAnswer: boolean;
}

/** Searches by name, with the server for `within` or else those for the workspace's main languages. */
export async function searchSymbols(call: Call, query: string, within?: string): Promise<Search> {
  const { workspace } = call;
  if (workspace.config.settings.off)
    throw new ServerError("unsupported", 'Language servers are off: the settings say "lsp": "off".');
  const search: Search = { symbols: [], gaps: new Gaps(workspace), hasAnswer: false };
  const place = within === undefined ? undefined : workspace.locate(within);
  const samples =
    place && !place.isFolder ? [place.file] : sampleFiles(call, place?.file ?? workspace.root, search.gaps);
  const maker = new ItemMaker(workspace);
  const linesOf = new Map<string, string[]>();
  const declared = ({ name, kind, containerName, location }: SymbolInformation): Declared => {
    const file = maker.fileOf(location.uri);
    const lines = linesOf.get(file) ?? splitLines(readOrEmpty(file));
    linesOf.set(file, lines);
    // gopls gives the package's path as the container.
    const parts = [...(containerName && !containerName.includes("/") ? partsOf(containerName) : []), ...partsOf(name)];
    const extent = location.range ?? START_OF_FILE;
    return { file, parts, kind: kindName(kind), range: nameRange(lines, extent, parts.at(-1) ?? ""), extent };
  };
  const searchWith = async (sample: string): Promise<Declared[]> => {
    const server = await workspace.pool.mainFor(call, sample);
    const { answer, gap } = await askServer(
      call,
      server,
      sample,
      "workspace/symbol",
      { word: query },
      async ({ dialect }) =>
        (((await dialect.workspaceSymbols(query, call.signal)) ?? []) as SymbolInformation[]).map(declared),
    );
    if (gap) search.gaps.add(gap);
    if (answer.length === server.client?.dialect.symbolLimit)
      search.gaps.add(`${server.name} stops at ${answer.length} matches. Use a longer query.`);
    search.hasAnswer = true;
    const { copies } = await straysAmong(
      workspace,
      sample,
      answer.map(({ file }) => file),
    );
    return answer.filter(({ file }) => existsSync(file) && !copies.has(file));
  };
  for (const outcome of await Promise.all(samples.map((sample) => searchWith(sample).catch(onlyServerErrors)))) {
    if (outcome instanceof ServerError) search.gaps.add(outcome.message);
    else search.symbols = search.symbols.concat(outcome);
  }
  if (samples.length === 0 && search.gaps.byCause.size === 0)
    search.gaps.add("No file here has a language server; use text search.");
  return search;
}

/** One file for each server worth asking. The languages passed over go to `gaps`. */
function sampleFiles(call: Call, folder: string, gaps: Gaps): string[] {
  const { router, pool, tree, config } = call.workspace;
  const groups = new Map<string, { files: string[]; name: string; isRunning: boolean; optional: boolean }>();
  for (const file of tree.files(folder)) {
    const route = router.route(file, call.env);
    const [first] = route.main;
    const missing = route.missing.find(({ spec }) => !spec.companion && !spec.optional);
    if (missing) gaps.add(router.explainNoServer(file, route), file);
    if (!first) continue;
    const isRunning = (): boolean =>
      pool.all.some((server) => server.client && route.main.some(({ key }) => key === server.placement.key));
    const group = groups.get(first.key) ?? {
      files: [],
      name: first.spec.name,
      isRunning: isRunning(),
      optional: !!first.spec.optional,
    };
    group.files.push(file);
    groups.set(first.key, group);
  }
  const code = [...groups.values()].filter(({ optional }) => !optional);
  const ranked = (code.length > 0 ? code : [...groups.values()]).sort((a, b) => b.files.length - a.files.length);
  const least = (ranked[0]?.files.length ?? 0) * MAIN_SHARE;
  return ranked.flatMap(({ files, name, isRunning }, rank) => {
    if (isRunning || (files.length >= least && rank < config.settings.maxServers)) return files.slice(0, 1);
    const language = router.languageOf(files[0] ?? "");
    for (const file of files)
      gaps.add(`${language} is not a main language here. Give one of its files as path to ask ${name}.`, file);
    return [];
  });
}
