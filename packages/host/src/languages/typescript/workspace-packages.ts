import path from "node:path";
import { isRecord, isUnder } from "@lsphost/base";
import { parse } from "jsonc-parser";
import { exists, isFolder, readOrEmpty } from "../../files/disk.js";
import type { Configuration } from "./configurations.js";

const OUTPUT_EXTENSION = /(\.d)?\.[cm]?[jt]s$/;
const SOURCE_EXTENSIONS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs"];
/** Where bundlers write, whose own configuration is not read. */
const USUAL_OUTPUT = /^(dist|build|out|lib|es|esm|cjs|types|typings)\b/;
const USUAL_SOURCE_FOLDERS = ["src", "source", "lib", "."];
const CONDITIONS = /^(types|import|require|node|module|default)/;

/** A package of the workspace that others import through what its build writes. */
export interface BuiltPackage {
  name: string;
  folder: string;
  /** The source behind each specifier, by `exports`. A `*` is as in `paths`. */
  exported: Map<string, string> | undefined;
  /** The same by `main` and `types`, for a compiler that does not read `exports`. */
  legacy: Map<string, string>;
  /** Its own builds of those sources. */
  builds: Configuration[];
  /** The source that a path in its output is built from. */
  sourceOf(output: string): string | undefined;
}

export function builtPackages(
  manifests: readonly string[],
  files: readonly string[],
  configurations: Configuration[],
  ownerOf: (file: string) => Configuration | undefined,
): BuiltPackage[] {
  if (manifests.length < 2) return [];
  const sourceFolders = new Set<string>();
  for (const file of files) {
    for (let folder = path.dirname(file); !sourceFolders.has(folder); folder = path.dirname(folder))
      sourceFolders.add(folder);
  }
  return manifests.flatMap((file) => {
    const manifest = manifestAt(file);
    const folder = path.dirname(file);
    const own = configurations.filter((config) => isUnder(folder, config.folder));
    if (typeof manifest.name !== "string") return [];
    const outputs = new Outputs(folder, own, sourceFolders);
    const exported = manifest.exports ? exportedSources(manifest.name, manifest.exports, outputs) : undefined;
    const legacy = legacySources(manifest.name, manifest, outputs);
    const sources = [...(exported?.values() ?? []), ...legacy.values()];
    if (sources.length === 0) return [];
    const owners = sources.map((source) => ownerOf(source.replace(/\*.*/, "index.ts")));
    const builds = own.filter((config) => owners.includes(config));
    return { name: manifest.name, folder, exported, legacy, builds, sourceOf: (output) => outputs.sourceOf(output) };
  });
}

export function manifestAt(file: string): Record<string, unknown> {
  const manifest: unknown = parse(readOrEmpty(file));
  return isRecord(manifest) ? manifest : {};
}

function exportedSources(name: string, exports: unknown, outputs: Outputs): Map<string, string> {
  const hasSubpaths = isRecord(exports) && Object.keys(exports).some((key) => key.startsWith("."));
  const sources = new Map<string, string>();
  for (const [subpath, entry] of Object.entries(hasSubpaths ? exports : { ".": exports })) {
    const source = outputs.sourceOfEntry(targetsOf(entry), subpath);
    if (source) sources.set(name + subpath.slice(1), source);
  }
  return sources;
}

function targetsOf(entry: unknown): string[] {
  if (typeof entry === "string") return [entry];
  if (Array.isArray(entry)) return entry.flatMap(targetsOf);
  return Object.entries(isRecord(entry) ? entry : {}).flatMap(([key, value]) =>
    CONDITIONS.test(key) ? targetsOf(value) : [],
  );
}

function legacySources(name: string, manifest: Record<string, unknown>, outputs: Outputs): Map<string, string> {
  const targets = [manifest.types, manifest.typings, manifest.main, manifest.module].flatMap(targetsOf);
  const main = outputs.sourceOfEntry(targets, ".");
  const sources = new Map(main ? [[name, main]] : []);
  // Without `exports`, any file of the output can be imported by its path.
  for (const folder of [
    ...outputs.folders.keys(),
    ...(main ? targets.map((target) => outputs.folderOf(target)) : []),
  ]) {
    const source = outputs.sourceOf(path.join(folder, "*"));
    if (source) sources.set(path.posix.join(name, ...path.relative(outputs.top, folder).split(path.sep), "*"), source);
  }
  return sources;
}

/** Leads from what one package's build writes back to its sources, whether or not it has been built. */
class Outputs {
  /** For each folder that a configuration writes to, the folders that it may compile. */
  readonly folders = new Map<string, string[]>();
  private readonly usualSources: string[];

  constructor(
    readonly top: string,
    configurations: Configuration[],
    /** The folders that hold sources which git does not ignore. */
    private readonly sourceFolders: Set<string>,
  ) {
    this.usualSources = USUAL_SOURCE_FOLDERS.map((name) => path.join(top, name));
    for (const { folder, json } of configurations) {
      const { outDir, declarationDir, rootDir } = json.compilerOptions ?? {};
      const included = (json.include ?? []).map((pattern) => pattern.replace(/[^/]*\*.*/, ""));
      const sources = (rootDir ? [rootDir] : included).map((source) => path.resolve(folder, source));
      for (const output of [declarationDir, outDir].flatMap((name) => (name ? path.resolve(folder, name) : []))) {
        if (output !== top && isUnder(top, output))
          this.folders.set(output, [...(this.folders.get(output) ?? []), ...sources]);
      }
    }
  }

  folderOf(target: string): string {
    return path.dirname(path.resolve(this.top, target));
  }

  /** The compiler takes the first target. A bundler names its files as it likes, so the subpath is the last hint. */
  sourceOfEntry(targets: string[], subpath: string): string | undefined {
    const outputs = targets.map((target) => path.resolve(this.top, target));
    const [first] = outputs;
    if (!first || !this.isOutput(first)) return undefined;
    const names = subpath === "." ? ["index", "main"] : [subpath];
    const bySubpath = names.flatMap((name) => this.usualSources.map((folder) => path.join(folder, name)));
    return (
      outputs.map((output) => this.sourceOf(output)).find(Boolean) ??
      (OUTPUT_EXTENSION.test(first) ? this.firstSource(bySubpath) : undefined)
    );
  }

  sourceOf(output: string): string | undefined {
    if (!this.isOutput(output)) return undefined;
    const stem = output.replace(OUTPUT_EXTENSION, "");
    const configured = [...this.folders]
      .filter(([folder]) => isUnder(folder, output))
      .flatMap(([folder, sources]) => sources.map((source) => path.join(source, path.relative(folder, stem))));
    // dist/esm/a.js may come from src/esm/a.ts or from src/a.ts.
    const parts = path.relative(this.top, stem).split(path.sep);
    const tails = parts.length === 1 ? [[]] : parts.slice(1).map((_, index) => parts.slice(index + 1));
    const usual = tails.flatMap((tail) => this.usualSources.map((folder) => path.join(folder, ...tail)));
    const [outputFolder = ""] = parts;
    const source = this.firstSource(
      [...configured, ...usual].filter((file) => !isUnder(path.join(this.top, outputFolder), file)),
    );
    // TypeScript takes a.js to mean a.ts or a.tsx.
    return source?.includes("*") && stem !== output ? `${source}.js` : source;
  }

  private isOutput(file: string): boolean {
    if (!isUnder(this.top, file) || /(?<!\.d)\.[cm]?tsx?$|\.(json|s?css)$/.test(file)) return false;
    if ([...this.folders.keys()].some((folder) => isUnder(folder, file))) return true;
    const [first = "", ...rest] = path.relative(this.top, file).split(path.sep);
    const isWrittenByHand = first !== "dist" && this.sourceFolders.has(path.join(this.top, first));
    return USUAL_OUTPUT.test(first) && !isWrittenByHand && (rest.length > 0 || !first.includes("."));
  }

  private firstSource(stems: string[]): string | undefined {
    const candidates = stems.flatMap((stem) =>
      stem.includes("*")
        ? stem
        : [stem, path.join(stem, "index")].flatMap((base) => SOURCE_EXTENSIONS.map((end) => base + end)),
    );
    return candidates.find((file) => (file.includes("*") ? isFolder(file.replace(/[^\\/]*\*.*/, "")) : exists(file)));
  }
}
