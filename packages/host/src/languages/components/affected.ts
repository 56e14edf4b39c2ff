import path from "node:path";
import { isUnder } from "@lsphost/base";
import { exists } from "../../files/disk.js";
import type { TextChange } from "../../model/text.js";
import type { Affected, Language, Sources } from "../language.js";
import { isComponent, projectAround } from "./files.js";

const ROUTE_SCRIPT = /[\\/]\+(page|layout)(\.server)?\.[jt]s$/;
const ROUTE_MATCHER = /[\\/]src[\\/]params[\\/][^\\/]+$/;
const CONTENT_CONFIG = /[\\/](content[\\/.]|live\.)config\.m?[jt]s$/;
/** Nuxt and the unplugin packages write these, to declare names that are used with no import. */
const AUTO_IMPORTS = [".nuxt", "auto-imports.d.ts", "components.d.ts", "src/auto-imports.d.ts", "src/components.d.ts"];

/** Adds what a framework links through generated types, which git ignores, to what imports link. */
export function withFrameworkLinks(byImports: Language["affectedBy"]): Language["affectedBy"] {
  return async (changes: TextChange[], sources: Sources): Promise<Affected> => {
    const affected = await byImports(changes, sources);
    if (sources.snapshot.filesWhere(isComponent).length === 0) return affected;
    const known = new Set([...changes.map(({ file }) => file), ...affected.files]);
    const projects = new Set([...new Set([...known].map((file) => path.dirname(file)))].map(projectOfFolder));
    const linked = new Set([
      ...[...known].flatMap((file) => linkedTo(file, sources)),
      ...[...projects].filter(hasAutoImports).flatMap((project) => under(project, sources)),
    ]);
    const fresh = [...linked].filter((file) => !known.has(file));
    if (fresh.length === 0) return affected;
    const asIfNew = fresh.map((file) => ({ file, before: null, after: sources.snapshot.textOrEmpty(file) }));
    const further = await byImports(asIfNew, sources);
    return { ...affected, files: [...new Set([...affected.files, ...fresh, ...further.files])] };
  };
}

function linkedTo(file: string, sources: Sources): string[] {
  // SvelteKit gives a route the data that it and the layouts above it load.
  if (ROUTE_SCRIPT.test(file)) {
    const below = under(path.dirname(file), sources);
    return file.includes("+layout.") ? below : below.filter((one) => path.dirname(one) === path.dirname(file));
  }
  if (ROUTE_MATCHER.test(file)) return sources.files.filter((one) => one.includes(`=${path.parse(file).name}]`));
  if (!CONTENT_CONFIG.test(file)) return [];
  return under(projectAround(file), sources).filter((one) =>
    sources.snapshot.textOrEmpty(one).includes("astro:content"),
  );
}

function projectOfFolder(folder: string): string {
  return projectAround(path.join(folder, "file"));
}

function hasAutoImports(project: string): boolean {
  return AUTO_IMPORTS.some((name) => exists(path.join(project, name)));
}

function under(folder: string, { files }: Sources): string[] {
  return files.filter((file) => isUnder(folder, file));
}
