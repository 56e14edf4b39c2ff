import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import path from "node:path";
import type { Feature, ServerClient } from "@lsphost/client";
import type { Location, LocationLink } from "vscode-languageserver-protocol";
import { ItemMaker } from "../results.js";
import type { Item } from "../types.js";
import { LineCache } from "../workspace/line-cache.js";
import type { Call } from "../workspace/workspace.js";
import { occurrencesIn } from "./names.js";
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

/** Every use of `word`. TypeScript sees a new symbol on each side of `module.exports` and `require`, so those are asked about too. */
export async function usesOf(call: Call, client: ServerClient, target: Target, word: string): Promise<Item[]> {
  const uses: Item[] = [];
  const seen = new Set<string>();
  const isNew = (key: string): boolean => seen.size < seen.add(key).size;
  const queue = [target];
  for (const place of queue) {
    for (const use of await locate(call, client, REFERENCES, place)) {
      if (!isNew(`${use.path}:${use.line}:${use.column}`)) continue;
      uses.push(use);
      if (!isCommonJsLink(call, use) || !isNew(`${use.path}:${use.line}`)) continue;
      for (const character of occurrencesIn(use.text, word))
        queue.push(targetOf(call, { ...use, column: character + 1 }));
    }
  }
  return uses;
}

/** Where a server searches one part of the project at a time, it is asked again from a use in each other part. */
export async function implementationsOf(
  call: Call,
  client: ServerClient,
  target: Target,
  word: string,
): Promise<Item[]> {
  const { dialect } = client;
  const others = dialect.partOf(target.file)
    ? (await usesOf(call, client, target, word)).map((use) => targetOf(call, use))
    : [];
  const starts = new Map([...others, target].map((start) => [dialect.partOf(start.file), start]));
  const found = [...starts.values()].map((start) => locate(call, client, "textDocument/implementation", start));
  return (await Promise.all(found)).flat();
}

export function targetOf({ workspace }: Call, item: Item): Target {
  return {
    file: path.resolve(workspace.root, item.path),
    position: { line: item.line - 1, character: item.column - 1 },
  };
}

function isCommonJsLink(call: Call, use: Item): boolean {
  if (!/\.c?jsx?$/.test(use.path)) return false;
  if (/\bexports\b|\brequire\(/.test(use.text)) return true;
  // A line of a longer `module.exports = {`.
  const above = call.workspace.part(LineCache).of(targetOf(call, use).file).slice(0, use.line);
  return /^\s*[\w$:, ]+$/.test(use.text) && /^module\.exports\b/.test(above.findLast((line) => /^\S/.test(line)) ?? "");
}
