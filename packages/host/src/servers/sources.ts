import type { ServerSpec } from "@lsphost/loader";
import { readSource, Unreadable } from "../files/disk.js";
import type { Snapshot } from "../files/snapshot.js";
import { languageOf } from "../languages/index.js";
import type { Language, Sources } from "../languages/language.js";
import { remembered } from "../model/collections.js";
import type { Call } from "./call.js";
import type { Router } from "./router.js";

const tests = new WeakMap<ServerSpec, (file: string) => boolean>();

/** Every file of the workspace that is in the server's language, or can import it, under whichever root. Of submodules, only `submodules` count. */
export function sourcesOf(router: Router, spec: ServerSpec, snapshot: Snapshot, submodules: string[] = []): Sources {
  const isSource = remembered(tests, spec, () => {
    const language = languageOf(spec);
    return (file) => router.languageIdFor(spec, file) !== undefined || language.canImport(file);
  });
  return {
    snapshot,
    // A getter, because an edit that shows nothing to other files never needs the list.
    get files(): readonly string[] {
      const own = snapshot.filesWhere(isSource);
      if (submodules.length === 0) return own;
      return [...own, ...submodules.flatMap((folder) => router.inputs.files.tree.files(folder).filter(isSource))];
    },
  };
}

/** The language of the best server that claims the file, if any does. */
export function languageAt({ router }: Call, file: string): Language | undefined {
  const claim = router.claimsOn(file).find(({ spec }) => !spec.companion);
  return claim && languageOf(claim.spec);
}

/** For a file that the request names: refuses it if its language's compiler could not read it either. */
export function refuseUnreadable(call: Call, file: string): void {
  const text = readSource(file, languageAt(call, file)?.readsUtf16 ?? false);
  if (text instanceof Unreadable) throw text;
}
