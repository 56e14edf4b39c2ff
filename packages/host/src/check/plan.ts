import path from "node:path";
import { isUnder } from "@lsphost/base";
import { linkTargetIn } from "../files/comparable.js";
import { looksLikeSource } from "../languages/index.js";
import { Gaps } from "../model/gaps.js";
import type { TextChange } from "../model/text.js";
import type { Gap } from "../model/types.js";
import { assignFiles } from "../servers/assign.js";
import { withExtraBuilds } from "../servers/builds.js";
import type { Call } from "../servers/call.js";
import { absentServerGaps, loadFailureGap, noServerGap } from "../servers/no-server.js";
import type { Server } from "../servers/server.js";
import { reachOf } from "./affected.js";
import { regeneratedBy } from "./regenerated.js";
import { rolesOf } from "./roles.js";

/** What one server must check: `files` in full, and `others`, nearest first, for errors. */
export interface Assignment {
  server: Server;
  files: string[];
  others: string[];
  /** Changed files that are no sources, and that its build may read from disk. */
  inputs?: ReadonlySet<string>;
  /** Files that use ignored code which was generated anew, and is the same in the baseline. */
  usersOfRegenerated?: ReadonlySet<string>;
}

export interface CheckPlan {
  assignments: Assignment[];
  /** The changed files that no server checks, and that feed no build. */
  skipped: string[];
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
export async function planCheck(call: Call, scope: CheckScope, gaps: Gaps): Promise<CheckPlan> {
  const { changes } = scope;
  const isFile = ({ after }: TextChange): boolean => after !== null && linkTargetIn(after) === undefined;
  const present = changes.filter(isFile).map(({ file }) => file);
  const files = new Set([...present, ...scope.unchanged]);
  const reach = scope.followsImporters ? await reachOf(call, changes, gaps) : undefined;
  const usersOfRegenerated = new Set(scope.followsImporters ? await usersOf(call, regeneratedBy(call, changes)) : []);
  const others = [...new Set([...(reach?.files ?? []), ...usersOfRegenerated, ...scope.revisit])].filter(
    (file) => !files.has(file),
  );
  const inFull = await assignFiles(call, [...files], gaps, { isNamed: (file) => scope.named.has(file) });
  const forErrors = await assignFiles(call, others, gaps, { companions: false });
  const buildFiles = [...new Set([...present, ...(reach?.buildFiles ?? [])])];
  const assignments = [...new Set([...inFull.keys(), ...forErrors.keys()])].map((server) => ({
    server,
    files: inFull.get(server) ?? [],
    others: [...(forErrors.get(server) ?? []), ...buildFiles.filter((file) => configures(call, server, file))],
    inputs: reach?.inputs,
    usersOfRegenerated,
  }));
  const checked = new Set([...inFull.values()].flat());
  const rest = changes.filter(({ file }) => !checked.has(file) && !reach?.inputs.has(file));
  if (changes.length > 0) gaps.add(loadFailureGaps(call, rest.length > 0));
  return { assignments: withExtraBuilds(call, assignments, changes, gaps), skipped: inertAmong(call, rest, gaps) };
}

async function usersOf(call: Call, generated: TextChange[]): Promise<string[]> {
  if (generated.length === 0) return [];
  const { files } = await reachOf(call, generated, new Gaps(call.files.display));
  return files.filter((file) => call.files.tree.kindOf(file) === "file");
}

/** A broken plugin leaves the files that got a server as they were. Broken settings may have changed any. */
function loadFailureGaps({ config }: Call, hasUnservedFiles: boolean): Gap[] {
  return config.loadFailures
    .filter((problem) => hasUnservedFiles || config.problems.includes(problem))
    .map(loadFailureGap);
}

/** Of the changes that no server got, those that can break nothing. Source code among them becomes a gap. */
function inertAmong({ router, config, env, files }: Call, changes: TextChange[], gaps: Gaps): string[] {
  for (const { file } of changes) gaps.add(absentServerGaps(config, file), file);
  const inGaps = new Set(gaps.list.flatMap(({ paths = [] }) => paths));
  return changes.flatMap(({ file, after }) => {
    const isFollowedDeletion = after === null && rolesOf(router).isCode(file);
    if (isFollowedDeletion || inGaps.has(files.display(file))) return [];
    const isClaimed = router.claimsOn(file).length + router.disabledClaimsOn(file).length > 0;
    const hasKin = (): boolean => files.tree.files().some((other) => path.extname(other) === path.extname(file));
    const isSource =
      after === null ? looksLikeSource(file) && hasKin() : looksLikeSource(file) || after.startsWith("#!");
    if (isClaimed || !isSource) return file;
    gaps.add(noServerGap(router, file, router.route(file, env)), file);
    return [];
  });
}

function configures({ router }: Call, { placement: { spec, root, language } }: Server, file: string): boolean {
  return !spec.companion && !router.languageIdFor(spec, file) && isUnder(root, file) && language.isConfiguration(file);
}
