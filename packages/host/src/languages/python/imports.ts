import path from "node:path";
import { detached } from "../../model/collections.js";

/** Imports are matched by a module's last name, which holds wherever the search path starts. */
export function moduleNames(file: string): string[] {
  const { dir, name } = path.parse(file);
  return [(name === "__init__" ? path.basename(dir) : name).replace(/-stubs$/, "")];
}

export function importedNames(text: string, file: string): string[] {
  const statements = (file.endsWith(".ipynb") ? text.replaceAll("\\n", "\n") : text)
    .replace(/\\\r?\n/g, " ")
    .matchAll(/(?:\bfrom[ \t]*(\.*)([^\s]*)[ \t]*)?\bimport\b[ \t]*(\((?:#.*|[^)#])*|.*)/g);
  return detached(
    [...statements].flatMap(([, dots, module = "", names = ""]) => {
      const words = `${module} ${names}`.match(/[\p{L}\p{N}_]+/gu) ?? [];
      return dots && !module ? [path.basename(path.join(file, "../".repeat(dots.length))), ...words] : words;
    }),
  );
}
