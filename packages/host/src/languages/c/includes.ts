import path from "node:path";
import { append, detached } from "../../model/collections.js";
import { transitiveUsers } from "../importers.js";
import type { Sources } from "../language.js";

const COMPUTED = "<computed>";

export function isHeader(file: string): boolean {
  return /\.(h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|def)$/i.test(file);
}

export function isSource(file: string): boolean {
  return /\.(c|cc|cpp|cxx|c\+\+|m|mm)$/i.test(file);
}

export function isCode(file: string): boolean {
  return isSource(file) || isHeader(file);
}

/** `files`, then all that include one of them, nearest first. */
export function withIncluders(files: string[], sources: Sources): string[] {
  return transitiveUsers(files, sources, (file) => [nameOf(file), COMPUTED], includesIn);
}

/** `files`, then all that one of them includes. */
export function withIncluded(files: Iterable<string>, { files: all, snapshot }: Sources): Set<string> {
  const byName = new Map<string, string[]>();
  for (const file of all) append(byName, nameOf(file), file);
  const reached = new Set(files);
  for (const file of reached) {
    for (const name of snapshot.derive(file, includesIn)) {
      // Of two files with one name, either may be the one that is left out.
      const [only, other] = byName.get(name) ?? [];
      if (only && !other) reached.add(only);
    }
  }
  return reached;
}

/** By base name, since include paths are the compiler's business. An include through a macro may be of any file. */
export function includesIn(text: string): string[] {
  const includes = text.matchAll(/^[ \t]*#[ \t]*(?:include(?:_next)?|import)\b[ \t]*(?:["<]([^">\n]*)[">])?/gm);
  return detached([...includes].map(([, name]) => (name ? nameOf(name) : COMPUTED)));
}

function nameOf(file: string): string {
  return path.win32.basename(file).toLowerCase();
}
