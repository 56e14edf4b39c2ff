import { ServerError } from "@lsphost/client";
import type { Navigator } from "../languages/language.js";
import { Gaps, onlyUnavailable } from "../model/gaps.js";
import type { Target } from "../model/places.js";
import type { Gap } from "../model/types.js";
import { askServer } from "../servers/ask.js";
import { buildPlanOf, serverOfBuild } from "../servers/builds.js";
import type { Call } from "../servers/call.js";
import type { Server } from "../servers/server.js";
import { navigatorOf } from "./navigator.js";
import { otherRootsToSearch } from "./other-roots.js";

/** A server, and a place where its build knows the symbol. */
export interface Start {
  server: Server;
  target: Target;
}

/** The other places of the symbol at `target`, in one build. */
export type FindPlaces = (navigator: Navigator, target: Target) => Promise<Target[]>;

interface SearchedBuild {
  server: Server;
  holds(file: string): boolean;
  /** The places that it has given, or has been asked about. */
  seen: Set<string>;
}

/**
 * Where to start a search for `word` so that it covers every build. A function that is declared once for each system is
 * reached through a use that the systems share, so each build is asked about the places that only the others have given.
 */
export async function startsInAllBuilds(
  call: Call,
  target: Target,
  word: string,
  findPlaces: FindPlaces,
): Promise<{ starts: [Start, ...Start[]]; gaps: Gap[] }> {
  const main = await call.pool.mainFor(call, target.file);
  const gaps = new Gaps(call.files.display);
  const builds = word ? await buildsToSearch(call, main, target, word, gaps) : [];
  const starts: Start[] = [];
  const places = new Map([[keyOf(target), target]]);
  // Each build in turn takes all the places known so far, so that its process is needed for one stretch.
  for (let known = 0; builds.length > 1 && known < places.size; ) {
    known = places.size;
    for (const { server, holds, seen } of builds) {
      for (const [key, place] of places) {
        if (seen.has(key) || !holds(place.file)) continue;
        seen.add(key);
        const found = await placesFrom(call, { server, target: place }, word, findPlaces, gaps);
        if (found.length > 0) starts.push({ server, target: place });
        for (const other of found) places.set(keyOf(other), other);
        for (const other of found) seen.add(keyOf(other));
      }
    }
  }
  const [first = { server: main, target }, ...rest] = starts;
  return { starts: [first, ...rest], gaps: gaps.list };
}

async function buildsToSearch(
  call: Call,
  main: Server,
  target: Target,
  word: string,
  gaps: Gaps,
): Promise<SearchedBuild[]> {
  const plan = buildPlanOf(call, main.placement);
  if (!plan) {
    const others = await otherRootsToSearch(call, main, target, word);
    return [{ server: main, holds: main.project.owns }, ...others].map((root) => ({ ...root, seen: new Set() }));
  }
  const { builds, unseen } = plan.toSearch(word, target.file);
  const detail = `Code there cannot be compiled on this system, and "${word}" may be used there too.`;
  for (const other of unseen) gaps.add({ kind: "not_in_build", detail, remedy: "Use text search there." }, other);
  const extra = [...new Map(builds.map((build) => [build.name, build])).values()];
  return [
    { server: main, holds: (other) => plan.isInDefault(other), seen: new Set() },
    ...extra.map((build) => ({
      server: serverOfBuild(call, main, build),
      holds: build.holds,
      seen: new Set<string>(),
    })),
  ];
}

/** Empty if the place is in code that the build leaves out. */
async function placesFrom(
  call: Call,
  { server, target }: Start,
  word: string,
  findPlaces: FindPlaces,
  gaps: Gaps,
): Promise<Target[]> {
  const subject = { file: target.file, feature: "textDocument/references", scope: { word } } as const;
  const answer = await askServer(call, server, subject, async (client) => {
    const navigator = navigatorOf(call, server, client);
    const definitions = await navigator.locate("textDocument/definition", target).catch(noneIfRejected);
    return definitions.length > 0 ? findPlaces(navigator, target) : [];
  }).catch(onlyUnavailable);
  gaps.add(answer.gaps);
  return "items" in answer ? answer.items : [];
}

function noneIfRejected(error: unknown): [] {
  if (error instanceof ServerError && error.kind === "rejected") return [];
  throw error;
}

function keyOf({ file, position }: Target): string {
  return `${file}:${position.line}:${position.character}`;
}
