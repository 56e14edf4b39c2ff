// What the gaps of a check mean for the changes that it was about.
import type { Comparison } from "../check/checker.js";
import { rolesOf } from "../check/roles.js";
import { describeGaps, firstFew } from "../model/gap-text.js";
import { isPassing } from "../model/gaps.js";
import type { Gap } from "../model/types.js";
import type { Call } from "../servers/call.js";

const MAX_FILES_NAMED = 3;
/** These say nothing about any file but those that they name. */
const KINDS_OF_SINGLE_FILES: Gap["kind"][] = ["unreadable", "not_in_build", "not_followed"];

/** Those of the changed `files` that `gap` kept from being checked in full. */
export function changesIn(gap: Gap, files: string[], call: Call, { skipped, current }: Comparison): string[] {
  const named = new Set(gap.paths);
  const inert = new Set(skipped);
  const roles = rolesOf(call.router);
  const spec = call.config.servers.find(({ name }) => name === gap.server);
  const mayReach = (file: string): boolean => {
    if (inert.has(file) || (named.size > 0 && KINDS_OF_SINGLE_FILES.includes(gap.kind))) return false;
    // Its own build has loaded. One that never does, such as a folder of examples, must not hold on to every edit.
    if (gap.kind === "build_failed" && named.size > 0 && current.has(file) && roles.isCode(file)) return false;
    return !spec || roles.concerns(spec, file) || !roles.concernsAServer(file);
  };
  return files.filter((file) => named.has(call.files.display(file)) || mayReach(file));
}

/** The latest changes that fell into the gap, or else the unchanged files that it hides from them. */
export function pathsToRemindOf(
  gap: Gap,
  call: Call,
  comparison: Comparison,
  { untried, checked }: { untried: string[]; checked: string[] },
): string[] {
  const { display } = call.files;
  const own = changesIn(gap, untried, call, comparison).map(display);
  const named = new Set(gap.paths);
  const namedOwn = own.filter((path) => named.has(path));
  if (own.length > 0) return namedOwn.length > 0 ? namedOwn : (gap.paths ?? own);
  const isAnyChecked = untried.some((file) => comparison.current.has(file));
  if (!isAnyChecked || ![...KINDS_OF_SINGLE_FILES, "build_failed"].includes(gap.kind)) return [];
  const changed = new Set(checked.map(display));
  return [...named].filter((path) => !changed.has(path));
}

/** Whether the changes that fell into the gap are kept, to be checked again. */
export function isWorthRetrying(gap: Gap): boolean {
  return isPassing(gap) || gap.kind === "not_trusted";
}

/** Equal for gaps that are the same to a reader. Counts, times and process output differ from one failure to the next. */
export function subjectOf(gap: Gap): string {
  return (isPassing(gap) && gap.server) || (gap.detail ?? gap.kind);
}

export function firstMention(gap: Gap): string {
  return `Not checked. ${describeGaps([gap])}`;
}

/** One short line, for a gap that has been explained before. `paths` are the files that fell into it this time. */
export function reminder({ kind, server }: Gap, paths: string[]): string {
  const cause = [server, kind.replaceAll("_", " ")].filter(Boolean).join(": ");
  const next = kind === "not_trusted" ? "It waits for: lsphost trust" : "See: lsphost check";
  return `Not checked, as before: ${firstFew(paths, MAX_FILES_NAMED)} (${cause}). ${next}`;
}
