// Which of the servers that claim a file answer for it. `FileTypes` ranks the claims; the rest is decided here.

import type { Claim } from "./file-types.js";
import type { Origin, ServerSpec } from "./spec.js";

const LOAD_ORDER: Origin[] = ["plugin-dir", "settings", "installed", "bundled"];

/** The servers for one file. */
export interface ServerChoice<Ready, Missing> {
  /** Best first. There are several only among bundled servers, which stand in for one another. */
  main: Ready[];
  companions: Ready[];
  /** Servers that should answer and cannot run: the main one, if `main` is empty, and companions that the user chose. */
  missing: Missing[];
}

/** Servers of one origin keep their order. */
export function inLoadOrder(servers: ServerSpec[]): ServerSpec[] {
  return servers.toSorted((a, b) => LOAD_ORDER.indexOf(a.origin) - LOAD_ORDER.indexOf(b.origin));
}

/**
 * Chooses among the claims on a file, given best first. A server that the user chose never falls back to another.
 * One that the project is configured for, by its `when`, falls back only within its plugin.
 * `locate` gives undefined for a server whose `when` does not hold, and is not asked about one that has lost already.
 */
export function chooseServers<Ready, Missing>(
  claims: Claim[],
  locate: (spec: ServerSpec) => Ready | Missing | undefined,
  isReady: (located: Ready | Missing) => located is Ready,
): ServerChoice<Ready, Missing> {
  const choice: ServerChoice<Ready, Missing> = { main: [], companions: [], missing: [] };
  const specs = claims.map(({ spec }) => spec);
  let missingMain: Missing | undefined;
  let configured: ServerSpec | undefined;
  for (const spec of specs.filter(({ companion }) => !companion)) {
    if (configured && spec.plugin !== configured.plugin) continue;
    const isChosen = spec.origin !== "bundled";
    const located = isChosen && choice.main.length > 0 ? undefined : locate(spec);
    if (located === undefined) continue;
    if (isReady(located)) choice.main.push(located);
    else if (isChosen || missingMain === undefined) missingMain = located;
    if (isChosen) break;
    if (spec.when) configured ??= spec;
  }
  if (choice.main.length === 0 && missingMain !== undefined) choice.missing.push(missingMain);

  for (const spec of specs.filter(({ companion }) => companion)) {
    const located = locate(spec);
    if (located === undefined) continue;
    if (isReady(located)) choice.companions.push(located);
    else if (spec.origin !== "bundled") choice.missing.push(located);
  }
  return choice;
}
