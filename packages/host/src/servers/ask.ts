import { type Feature, type Scope, type ServerClient, ServerError } from "@lsphost/client";
import type { Gap } from "../model/types.js";
import { serverHolding } from "./builds.js";
import type { Call } from "./call.js";
import { gapOf } from "./failures.js";
import type { Server } from "./server.js";
import { refuseUnreadable } from "./sources.js";

/** Puts a question about `file` to its main server. */
export async function ask<T>(
  call: Call,
  file: string,
  feature: Feature,
  question: (client: ServerClient) => Promise<T[]>,
): Promise<Answer<T>> {
  // An outline needs only the file's text, and so no extra build.
  const server = await (feature === "textDocument/documentSymbol"
    ? call.pool.mainFor(call, file)
    : serverHolding(call, file));
  // A file past the limit is refused before a process is started for it.
  if (!server.client) refuseUnreadable(call, file);
  return askServer(call, server, { file, feature, scope: "file" }, question);
}

export interface Answer<T> {
  items: T[];
  gaps: Gap[];
}

export interface Subject {
  file: string;
  feature: Feature;
  scope: Scope;
  /** Text that the server sees, for this question alone, in place of those files. */
  texts?: ReadonlyMap<string, string>;
}

export function askServer<T>(
  call: Call,
  server: Server,
  { file, feature, scope, texts }: Subject,
  question: (client: ServerClient) => Promise<T[]>,
): Promise<Answer<T>> {
  const answer = async (client: ServerClient): Promise<Answer<T>> => {
    const shortfall = await client.prepare(file, scope, call.signal);
    requireFeature(client, feature, file);
    const items = await question(client).catch((error: unknown) => {
      throw error instanceof TypeError ? new ServerError("rejected", `sent a malformed answer to ${feature}`) : error;
    });
    if (items.length === 0) await client.dialect.confirmAlive(call.signal);
    return { items, gaps: shortfall ? [gapOf(server.name, shortfall)] : [] };
  };
  return texts?.size
    ? server.use(call, (client) => showing(client, texts, () => answer(client)), "exclusive")
    : server.use(call, answer);
}

export function requireFeature({ session }: ServerClient, feature: Feature, file: string): void {
  if (session.capabilities.supports(feature, file)) return;
  const scope = session.capabilities.supports(feature) ? " for this file" : "";
  throw new ServerError("unsupported", `does not support ${feature}${scope}`);
}

/** Runs `work` with `texts` open in place of those files. It needs the server to itself. */
export function showing<T>(
  client: ServerClient,
  texts: ReadonlyMap<string, string>,
  work: () => Promise<T>,
): Promise<T> {
  if (texts.size === 0) return work();
  return client.withTexts(texts, () => {
    for (const file of texts.keys()) client.session.documents.open(file);
    return work();
  });
}
