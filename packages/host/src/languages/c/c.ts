import path from "node:path";
import { detached } from "../../model/collections.js";
import { PLAIN_IDENTIFIER, UNMATCHED_BRACKETS } from "../generic.js";
import { transitiveUsers } from "../importers.js";
import type { LanguageModule } from "../language.js";

const COMPUTED = "<computed>";

export const c: LanguageModule = {
  name: "c",
  extensions: [".c", ".cpp"],
  identifier: PLAIN_IDENTIFIER,
  fatalCodes: ["pp_file_not_found", "fatal_too_many_errors"],
  isConfiguration: (file) => /[\\/](compile_commands\.json|compile_flags\.txt|\.clangd|\.clang-tidy)$/.test(file),
  isReadFromDisk: isHeader,
  canImport: isHeader,
  rereadsNamedFiles: true,
  plantedError: UNMATCHED_BRACKETS,
  holdsAbsolutePaths: (file) => /(compile_commands\.json|compile_flags\.txt|\.clangd)$/.test(file),
  // C++ has overloads.
  mergesDeclarations: (file) => /\.[ch]$/.test(file),

  async affectedBy(changes, sources) {
    const changed = changes.map(({ file }) => file);
    const files = transitiveUsers(
      changed,
      sources,
      (file) => [path.basename(file).toLowerCase(), COMPUTED],
      includesIn,
    );
    // A header that nothing includes may be forced on every file by a compiler flag.
    return { files, wholeRoot: files.length === changed.length && changed.some(isHeader) };
  },
};

function isHeader(file: string): boolean {
  return /\.(h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|def)$/i.test(file);
}

/** By base name, since include paths are the compiler's business. An include through a macro may be of any file. */
function includesIn(text: string): string[] {
  const includes = text.matchAll(/^[ \t]*#[ \t]*(?:include(?:_next)?|import)\b[ \t]*(?:["<]([^">\n]*)[">])?/gm);
  return detached([...includes].map(([, name]) => (name ? path.win32.basename(name).toLowerCase() : COMPUTED)));
}
