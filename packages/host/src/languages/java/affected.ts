import path from "node:path";
import { append } from "../../model/collections.js";
import type { TextChange } from "../../model/text.js";
import type { Affected, Sources } from "../language.js";
import { isResource } from "./builds.js";
import { namesIn, namesOfferedIn, surfaceOf, typesIn } from "./surface.js";

/**
 * A file can depend on a type only by naming it, or by naming another that offers it as a supertype or in a signature.
 * Types are known by their simple names, since those of one package need no import.
 */
export async function affectedBy(changes: TextChange[], sources: Sources): Promise<Affected> {
  const reaching = changes.filter((change) => !keepsItsSurface(change));
  if (reaching.length === 0) return { files: [] };
  const declared = reaching.map(({ before, after }) => [before, after].flatMap((text) => typesIn(text ?? "")));
  // module-info.java and package-info.java declare no type, and rule over others.
  if (declared.some((types) => types.length === 0)) return { files: [], wholeRoot: true };

  const { snapshot } = sources;
  const files = sources.files.filter((file) => !isResource(file));
  const offerers = new Map<string, string[]>();
  for (const file of files) for (const name of snapshot.derive(file, namesOfferedIn)) append(offerers, name, file);
  const names = new Set([...reaching.map(({ file }) => path.parse(file).name), ...declared.flat()]);
  const direct = new Set(names);
  for (const name of names)
    for (const file of offerers.get(name) ?? []) for (const type of snapshot.derive(file, typesIn)) names.add(type);
  const naming = (types: Set<string>): string[] =>
    files.filter((file) => snapshot.derive(file, namesIn).some((name) => types.has(name)));
  return { files: [...new Set([...naming(direct), ...naming(names)])] };
}

function keepsItsSurface({ before, after }: TextChange): boolean {
  if (before === null || after === null || typesIn(after).length === 0) return false;
  return surfaceOf(before).join(" ") === surfaceOf(after).join(" ");
}
