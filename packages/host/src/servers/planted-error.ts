import { type ServerClient, ServerError } from "@lsphost/client";
import { append, remembered } from "../model/collections.js";
import { onlyUnavailable } from "../model/gaps.js";
import type { Call } from "./call.js";
import type { Outcomes } from "./diagnose.js";
import type { Server } from "./server.js";

/** A project may tell its server to ignore some files, so a miss in one proves nothing. */
const MAX_FILES_TRIED = 3;

/** For each process, the builds on which it has been seen to work. */
const workingBuilds = new WeakMap<ServerClient, Set<string>>();

/**
 * "Clean" from a server that parsed nothing is not clean. Where it does not say what it has loaded, it must report an
 * error once for each build, if need be one that is planted in memory. Otherwise its clean outcomes become failures.
 */
export async function confirmCleanOutcomes(call: Call, server: Server, outcomes: Outcomes): Promise<void> {
  const {
    client,
    placement: {
      spec,
      language: { plantedError },
    },
  } = server;
  if (!client || !plantedError || spec.companion || client.dialect.reportsLoadFailures) return;
  const working = remembered(workingBuilds, client, () => new Set());
  const unproven = new Map<string, string[]>();
  for (const [file, items] of outcomes) {
    if (!Array.isArray(items) || !client.session.options.project.languageOf(file)) continue;
    // Files that are in no build are each their own, and are all loaded alike.
    const build = client.dialect.buildOf(file)?.replace(file, "") ?? "";
    if (items.some(({ severity }) => severity === "error")) working.add(build);
    else if (!working.has(build)) append(unproven, build, file);
  }
  for (const [build, files] of unproven) {
    if (working.has(build)) continue;
    const failure = await server
      .use(call, (live) => plantAmong(live, files, plantedError, call.signal), "exclusive")
      .catch(onlyUnavailable);
    if (failure) for (const file of files) outcomes.set(file, failure);
    else working.add(build);
  }
}

/** Throws unless the server reports the error in one of `files`, or in another file of their build. */
export async function plantAmong(
  client: ServerClient,
  files: string[],
  plantedError: string,
  signal?: AbortSignal,
): Promise<undefined> {
  const {
    dialect,
    session: {
      options: { project },
    },
  } = client;
  const build = dialect.buildOf(files[0] ?? "");
  const candidates = new Set(files.slice(0, MAX_FILES_TRIED - 1));
  for (const file of candidates) {
    const texts = new Map([[file, `${project.readOrEmpty(file)}\n${plantedError}\n`]]);
    const found = await client.withTexts(texts, () => dialect.diagnose(file, true, signal));
    if (found.some(({ severity = 1 }) => severity === 1)) return;
    const other = project.files().findLast((one) => !candidates.has(one) && dialect.buildOf(one) === build);
    if (other && candidates.size < MAX_FILES_TRIED) candidates.add(other);
  }
  throw new ServerError(
    "rejected",
    "did not report an error that was planted in memory, so it has not analysed this code",
  );
}
