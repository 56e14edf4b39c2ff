import path from "node:path";
import type { ServerSpec } from "@lsphost/loader";
import { languageOfServer } from "../languages/index.js";
import type { Change } from "../languages/language.js";
import type { Gaps } from "../results.js";
import { assignFiles } from "../servers/assign.js";
import { projectFolders, rootAmong } from "../servers/placement.js";
import type { Server } from "../servers/server.js";
import { isUnder } from "../workspace/root.js";
import type { Call, Workspace } from "../workspace/workspace.js";
import { SourceIndex } from "./source-index.js";

/** What one server must check: `files` in full, and `others`, nearest first, for errors. */
export interface Assignment {
  server: Server;
  files: string[];
  others: string[];
}

export interface Scope {
  changes: Change[];
  /** Files to check in full whether or not they changed. */
  named: string[];
  /** What the caller asked about by name. */
  only?: string[];
  /** Files to check again for errors, because some were reported there. */
  revisit: string[];
  followsDependents: boolean;
  texts: ReadonlyMap<string, string>;
}

/** Decides which server checks which files. */
export async function planCheck(call: Call, scope: Scope, gaps: Gaps): Promise<Assignment[]> {
  const present = scope.changes.filter(({ after }) => after !== null).map(({ file }) => file);
  const files = new Set([...present, ...scope.named]);
  const dependents = scope.followsDependents ? await dependentsOf(call, scope, gaps) : [];
  const others = [...new Set([...dependents, ...scope.revisit])].filter((file) => !files.has(file));
  const named = new Set([...(scope.only ?? []), ...scope.texts.keys()]);
  const inFull = await assignFiles(call, [...files], gaps, { isNamed: (file) => named.has(file) });
  const forErrors = await assignFiles(call, others, gaps, { companions: false });
  return [...new Set([...inFull.keys(), ...forErrors.keys()])].map((server) => ({
    server,
    files: inFull.get(server) ?? [],
    others: [...(forErrors.get(server) ?? []), ...present.filter((file) => configures(call.workspace, server, file))],
  }));
}

/** Whether a change to `file` can alter what the server says. */
export function concerns(workspace: Workspace, spec: ServerSpec, file: string): boolean {
  const language = languageOfServer(spec);
  const isClaimed = workspace.router.fileTypes.claimsOn(file).some((claim) => claim.spec.name === spec.name);
  return isClaimed || !!language?.isConfiguration(file) || !!language?.isReadFromDisk?.(file);
}

function configures(workspace: Workspace, { placement: { spec, root } }: Server, file: string): boolean {
  const isOwnType = workspace.router.fileTypes.claimsOn(file).some((claim) => claim.spec.name === spec.name);
  return !spec.companion && !isOwnType && isUnder(root, file) && !!languageOfServer(spec)?.isConfiguration(file);
}

async function dependentsOf({ workspace }: Call, { changes, texts }: Scope, gaps: Gaps): Promise<string[]> {
  const { config } = workspace;
  const found: string[][] = [];
  const handled = new Set<unknown>();
  for (const spec of config.servers.filter(({ companion, optional }) => !companion && !optional)) {
    const language = languageOfServer(spec);
    const own = changes.filter(({ file }) => concerns(workspace, spec, file));
    // Alternatives for one language, such as pyright and pylsp, share one answer.
    const key = `${language?.extensions[0]} ${Object.keys(spec.extensionToLanguage).sort()}`;
    if (own.length === 0 || handled.has(key)) continue;
    handled.add(key);

    const sources = workspace.part(SourceIndex).sourcesFor(spec, texts);
    const isConfiguration = ({ file }: Change): boolean => language?.isConfiguration(file) ?? false;
    const code = own.filter((change) => !isConfiguration(change));
    const reach =
      language && code.length > 0 ? await language.dependents(code, sources) : { files: [], root: !language };
    const isEmbedding = (file: string): boolean =>
      !!language?.embeddedIn?.test(file) && !concerns(workspace, spec, file);
    const unfollowed = new Set(reach.files.filter(isEmbedding));
    for (const { file } of changes) unfollowed.delete(file);
    for (const file of unfollowed)
      gaps.add("It imports what changed, from another language. Ask for its diagnostics.", file, "no server");
    found.push(reach.files.filter((file) => !isEmbedding(file)));
    const wholly = [...(reach.root ? code : []), ...own.filter(isConfiguration)];
    const roots = new Set(
      wholly.map(({ file }) => rootAmong(workspace, spec, projectFolders(workspace, path.dirname(file)))),
    );
    for (const root of roots) found.push(sources.files.filter((file) => isUnder(root, file) && !isEmbedding(file)));
  }
  return found.flat().filter((file) => texts.has(file) || workspace.tree.isWatched(file));
}
