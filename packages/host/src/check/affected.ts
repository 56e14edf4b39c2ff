import path from "node:path";
import { isUnder } from "@lsphost/base";
import type { ServerSpec } from "@lsphost/loader";
import { languageOf } from "../languages/index.js";
import type { Gaps } from "../model/gaps.js";
import type { TextChange } from "../model/text.js";
import type { Gap } from "../model/types.js";
import type { Call } from "../servers/call.js";
import { projectFolders, rootAmong } from "../servers/roots.js";
import { sourcesOf } from "../servers/sources.js";
import { rolesOf } from "./roles.js";

const OTHER_LANGUAGE: Gap = {
  kind: "not_followed",
  detail: "It imports what changed, from another language.",
  remedy: "Ask for its diagnostics.",
};

/** The files whose errors the changes can alter, in every language. */
export async function affectedFiles(call: Call, changes: TextChange[], gaps: Gaps): Promise<string[]> {
  const roles = rolesOf(call.router);
  const found: string[][] = [];
  const handled = new Set<string>();
  for (const spec of call.config.servers.filter(({ companion, optional }) => !companion && !optional)) {
    const own = changes.filter(({ file }) => roles.concerns(spec, file));
    // Alternatives for one language, such as pyright and pylsp, share one answer.
    const key = own.length > 0 && `${languageOf(spec).name} ${Object.keys(spec.extensionToLanguage).sort()}`;
    if (!key || handled.has(key)) continue;
    handled.add(key);
    const { reached, beyond } = await affectedInLanguage(call, spec, own);
    found.push(reached);
    for (const file of beyond) if (!changes.some((change) => change.file === file)) gaps.add(OTHER_LANGUAGE, file);
  }
  return found.flat().filter((file) => call.files.tree.isWatched(file));
}

/** `beyond` holds the importers that belong to another language's server. */
async function affectedInLanguage(
  call: Call,
  spec: ServerSpec,
  changes: TextChange[],
): Promise<Record<"reached" | "beyond", string[]>> {
  const { files, router, snapshot } = call;
  const language = languageOf(spec);
  const sources = sourcesOf(router, spec, snapshot);
  const code = changes.filter(({ file }) => !language.isConfiguration(file));
  const affected = code.length > 0 ? await language.affectedBy(code, sources) : { files: [] };
  const reachingAll = changes.filter(({ file }) => affected.wholeRoot || language.isConfiguration(file));
  const roots = new Set(
    reachingAll.map(({ file }) => rootAmong(files, spec, projectFolders(files, path.dirname(file)))),
  );
  const underRoots = [...roots].flatMap((root) => sources.files.filter((file) => isUnder(root, file)));
  const isOwn = (file: string): boolean => rolesOf(router).concerns(spec, file);
  return {
    reached: [...affected.files, ...underRoots].filter(isOwn),
    beyond: affected.files.filter((file) => !isOwn(file)),
  };
}
