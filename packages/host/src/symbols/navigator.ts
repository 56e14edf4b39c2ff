import { randomUUID } from "node:crypto";
import path from "node:path";
import type { Feature, ServerClient } from "@lsphost/client";
import type { Location, LocationLink } from "vscode-languageserver-protocol";
import { exists } from "../files/disk.js";
import { ItemMaker } from "../files/item-maker.js";
import type { Navigator } from "../languages/language.js";
import { positionParams, type Target } from "../model/places.js";
import type { Item } from "../model/types.js";
import type { Call } from "../servers/call.js";
import type { Server } from "../servers/server.js";
import { outlineFrom } from "./outline.js";

/** The questions that a search, and a language's own code, put to a server that is in use. */
export function navigatorOf(call: Call, { placement }: Server, client: ServerClient): Navigator {
  const { files, snapshot, signal } = call;
  return {
    client,
    files,
    snapshot,
    signal,
    locate: (feature, target) => locate(call, client, feature, target),
    outline: (file) => outlineFrom(call, client, placement.language, file),
  };
}

/** The places that a server gives for one question about `target`. */
export async function locate(
  { files, snapshot, signal }: Call,
  { session, dialect }: ServerClient,
  feature: Feature,
  target: Target,
): Promise<Item[]> {
  if (!session.documents.get(target.file)) session.documents.open(target.file);
  // Without a token of ours, pyright spends a round trip on asking for one.
  const more = feature === "textDocument/references" && {
    context: { includeDeclaration: true },
    workDoneToken: randomUUID(),
  };
  type Found = Location | (Location | LocationLink)[] | null;
  const found = await session.request<Found>(feature, { ...positionParams(target), ...more }, signal);
  const maker = new ItemMaker(files, snapshot);
  const places = [found ?? []]
    .flat()
    .map((place) => ("targetUri" in place ? { uri: place.targetUri, range: place.targetSelectionRange } : place));
  // Uses inside libraries are not worth taking out of their archives.
  if (!more) for (const place of places) place.uri = await dialect.asFile(place.uri, signal);
  return places.flatMap(({ uri, range }) => {
    const file = maker.fileOf(uri);
    // An index can outlive a file.
    return path.isAbsolute(file) && !files.tree.isWatched(file) && !exists(file) ? [] : maker.at(file, range);
  });
}
