import { filesMentioning } from "../files/mentions.js";
import { remembered } from "../model/collections.js";
import { onlyUnavailable, Unavailable } from "../model/gaps.js";
import type { Target } from "../model/places.js";
import { askServer } from "../servers/ask.js";
import type { Call } from "../servers/call.js";
import type { Server } from "../servers/server.js";
import { sourcesOf } from "../servers/sources.js";
import { locate } from "./navigator.js";

/** A server under another root, and the files that it can be asked about. */
export interface OtherRoot {
  server: Server;
  holds(file: string): boolean;
}

/** The other roots that declare the symbol at `target`, or hold `word` and may import it, as members of a workspace do. */
export async function otherRootsToSearch(call: Call, main: Server, target: Target, word: string): Promise<OtherRoot[]> {
  const { files, router, snapshot, pool } = call;
  const { spec, language } = main.placement;
  if (!language.takesOtherRootsForLibraries) return [];
  const sources = sourcesOf(router, spec, snapshot);
  const isForeign = (file: string): boolean =>
    !main.project.owns(file) && router.languageIdFor(spec, file) !== undefined;
  const foreign = remembered(
    remembered(foreignFiles, sources.files, () => new WeakMap()),
    main,
    () => sources.files.filter(isForeign),
  );
  const mentions = filesMentioning(snapshot, foreign, word);
  if (mentions.length === 0) return [];

  const feature = "textDocument/definition";
  const { items } = await askServer(call, main, { file: target.file, feature, scope: "file" }, (client) =>
    locate(call, client, feature, target),
  );
  const declaring = items.map((item) => files.targetOf(item).file).filter((file) => files.tree.isWatched(file));
  const asIfNew = declaring.map((file) => ({ file, before: null, after: snapshot.textOrEmpty(file) }));
  const linked = new Set([...declaring, ...(await language.affectedBy(asIfNew, sources)).files]);
  const servers = await Promise.all(
    mentions.filter((file) => linked.has(file)).map((file) => pool.mainFor(call, file).catch(onlyUnavailable)),
  );
  return [...new Set(servers)].flatMap((server) =>
    server instanceof Unavailable || server === main
      ? []
      : { server, holds: (file) => server.project.owns(file) || declaring.includes(file) },
  );
}

const foreignFiles = new WeakMap<readonly string[], WeakMap<Server, string[]>>();
