import { isBuiltin } from "node:module";
import path from "node:path";
import { realPath } from "@lsphost/base";
import { parse } from "jsonc-parser";
import { exists } from "../../files/disk.js";
import { append } from "../../model/collections.js";
import type { Sources } from "../language.js";
import { CONFIGURATION_NAME } from "./configurations.js";
import { specifiersIn } from "./shape.js";

const EXTENSION = /(\.d)?\.[cm]?[jt]sx?$/;

type Import = [importer: string, specifier: string, isCertain: boolean];

/** Relative specifiers are resolved. Any other may be an alias or a workspace package, and so may mean any file. */
export class ImportGraph {
  private readonly resolved = new Map<string, Import[]>();
  private readonly unresolved: Import[] = [];
  private readonly packages = new Map<string, boolean>();
  private aliases: string[] | undefined;

  constructor(private readonly sources: Sources) {
    const stems = new Set(sources.files.map(stemOf));
    for (const importer of sources.files) {
      for (const specifier of sources.snapshot.derive(importer, specifiersIn)) {
        const stem = specifier.startsWith(".") ? stemOf(path.join(importer, "..", specifier)) : undefined;
        if (stem) append(this.resolved, stem, [importer, specifier, true]);
        if (!(stem && (stems.has(stem) || /\.(json|s?css|svg|png)$/.test(stem))) && !specifier.startsWith("node:")) {
          this.unresolved.push([importer, specifier, false]);
        }
      }
    }
  }

  importersOf(file: string): Import[] {
    const aliased = file.endsWith(".json")
      ? this.unresolved.filter(([, specifier]) => specifier.endsWith(path.basename(file)))
      : this.unresolved;
    return [...(this.resolved.get(stemOf(file)) ?? []), ...aliased];
  }

  /** Whether the specifier names Node itself or an installed package, as against a link into the workspace. */
  isPackage(importer: string, specifier: string): boolean {
    if (specifier.startsWith(".")) return false;
    const folder = path.dirname(importer);
    const name = packageNameOf(specifier);
    const key = `${folder}\0${name}`;
    if (!this.packages.has(key)) {
      const installed = path.join(folder, "node_modules", name);
      const above = (): boolean => folder !== importer && this.isPackage(folder, specifier);
      this.packages.set(
        key,
        isBuiltin(specifier) || (exists(installed) ? realPath(installed).includes("node_modules") : above()),
      );
    }
    return this.packages.get(key) ?? false;
  }

  /** Under `baseUrl` or `paths`, a file wins over an installed package of the same name. */
  mayShadow(file: string, specifier: string): boolean {
    const stem = stemOf(file);
    return stem.endsWith(path.sep + path.normalize(stemOf(specifier))) || this.isAliased(specifier);
  }

  private isAliased(specifier: string): boolean {
    const { snapshot } = this.sources;
    this.aliases ??= snapshot.filesWhere(isConfiguration).flatMap((config) => snapshot.derive(config, aliasesIn));
    return this.aliases.some((alias) =>
      alias.endsWith("*") ? specifier.startsWith(alias.slice(0, -1)) : specifier === alias,
    );
  }

  isSolePackageImport(file: string, specifier: string): boolean {
    if (isBuiltin(specifier) || !this.isPackage(file, specifier)) return false;
    return !this.unresolved.some(([importer, other]) => other === specifier && importer !== file);
  }
}

function isConfiguration(file: string): boolean {
  return CONFIGURATION_NAME.test(file);
}

/** The patterns of `paths`, but for the one that matches everything. */
function aliasesIn(text: string): string[] {
  return Object.keys(parse(text)?.compilerOptions?.paths ?? {}).filter((alias) => alias !== "*");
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
