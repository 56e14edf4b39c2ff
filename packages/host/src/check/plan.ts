import { isUnder } from "@lsphost/base";
import type { Gaps } from "../model/gaps.js";
import type { TextChange } from "../model/text.js";
import { assignFiles } from "../servers/assign.js";
import type { Call } from "../servers/call.js";
import type { Server } from "../servers/server.js";
import { affectedFiles } from "./affected.js";

/** What one server must check: `files` in full, and `others`, nearest first, for errors. */
export interface Assignment {
  server: Server;
  files: string[];
  others: string[];
}

export interface CheckScope {
  changes: TextChange[];
  /** Files to check in full whether or not they changed. */
  unchanged: string[];
  /** Files that the caller asked about by name, for which a missing server is always worth a word. */
  named: Set<string>;
  /** Files to check again for errors, because some were reported there. */
  revisit: string[];
  followsImporters: boolean;
}

/** Decides which server checks which files. The call's snapshot is the new state. */
export async function planCheck(call: Call, scope: CheckScope, gaps: Gaps): Promise<Assignment[]> {
  const present = scope.changes.filter(({ after }) => after !== null).map(({ file }) => file);
  const files = new Set([...present, ...scope.unchanged]);
  const affected = scope.followsImporters ? await affectedFiles(call, scope.changes, gaps) : [];
  const others = [...new Set([...affected, ...scope.revisit])].filter((file) => !files.has(file));
  const inFull = await assignFiles(call, [...files], gaps, { isNamed: (file) => scope.named.has(file) });
  const forErrors = await assignFiles(call, others, gaps, { companions: false });
  return [...new Set([...inFull.keys(), ...forErrors.keys()])].map((server) => ({
    server,
    files: inFull.get(server) ?? [],
    others: [...(forErrors.get(server) ?? []), ...present.filter((file) => configures(call, server, file))],
  }));
}

function configures({ router }: Call, { placement: { spec, root, language } }: Server, file: string): boolean {
  return !spec.companion && !router.languageIdFor(spec, file) && isUnder(root, file) && language.isConfiguration(file);
}
