import { PLAIN_IDENTIFIER, UNMATCHED_BRACKETS } from "../generic.js";
import type { LanguageModule } from "../language.js";
import { buildsOf } from "./builds.js";
import { isHeader, withIncluders } from "./includes.js";
import { clangd } from "./launch.js";
import { renameDespite, wholeRename } from "./rename.js";

export const c: LanguageModule = {
  name: "c",
  extensions: [".c", ".cpp"],
  launchers: [clangd],
  identifier: PLAIN_IDENTIFIER,
  fatalCodes: ["pp_file_not_found", "fatal_too_many_errors"],
  isConfiguration: (file) => /[\\/](compile_commands\.json|compile_flags\.txt|\.clangd|\.clang-tidy)$/.test(file),
  isReadFromDisk: isHeader,
  canImport: isHeader,
  holdsAbsolutePaths: (file) => /(compile_commands\.json|compile_flags\.txt|\.clangd)$/.test(file),
  // C++ has overloads.
  mergesDeclarations: (file) => /\.[ch]$/.test(file),
  rereadsNamedFiles: true,
  plantedError: UNMATCHED_BRACKETS,
  buildsOf,
  wholeRename,
  renameDespite,

  async affectedBy(changes, sources) {
    const changed = changes.map(({ file }) => file);
    const files = withIncluders(changed, sources);
    // A header that nothing includes may be forced on every file by a compiler flag.
    return { files, wholeRoot: files.length === changed.length && changed.some(isHeader) };
  },
};
