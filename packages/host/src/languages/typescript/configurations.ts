import path from "node:path";
import { createFilesMatcher, createPathsMatcher, parseTsconfig, type TsConfigJsonResolved } from "get-tsconfig";
import { readOrEmpty } from "../../files/disk.js";
import { remembered } from "../../model/collections.js";

/** tsconfig.json, tsconfig.test.json, test.tsconfig.json, and the same for jsconfig. */
export const CONFIGURATION_NAME: RegExp = /(^|[\\/.])[tj]sconfig([.-][^\\/]*)?\.json$/;
/** The names that TypeScript looks for by itself, in its order. */
export const STANDARD_NAMES: string[] = ["tsconfig.json", "jsconfig.json"];

const NAMED_AS_BASE = /base|common|shared|options|paths/;
const FOR_ANOTHER_TOOL = /lint|typedoc/;
const EXTENDS = /"extends"\s*:\s*(\[[^\]]*\]|"[^"]*")/;

export interface Configuration {
  file: string;
  folder: string;
  /** With all that it extends. */
  json: TsConfigJsonResolved;
  references: string[];
  includes(file: string): boolean;
}

/** The configuration files under one root. Each is parsed when it is first needed. */
export class Configurations {
  private readonly parsed = new Map<string, Configuration>();
  private compiled: Configuration[] | undefined;

  /** The names of the files that they extend. */
  readonly baseNames: Set<string>;

  constructor(readonly files: readonly string[]) {
    const bases = files.flatMap((file) => EXTENDS.exec(readOrEmpty(file))?.[1]?.match(/[^"/]+(?="\s*(,|\]|$))/g) ?? []);
    this.baseNames = new Set(bases.map((name) => (name.endsWith(".json") ? name : `${name}.json`)));
  }

  at(file: string): Configuration {
    return remembered(this.parsed, file, () => parse(file));
  }

  /** Those that are compiled, as against those that only hold options for others. */
  get builds(): Configuration[] {
    if (!this.compiled) {
      const named = this.files.map((file) => this.at(file)).filter((config) => isCompiled(config, this.baseNames));
      this.compiled = [...new Set(named.flatMap((config) => this.withReferences(config)))];
    }
    return this.compiled;
  }

  /** A file that both include is checked only in the referenced project, which therefore comes first. */
  withReferences(config: Configuration, seen: Set<Configuration> = new Set()): Configuration[] {
    if (seen.has(config)) return [];
    seen.add(config);
    return [...config.references.flatMap((file) => this.withReferences(this.at(file), seen)), config];
  }
}

export function isStandard({ file }: Configuration): boolean {
  return STANDARD_NAMES.includes(path.basename(file));
}

export function listsItsFiles({ json }: Configuration): boolean {
  return json.include !== undefined || json.files !== undefined;
}

/** Where `paths` and `baseUrl` send a specifier. Faulty ones, which the server reports, send it nowhere. */
export function aliasMatcherOf({ file, json }: Configuration): (specifier: string) => string[] {
  try {
    return createPathsMatcher({ path: file, config: json }) ?? (() => []);
  } catch {
    return () => [];
  }
}

/** A pattern of `paths`, with its targets made absolute. */
export type Alias = [pattern: string, targets: string[]];

export function aliasesOf(config: Configuration | string): Alias[] {
  const parsed = typeof config === "string" ? parse(config) : config;
  const aliased = aliasMatcherOf(parsed);
  const patterns = Object.keys(parsed.json.compilerOptions?.paths ?? {});
  return patterns.map((pattern) => [pattern, aliased(pattern).map((target) => path.normalize(target))]);
}

/** Where one alias sends a specifier, whether or not another would win. */
export function targetsOf([pattern, targets]: Alias, specifier: string): string[] {
  const [start = "", end] = pattern.split("*");
  if (end === undefined) return specifier === start ? targets : [];
  if (!specifier.startsWith(start) || !specifier.endsWith(end)) return [];
  const matched = specifier.slice(start.length, specifier.length - end.length);
  return targets.map((target) => path.normalize(target.replace("*", () => matched)));
}

function isCompiled(config: Configuration, baseNames: Set<string>): boolean {
  const name = path.basename(config.file, ".json");
  if (isStandard(config)) return true;
  if (FOR_ANOTHER_TOOL.test(name)) return false;
  const isExtended = baseNames.has(`${name}.json`);
  return listsItsFiles(config) ? !(isExtended && NAMED_AS_BASE.test(name)) : !(isExtended || NAMED_AS_BASE.test(name));
}

function parse(file: string): Configuration {
  const folder = path.dirname(file);
  try {
    const json = parseTsconfig(file);
    if (path.basename(file) === "jsconfig.json") json.compilerOptions = { allowJs: true, ...json.compilerOptions };
    const references = (json.references ?? [])
      .map((reference) => path.resolve(folder, reference.path))
      .map((target) => (target.endsWith(".json") ? target : path.join(target, "tsconfig.json")));
    const matches = createFilesMatcher({ config: json, path: file });
    return { file, folder, json, references, includes: (source) => !!matches(source) };
  } catch {
    // TypeScript carries on past a fault, such as a missing base, with all that is in the folder.
    const isThere = readOrEmpty(file) !== "";
    return {
      file,
      folder,
      json: {},
      references: [],
      includes: (source) => isThere && source.startsWith(folder + path.sep),
    };
  }
}
