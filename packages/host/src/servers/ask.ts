import { type Feature, type Scope, type ServerClient, ServerError } from "@lsphost/client";
import { readSource } from "../workspace/text.js";
import type { Call } from "../workspace/workspace.js";
import type { Server } from "./server.js";

export interface Answer<T> {
  answer: T[];
  /** Why the answer may be incomplete. */
  gap?: string;
}

/** Puts a question about `file` to its main server. */
export async function ask<T>(
  call: Call,
  file: string,
  feature: Feature,
  question: (client: ServerClient) => Promise<T[]>,
): Promise<Answer<T>> {
  const server = await call.workspace.pool.mainFor(call, file);
  // A file past the limit is refused before a process is started for it.
  if (!server.client) readSource(file);
  return askServer(call, server, file, feature, "file", question);
}

export function askServer<T>(
  call: Call,
  server: Server,
  file: string,
  feature: Feature,
  scope: Scope,
  question: (client: ServerClient) => Promise<T[]>,
): Promise<Answer<T>> {
  return server.use(call, async (client) => {
    const gap = await client.prepare(file, scope, call.signal);
    if (!client.session.capabilities.supports(feature))
      throw new ServerError("unsupported", `does not support ${feature}`);
    const answer = await question(client).catch((error: unknown) => {
      if (error instanceof TypeError) throw new ServerError("rejected", `sent a malformed answer to ${feature}`);
      throw error;
    });
    if (answer.length === 0) await client.dialect.confirmAlive(call.signal);
    return { answer, gap: gap && `${server.name} ${gap}.` };
  });
}
