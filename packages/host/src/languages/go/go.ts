import path from "node:path";
import { PLAIN_IDENTIFIER } from "../generic.js";
import type { LanguageModule } from "../language.js";
import { filesOfLinkedModules } from "../linked-modules.js";
import { filesEmbedding } from "./embeds.js";
import { keepsItsSurface } from "./surface.js";

const SYSTEM_SUFFIX =
  /_(linux|darwin|windows|freebsd|netbsd|openbsd|solaris|aix|plan9|js|wasip1|android|ios)(_\w+)?\.go$/;
const OWN_SYSTEMS = process.platform === "win32" ? ["windows"] : [process.platform, "unix"];

export const go: LanguageModule = {
  name: "go",
  extensions: [".go"],
  projectFiles: ["go.mod"],
  filesNaming: filesEmbedding,
  identifier: PLAIN_IDENTIFIER,
  fatalCodes: ["SyntaxError"],
  isConfiguration: (file) => /[\\/]go\.(mod|work)$/.test(file),

  isLeftOut(text, file) {
    const constraint = /^\/\/go:build (.*)/m.exec(text)?.[1] ?? SYSTEM_SUFFIX.exec(file)?.[1];
    const tags = constraint?.match(/!?[\w.]+|!/g) ?? [];
    const mayHold = (tag: string): boolean => /^(!|go1|cgo$|gc$|amd64$|arm64$)/.test(tag) || OWN_SYSTEMS.includes(tag);
    return tags.length > 0 && !tags.some(mayHold);
  },

  async affectedBy(changes, sources) {
    const changed = changes.map(({ file }) => file);
    if (!changes.every(keepsItsSurface))
      return { wholeRoot: true, files: filesOfLinkedModules(changed, sources, "go.mod", replacements) };
    // A body can still close an initialization cycle within its package.
    const packages = new Set(changed.map((file) => path.dirname(file)));
    return { files: sources.files.filter((file) => packages.has(path.dirname(file))) };
  },
};

/** The folders that `replace … => ../folder` names. */
function replacements(text: string, manifest: string): string[] {
  return [...text.matchAll(/=>\s*(\.\S*)/g)].map(([, folder = ""]) => path.resolve(manifest, "..", folder));
}
