import path from "node:path";
import type { Project } from "../session/project.js";

const NAME = String.raw`[\p{ID_Continue}$]+`;
const RENAMING = new RegExp(String.raw`(${NAME})\s+as\s+(${NAME})(?=\s*[,}])`, "gu");
const HERITAGE = new RegExp(String.raw`\b(?:class|interface|type)\s+(${NAME})([^{;]{0,400})`, "gu");
const DEFAULT_EXPORT = /\bexport\s+default\b.*|\bexport\s*=.*|\bmodule\.exports\s*=.*|\S+\s+as\s+default\b/g;
const DEFAULT_IMPORT = new RegExp(
  String.raw`\b(?:import\s+(?:type\s+)?|default\s+as\s+)(${NAME})[^"';]*\bfrom\s*["']([^"']+)`,
  "gu",
);

/**
 * The files that a search for `word`, from `start`, may find something in. A symbol can go by other names: those of
 * `as`, of the types that extend it, and any at all if it is a module's default export.
 */
export function filesThatMayUse(
  project: Project,
  word: string,
  start: string,
  among: readonly string[] = project.files(),
): string[] {
  const texts = new Map([start, ...among].map((file) => [file, project.readOrEmpty(file)]));
  const startText = project.readOrEmpty(start);
  const isNameless = ["constructor", "default"].includes(word);
  const signs = new Set(isNameless ? [...typeNamesIn(startText), ...moduleSignsOf(project, start)] : [word]);
  for (const [, name, specifier = ""] of startText.matchAll(DEFAULT_IMPORT)) {
    if (name === word) signs.add(`/${path.posix.parse(specifier).name}`);
  }
  const found = new Set<string>();
  for (const sign of signs) {
    const pattern = patternFor(sign, sign === word);
    for (const [file, text] of texts) {
      if (!pattern.test(text)) continue;
      found.add(file);
      for (const other of otherNamesIn(text, pattern)) signs.add(other);
      if (text.match(DEFAULT_EXPORT)?.some((line) => pattern.test(line)))
        for (const other of moduleSignsOf(project, file)) signs.add(other);
    }
  }
  return [...found];
}

/** A search for symbols takes a part of a name, in any case. The names that follow from it are whole. */
function patternFor(sign: string, isQuery: boolean): RegExp {
  const literal = sign.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return isQuery ? new RegExp(literal, "i") : new RegExp(`${/^\w/.test(sign) ? "\\b" : ""}${literal}(?![\\w-])`);
}

function otherNamesIn(text: string, sign: RegExp): string[] {
  const whole = new RegExp(`(?<![\\w$])(?:${sign.source})(?![\\w$])`);
  const renamed = [...text.matchAll(RENAMING)].filter(([both]) => whole.test(both)).flatMap(([, ...names]) => names);
  const derived = [...text.matchAll(HERITAGE)].filter(
    ([, , bases = ""]) => /\b(extends|implements)\b/.test(bases) && whole.test(bases),
  );
  const imported = [...text.matchAll(DEFAULT_IMPORT)].filter(
    ([statement, , specifier = ""]) => statement.startsWith("default") && sign.test(specifier),
  );
  return [...renamed, ...[...derived, ...imported].map(([, name = ""]) => name)].filter((name) => name !== "default");
}

function typeNamesIn(text: string): string[] {
  return [...text.matchAll(HERITAGE)].map(([, name = ""]) => name);
}

/** What an import of the file must hold: its name, or its folder's or its package's if it stands for that. */
function moduleSignsOf(project: Project, file: string): string[] {
  const { name, dir } = path.parse(file);
  if (!["index", "main"].includes(name)) return [`/${name}`];
  const manifests = [dir, path.dirname(dir)].map((folder) => project.readOrEmpty(path.join(folder, "package.json")));
  const packageName = /"name"\s*:\s*"([^"]+)"/.exec(manifests.join())?.[1];
  return [`/${path.basename(dir)}`, ...(packageName ? [packageName] : [])];
}
