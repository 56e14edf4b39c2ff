import path from "node:path";
import { detached, type Language, transitiveUsers } from "./language.js";

const COMPUTED = "<computed>";

export const c: Language = {
  extensions: [".c", ".cpp"],
  isConfiguration: (file) => /[\\/](compile_commands\.json|compile_flags\.txt|\.clangd|\.clang-tidy)$/.test(file),
  isReadFromDisk: (file) => /\.(h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|def)$/i.test(file),
  fatalCodes: ["pp_file_not_found", "fatal_too_many_errors"],

  async dependents(changes, sources) {
    const changed = changes.map(({ file }) => file);
    const files = transitiveUsers(
      changed,
      sources,
      (file) => [path.basename(file).toLowerCase(), COMPUTED],
      includesIn,
    );
    // A header that nothing includes may be forced on every file by a compiler flag.
    return { files, root: files.length === changed.length && changed.some((file) => c.isReadFromDisk?.(file)) };
  },
};

/** By base name, since include paths are the compiler's business. An include through a macro may be of any file. */
function includesIn(text: string): string[] {
  const includes = text.matchAll(/^[ \t]*#[ \t]*(?:include(?:_next)?|import)\b[ \t]*(?:["<]([^">\n]*)[">])?/gm);
  return detached([...includes].map(([, name]) => (name ? path.win32.basename(name).toLowerCase() : COMPUTED)));
}
