import path from "node:path";
import type { Feature, ServerClient } from "@lsphost/client";
import { SourceIndex } from "../check/source-index.js";
import { languageOfServer } from "../languages/index.js";
import { type Answer, askServer } from "../servers/ask.js";
import type { Server } from "../servers/server.js";
import type { Item } from "../types.js";
import { readOrEmpty } from "../workspace/text.js";
import type { Call } from "../workspace/workspace.js";
import { straysAmong } from "./copies.js";
import { filesMentioning } from "./mentions.js";
import { wordAt } from "./names.js";
import { lineOf, type Target } from "./target.js";

const FILES_NAMED = 3;

const foreignFiles = new WeakMap<ServerClient, { all: readonly string[]; files: string[] }>();

/** Searches the project for the name at `target`, and says which files the search cannot have seen. */
export async function searchProject(
  call: Call,
  target: Target,
  feature: Feature,
  question: (client: ServerClient, word: string) => Promise<Item[]>,
): Promise<Answer<Item>> {
  const { file, position } = target;
  const word = wordAt(lineOf(call, file, position.line + 1), position.character);
  const server = await call.workspace.pool.mainFor(call, file);
  let unseen: string | undefined;
  const { answer, gap } = await askServer(call, server, file, feature, { word }, async (client) => {
    const found = await question(client, word);
    const fileOf = (item: Item): string => path.resolve(call.workspace.root, item.path);
    const { copies } = await straysAmong(call.workspace, file, found.map(fileOf));
    const items = found.filter((item) => !copies.has(fileOf(item)));
    unseen = await outOfReach(call, server, client, word, [
      file,
      ...items.map((item) => path.resolve(call.workspace.root, item.path)),
    ]);
    return items;
  });
  return { answer, gap: gap ?? (unseen && `${server.name} ${unseen}. Use text search there.`) };
}

/**
 * A server knows one root, one language and one build. This names the files beyond those that hold `word` and may import one of
 * `seen`, as the end of a sentence about the server.
 */
export async function outOfReach(
  { workspace }: Call,
  { placement }: Server,
  client: ServerClient,
  word: string,
  seen: string[],
): Promise<string | undefined> {
  const language = languageOfServer(placement.spec);
  if (!language || !word) return undefined;
  const sources = workspace.part(SourceIndex).sourcesFor(placement.spec, new Map());
  const isLeftOut = (file: string): boolean => !!language.isLeftOut && sources.derive(file, language.isLeftOut);
  const all = workspace.tree.files();
  let foreign = foreignFiles.get(client);
  if (foreign?.all !== all) {
    foreign = {
      all,
      files: sources.files.filter((file) => !client.session.options.project.owns(file) || isLeftOut(file)),
    };
    foreignFiles.set(client, foreign);
  }
  if (foreign.files.length === 0) return undefined;

  const covered = new Set(seen);
  const suspects = filesMentioning(sources, foreign.files, word).filter((file) => !covered.has(file));
  if (suspects.length === 0) return undefined;
  const asIfNew = [...covered]
    .filter((file) => workspace.tree.isWatched(file))
    .map((file) => ({ file, before: null, after: readOrEmpty(file) }));
  const importers = new Set((await language.dependents(asIfNew, sources)).files);
  const missed = suspects
    .filter((file) => importers.has(file) || (isLeftOut(file) && client.session.options.project.owns(file)))
    .map((file) => workspace.display(file));
  const more = missed.length > FILES_NAMED ? ` and ${missed.length - FILES_NAMED} more` : "";
  return missed.length > 0
    ? `does not search ${missed.slice(0, FILES_NAMED).join(", ")}${more}, where "${word}" may be used too`
    : undefined;
}
