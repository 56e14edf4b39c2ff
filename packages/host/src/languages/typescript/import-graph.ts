import { isBuiltin } from "node:module";
import path from "node:path";
import { isUnder, realPath } from "@lsphost/base";
import { parse } from "jsonc-parser";
import { exists } from "../../files/disk.js";
import { append, remembered } from "../../model/collections.js";
import type { Sources } from "../language.js";
import { type Alias, aliasesOf, CONFIGURATION_NAME, targetsOf } from "./configurations.js";
import { specifiersIn } from "./shape.js";

const EXTENSION = /(\.d)?\.[cm]?[jt]sx?$/;
const NOT_A_SCRIPT = /\.(json|s?css|svg|png)$/;
const LOCAL_RANGE = /^(file|link|portal|workspace):/;

export type Import = [importer: string, specifier: string];

/**
 * Who may import a file. Relative paths and the aliases of `paths` are resolved. A package of the workspace may mean
 * any file in its folder, and a specifier that nothing explains may mean any file at all.
 */
export class ImportGraph {
  private readonly byStem = new Map<string, Import[]>();
  private readonly byPackageFolder = new Map<string, Import[]>();
  private readonly unexplained: Import[] = [];
  /** The imports of Node's modules and of installed packages, by specifier. */
  private readonly external = new Map<string, Import[]>();

  private readonly stems: Set<string>;
  private readonly aliases: Alias[];
  private readonly aliasedStems = new Map<string, string[]>();
  private readonly packageFolders = new Map<string, string[]>();
  private readonly dependencies = new Set<string>();
  private readonly installed = new Map<string, boolean | undefined>();

  constructor({ files, snapshot }: Sources) {
    this.stems = new Set(files.map(stemOf));
    const aliases = snapshot.filesWhere(isConfiguration).flatMap((config) => snapshot.derive(config, aliasesIn));
    this.aliases = [...new Map(aliases.map((alias) => [JSON.stringify(alias), alias])).values()];
    for (const manifest of snapshot.filesWhere(isManifest)) {
      const { name, dependencies } = snapshot.derive(manifest, packageIn);
      if (name) append(this.packageFolders, name, path.dirname(manifest));
      for (const dependency of dependencies) this.dependencies.add(dependency);
    }
    for (const importer of files)
      for (const specifier of snapshot.derive(importer, specifiersIn)) this.add([importer, specifier]);
  }

  /** The imports that name the file itself. */
  importsOf(file: string): Import[] {
    // `require` finds a.json as "./a".
    const stems = new Set([stemOf(file), stemOf(file.replace(/\.json$/, ""))]);
    return [...stems].flatMap((stem) => this.byStem.get(stem) ?? []);
  }

  /** The imports that may lead to it, in groups. Files that share a group get the same array. */
  possibleImportsOf(file: string): Import[][] {
    const stem = stemOf(file);
    const ofPackages = [...this.byPackageFolder].filter(([folder]) => isUnder(folder, file));
    // Under `baseUrl`, a file wins over an installed package of the same name.
    const shadowed = [...this.external].filter(([specifier]) => stem.endsWith(path.sep + specifier));
    const groups = [this.unexplained, ...[...ofPackages, ...shadowed].map(([, imports]) => imports)];
    if (!file.endsWith(".json")) return groups;
    return groups.map((imports) => imports.filter(([, specifier]) => specifier.endsWith(path.basename(file))));
  }

  isSolePackageImport(file: string, specifier: string): boolean {
    if (isBuiltin(specifier) || !this.isInstalled(path.dirname(file), packageNameOf(specifier))) return false;
    return (this.external.get(keyOf(specifier)) ?? []).every(([importer]) => importer === file);
  }

  private add(imported: Import): void {
    const [importer, specifier] = imported;
    const isRelative = specifier.startsWith(".");
    const stems = isRelative ? [stemOf(path.join(importer, "..", specifier))] : this.stemsByAlias(specifier);
    for (const stem of stems) append(this.byStem, stem, imported);
    const isResolved = stems.some((stem) => this.stems.has(stem) || (isRelative && NOT_A_SCRIPT.test(stem)));
    const name = packageNameOf(specifier);
    const folders = isRelative ? [] : (this.packageFolders.get(name) ?? []);
    for (const folder of folders) append(this.byPackageFolder, folder, imported);

    const isExternal = (): boolean =>
      isBuiltin(specifier) || (this.isInstalled(path.dirname(importer), name) ?? this.dependencies.has(name));
    if (!isRelative && isExternal()) append(this.external, keyOf(specifier), imported);
    else if (!isResolved && folders.length === 0) this.unexplained.push(imported);
  }

  private stemsByAlias(specifier: string): string[] {
    return remembered(this.aliasedStems, specifier, () => [
      ...new Set(this.aliases.flatMap((alias) => targetsOf(alias, specifier)).map(stemOf)),
    ]);
  }

  /** False for a link into the workspace, and undefined if nothing is there. */
  private isInstalled(folder: string, name: string): boolean | undefined {
    return remembered<string, boolean | undefined>(this.installed, `${folder}\0${name}`, () => {
      const place = path.join(folder, "node_modules", name);
      if (exists(place)) return realPath(place).includes("node_modules");
      return folder === path.dirname(folder) ? undefined : this.isInstalled(path.dirname(folder), name);
    });
  }
}

function isConfiguration(file: string): boolean {
  return CONFIGURATION_NAME.test(file);
}

function isManifest(file: string): boolean {
  return path.basename(file) === "package.json";
}

function aliasesIn(_text: string, file: string): Alias[] {
  return aliasesOf(file);
}

/** Its name, and the packages that it takes from a registry. */
function packageIn(text: string): { name?: string; dependencies: string[] } {
  const { name, dependencies, devDependencies, peerDependencies } = parse(text) ?? {};
  const ranges = Object.entries({ ...peerDependencies, ...devDependencies, ...dependencies });
  return {
    name,
    dependencies: ranges.flatMap(([dependency, range]) => (LOCAL_RANGE.test(String(range)) ? [] : dependency)),
  };
}

function keyOf(specifier: string): string {
  return stemOf(path.normalize(specifier));
}

export function packageNameOf(specifier: string): string {
  return /^(@[^/]+\/)?[^/]*/.exec(specifier)?.[0] ?? specifier;
}

/** The same for every spelling that can name a file: with or without an extension, or `/index`. */
export function stemOf(file: string): string {
  return file
    .replace(EXTENSION, "")
    .replace(/([\\/]index|[\\/])$/, "")
    .toLowerCase();
}
