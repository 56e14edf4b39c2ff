import path from "node:path";
import { buildsByManifest } from "../build-plan.js";
import { PLAIN_IDENTIFIER } from "../generic.js";
import type { LanguageModule } from "../language.js";
import { filesOfLinkedModules } from "../linked-modules.js";
import { GoBuilds } from "./builds.js";
import { filesEmbedding } from "./embeds.js";
import { Packages } from "./packages.js";
import { openScripts } from "./scripts.js";
import { keepsItsSurface } from "./surface.js";

export const go: LanguageModule = {
  name: "go",
  extensions: [".go"],
  projectFiles: ["go.mod"],
  filesNaming: filesEmbedding,
  identifier: PLAIN_IDENTIFIER,
  fatalCodes: ["SyntaxError"],
  isConfiguration: (file) => /[\\/]go\.(mod|work)$/.test(file),

  buildsOf: (files, named) => buildsByManifest(files, named("go.mod")),
  planBuilds: (site) => new GoBuilds(site),

  async allUses(navigator, word, known) {
    const [first] = known;
    if (!first || !(await openScripts(navigator, word))) return known;
    return [...known, ...(await navigator.locate("textDocument/references", navigator.files.targetOf(first)))];
  },

  async wholeRename(navigator, { target, oldName, askAt }, first) {
    return (await openScripts(navigator, oldName)) ? askAt(target) : first;
  },

  async affectedBy(changes, sources) {
    const changed = changes.map(({ file }) => file);
    const folders = changed.map((file) => path.dirname(file));
    const filesIn = (packages: Set<string>): string[] =>
      sources.files.filter((file) => packages.has(path.dirname(file)));
    // A body can still close an initialization cycle within its package.
    if (changes.every(keepsItsSurface)) return { files: filesIn(new Set(folders)) };
    const packages = new Packages(sources);
    const wholeRoot = folders.some((folder) => packages.importPathOf(folder) === undefined);
    const linked = filesOfLinkedModules(changed, sources, "go.mod", replacements);
    return { wholeRoot, files: [...new Set([...filesIn(packages.withImporters(folders)), ...linked])] };
  },
};

/** The folders that `replace … => ../folder` names. */
function replacements(text: string, manifest: string): string[] {
  return [...text.matchAll(/=>\s*(\.\S*)/g)].map(([, folder = ""]) => path.resolve(manifest, "..", folder));
}
