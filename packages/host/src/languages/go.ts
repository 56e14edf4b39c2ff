import path from "node:path";
import type { Change, Language } from "./language.js";
import { filesOfLinkedModules } from "./linked-modules.js";

const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|`[^`]*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\w+|\S|\n/g;
const SYSTEM_SUFFIX =
  /_(linux|darwin|windows|freebsd|netbsd|openbsd|solaris|aix|plan9|js|wasip1|android|ios)(_\w+)?\.go$/;
const OWN_SYSTEMS = process.platform === "win32" ? ["windows"] : [process.platform, "unix"];

export const go: Language = {
  extensions: [".go"],
  isConfiguration: (file) => /[\\/]go\.(mod|work)$/.test(file),

  isLeftOut(text, file) {
    const constraint = /^\/\/go:build (.*)/m.exec(text)?.[1] ?? SYSTEM_SUFFIX.exec(file)?.[1];
    const tags = constraint?.match(/!?[\w.]+|!/g) ?? [];
    const mayHold = (tag: string): boolean => /^(!|go1|cgo$|gc$|amd64$|arm64$)/.test(tag) || OWN_SYSTEMS.includes(tag);
    return tags.length > 0 && !tags.some(mayHold);
  },

  async dependents(changes, sources) {
    const changed = changes.map(({ file }) => file);
    if (!changes.every(keepsItsSurface)) return { root: true, files: filesOfLinkedModules(changed, "go.mod", sources) };
    // A body can still close an initialization cycle within its package.
    const packages = new Set(changed.map((file) => path.dirname(file)));
    return { files: sources.files.filter((file) => packages.has(path.dirname(file))) };
  },
};

function keepsItsSurface({ before, after }: Change): boolean {
  // The comments of a cgo file are code.
  return before !== null && after !== null && !after.includes('"C"') && surfaceOf(before) === surfaceOf(after);
}

/** The tokens outside function bodies. Go never infers a function's type from its body. */
function surfaceOf(text: string): string {
  const kept: string[] = [];
  let depth = 0;
  let isInFunction = false;
  let isInBody = false;
  for (const [token] of text.matchAll(TOKEN)) {
    if (/^\/[/*]/.test(token) && !/^\/\/(go:| ?\+build)/.test(token)) continue;
    const previous = kept.at(-1) ?? "\n";
    if (depth === 0 && previous === "\n") isInFunction = token === "func";
    if (depth === 0) isInBody = token === "{" && isInFunction && previous !== "struct" && previous !== "interface";
    if ("{([".includes(token)) depth++;
    if ("})]".includes(token)) depth--;
    if (!(isInBody && depth > 0) && !(token === "\n" && previous === "\n")) kept.push(token);
  }
  return kept.join(" ").trim();
}
