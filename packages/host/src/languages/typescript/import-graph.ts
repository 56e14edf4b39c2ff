import { isBuiltin } from "node:module";
import path from "node:path";
import { foldersUpTo, isUnder, realPath } from "@lsphost/base";
import { parse } from "jsonc-parser";
import { exists } from "../../files/disk.js";
import { append, remembered } from "../../model/collections.js";
import type { Sources } from "../language.js";
import { type Alias, aliasesOf, CONFIGURATION_NAME, targetsOf } from "./configurations.js";
import { specifiersIn } from "./shape.js";

const EXTENSION = /(\.d)?\.[cm]?[jt]sx?$/;
const NOT_A_SCRIPT = /\.(json|s?css|svg|png)$/;
const OUTPUT_FOLDER = /^(dist|build|out|lib)$/;
const LOCAL_RANGE = /^(file|link|portal|workspace):/;

export type Import = [importer: string, specifier: string];

/**
 * Who may import a file. Relative paths and the aliases of `paths` are resolved. A package of the workspace may mean
 * any file in its folder, and the `imports` of package.json any file at all. Paths are kept in lower case.
 */
export class ImportGraph {
  private readonly byStem = new Map<string, Import[]>();
  private readonly byName = new Map<string, Import[]>();
  private readonly byFolder = new Map<string, Import[]>();
  private readonly anywhere: Import[] = [];
  /** The imports of Node's modules and of installed packages, by specifier. */
  private readonly external = new Map<string, Import[]>();

  private readonly stems: Set<string>;
  private readonly aliases: Alias[];
  private readonly aliasedStems = new Map<string, string[]>();
  private readonly packageFolders = new Map<string, string[]>();
  private readonly projectFolders: Set<string>;
  private readonly dependencies = new Set<string>();
  private readonly installed = new Map<string, boolean | undefined>();

  constructor({ files, snapshot }: Sources) {
    this.stems = new Set(files.map(stemOf));
    const projectFiles = [...snapshot.filesWhere(isConfiguration), ...snapshot.filesWhere(isManifest)];
    this.projectFolders = new Set(projectFiles.map((file) => path.dirname(file).toLowerCase()));
    const aliases = snapshot.filesWhere(isConfiguration).flatMap((config) => snapshot.derive(config, aliasesIn));
    this.aliases = [...new Map(aliases.map((alias) => [JSON.stringify(alias), alias])).values()];
    for (const manifest of snapshot.filesWhere(isManifest)) {
      const { name, dependencies } = snapshot.derive(manifest, packageIn);
      if (name) append(this.packageFolders, name, path.dirname(manifest).toLowerCase());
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
    const ofProjects = [...this.byFolder].filter(([folder]) => isUnder(folder, stem));
    // Under `baseUrl`, a file wins over an installed package of the same name.
    const shadowed = [...this.external].filter(([specifier]) => stem.endsWith(path.sep + specifier));
    const namesakes = this.byName.get(path.basename(stem)) ?? [];
    const groups = [this.anywhere, namesakes, ...[...ofProjects, ...shadowed].map(([, imports]) => imports)];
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
    const resolved = stems.filter((stem) => this.stems.has(stem) || (isRelative && NOT_A_SCRIPT.test(stem)));
    const isExternal = !isRelative && this.addByPackage(imported, resolved);
    if (isExternal) append(this.external, keyOf(specifier), imported);
    else if (resolved.length === 0) this.addUnresolved(imported, stems);
  }

  /** Returns whether the specifier names one of Node's modules or an installed package. */
  private addByPackage(imported: Import, resolved: string[]): boolean {
    const [importer, specifier] = imported;
    if (isBuiltin(specifier)) return true;
    const name = packageNameOf(specifier);
    const folders = this.packageFolders.get(name) ?? [];
    const unexplained = folders.filter((folder) => !resolved.some((stem) => isUnder(folder, stem)));
    for (const folder of unexplained) append(this.byFolder, folder, imported);
    const isInstalled = this.isInstalled(path.dirname(importer), name);
    if (specifier.startsWith("#") || (isInstalled === false && folders.length === 0)) this.anywhere.push(imported);
    return isInstalled ?? this.dependencies.has(name);
  }

  /** It may lead to a file of its name, as by `baseUrl` or `rootDirs`, or through another project's output or `main`. */
  private addUnresolved(imported: Import, stems: string[]): void {
    const [importer, specifier] = imported;
    const name = path.basename(keyOf(specifier));
    append(this.byName, name, imported);
    const own = OUTPUT_FOLDER.test(name) ? undefined : this.projectFolderOf(importer.toLowerCase());
    for (const folder of new Set(stems.map((stem) => this.projectFolderOf(stem)))) {
      if (folder && folder !== own) append(this.byFolder, folder, imported);
    }
  }

  private projectFolderOf(stem: string): string | undefined {
    return foldersUpTo(path.parse(stem).root, stem).find((folder) => this.projectFolders.has(folder));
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
