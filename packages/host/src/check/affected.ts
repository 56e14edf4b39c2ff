import { realPath } from "@lsphost/base";
import type { ServerSpec } from "@lsphost/loader";
import { isLinkChange } from "../files/comparable.js";
import { languageOf } from "../languages/index.js";
import type { Gaps } from "../model/gaps.js";
import type { TextChange } from "../model/text.js";
import type { Gap } from "../model/types.js";
import type { Call } from "../servers/call.js";
import { LanguageReach } from "./language-reach.js";
import { rolesOf } from "./roles.js";

const OTHER_LANGUAGE: Gap = {
  kind: "not_followed",
  detail: "It imports what changed, from another language.",
  remedy: "Ask for its diagnostics.",
};

/** What a set of changes reaches, in every language. */
export interface Reach {
  /** The files whose errors the changes can alter. */
  files: string[];
  /** The changed files that are no source of a language, and feed some that are. */
  inputs: Set<string>;
  /** Build files that did not change, but list a file that is gone. */
  buildFiles: string[];
}

export async function reachOf(call: Call, changes: TextChange[], gaps: Gaps): Promise<Reach> {
  const { tree } = call.files;
  const reach: Reach = { files: [], inputs: new Set(), buildFiles: [] };
  const changed = new Set(changes.map(({ file }) => file));
  for (const spec of languagesToFollow(call, changes)) {
    const found = await new LanguageReach(call, spec, changes).find();
    const isFollowed = (file: string): boolean =>
      rolesOf(call.router).concerns(spec, file) || rolesOf(call.router).isCode(file);
    reach.files = reach.files.concat(found.files.filter(isFollowed));
    reach.buildFiles.push(...found.buildFiles);
    for (const file of found.inputs) reach.inputs.add(file);
    for (const file of found.files) if (!isFollowed(file) && !changed.has(file)) gaps.add(OTHER_LANGUAGE, file);
  }
  const isPresent = (file: string): boolean => tree.isWatched(file) || tree.isWatched(realPath(file));
  return { ...reach, files: reach.files.filter(isPresent) };
}

/** One server for each language. Alternatives, such as pyright and pylsp, reach the same files. */
function languagesToFollow({ config, router, env }: Call, changes: TextChange[]): ServerSpec[] {
  const roles = rolesOf(router);
  // A file that one language knows as its source can still be named by another's.
  const concernsAll = (change: TextChange): boolean =>
    isLinkChange(change) || !roles.isCode(change.file) || change.after === null;
  const isServed = (file: string, spec: ServerSpec): boolean =>
    !router.languageIdFor(spec, file) || router.route(file, env).main.some((placed) => placed.spec === spec);
  const inUse = new Set(
    changes.flatMap(({ file }) =>
      roles.serversConcernedBy(file).filter((spec) => !spec.optional || isServed(file, spec)),
    ),
  );
  const present = changes.some(concernsAll) ? roles.serversWithSources() : undefined;
  const specs = config.servers.filter(
    (spec) => !spec.companion && (inUse.has(spec) || (!spec.optional && present?.has(spec))),
  );
  const keyOf = (spec: ServerSpec): string =>
    `${languageOf(spec).name} ${Object.keys(spec.extensionToLanguage).sort()}`;
  return [...new Map(specs.toReversed().map((spec) => [keyOf(spec), spec])).values()].reverse();
}
