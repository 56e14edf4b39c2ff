import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import path from "node:path";
import type { Feature, ServerClient } from "@lsphost/client";
import type { Location, LocationLink } from "vscode-languageserver-protocol";
import { ItemMaker } from "../results.js";
import type { Item } from "../types.js";
import { LineCache } from "../workspace/line-cache.js";
import type { Call } from "../workspace/workspace.js";
import { positionParams, type Target } from "./target.js";

const REFERENCES = "textDocument/references";

/** The places that a server gives for one question about `target`. */
export async function locate(call: Call, { session }: ServerClient, feature: Feature, target: Target): Promise<Item[]> {
  const { workspace } = call;
  if (!session.documents.get(target.file)) session.documents.open(target.file);
  // Without a token of ours, pyright spends a round trip on asking for one.
  const more = feature === REFERENCES && { context: { includeDeclaration: true }, workDoneToken: randomUUID() };
  const found = await session.request<Location | (Location | LocationLink)[] | null>(
    feature,
    { ...positionParams(target), ...more },
    call.signal,
  );
  const maker = new ItemMaker(workspace, (file) => workspace.part(LineCache).of(file));
  return [found ?? []].flat().flatMap((place) => {
    const [uri, range] =
      "targetUri" in place ? [place.targetUri, place.targetSelectionRange] : [place.uri, place.range];
    const file = maker.fileOf(uri);
    // An index can outlive a file.
    return path.isAbsolute(file) && !workspace.tree.isWatched(file) && !existsSync(file) ? [] : maker.at(file, range);
  });
}

export function targetOf({ workspace }: Call, item: Item): Target {
  return {
    file: path.resolve(workspace.root, item.path),
    position: { line: item.line - 1, character: item.column - 1 },
  };
}
