import type { ServerClient } from "@lsphost/client";
import type { Item } from "../types.js";
import type { Call } from "../workspace/workspace.js";
import { withRequiredUses } from "./commonjs.js";
import { locate, targetOf } from "./locate.js";
import type { Target } from "./target.js";

/** Every use of the symbol at `target`, which is called `word`. */
export async function usesOf(call: Call, client: ServerClient, target: Target, word: string): Promise<Item[]> {
  return withRequiredUses(call, client, word, await locate(call, client, "textDocument/references", target));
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
