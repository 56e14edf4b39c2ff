// Under Yarn's Plug'n'Play, packages stay in zip files, and .pnp.cjs says which package sees which. tsserver is shown
// that as the node_modules folders that it knows how to search.

import { createRequire } from "node:module";
import path from "node:path";
import type { TsserverSetup } from "@lsphost/client";
import type ts from "typescript";

const IN_MODULES = /^(.*)\/node_modules(?:\/(@[^/]+\/[^/]+|[^@/][^/]*)(\/.*)?|\/(@[^/]+))?\/?$/;
const INSTALLED = /\.zip(\/|$)|\/\.yarn\//;

type PlugAndPlay = NonNullable<TsserverSetup["plugAndPlay"]>;

/** The part of https://yarnpkg.com/advanced/pnpapi that is used here. */
interface YarnApi {
  setup(): void;
  findPackageLocator(location: string): object | null;
  getPackageInformation(locator: object): { packageLocation: string; packageDependencies: Map<string, unknown> };
  resolveToUnqualified(request: string, issuer: string, options: object): string | null;
  resolveVirtual(location: string): string | null;
}

let isInstalled = false;

export function readPackagesThroughYarn(host: ts.server.ServerHost, settings: PlugAndPlay): void {
  if (isInstalled) return;
  const api: YarnApi = createRequire(settings.manifest)(settings.manifest);
  // From here on, Node's own functions read inside zip files.
  api.setup();
  isInstalled = true;
  const packages = new Packages(api, settings);
  const { fileExists, readFile, directoryExists, getDirectories, realpath, watchFile, watchDirectory } = host;
  host.fileExists = (file) => fileExists.call(host, packages.locate(file));
  host.readFile = (file, encoding) => readFile.call(host, packages.locate(file), encoding);
  host.directoryExists = (folder) =>
    packages.namesIn(folder).length > 0 || directoryExists.call(host, packages.locate(folder));
  host.getDirectories = (folder) => [
    ...packages.namesIn(folder),
    ...getDirectories.call(host, packages.locate(folder)),
  ];
  host.realpath = (file) => {
    const located = packages.locate(file);
    return INSTALLED.test(located) ? located : (realpath?.call(host, located) ?? located);
  };
  // A new install changes .pnp.cjs, and that restarts the server.
  const unwatched = { close(): void {} };
  const isFixed = (file: string): boolean => INSTALLED.test(file) || IN_MODULES.test(file);
  host.watchFile = (file, ...rest) => (isFixed(file) ? unwatched : watchFile.call(host, file, ...rest));
  host.watchDirectory = (folder, ...rest) => (isFixed(folder) ? unwatched : watchDirectory.call(host, folder, ...rest));
}

class Packages {
  private readonly original: string;

  constructor(
    private readonly api: YarnApi,
    private readonly settings: PlugAndPlay,
  ) {
    this.original = path.dirname(settings.manifest);
  }

  /** Where a path through a package's node_modules really leads. */
  locate(file: string): string {
    const [, holder = "", name, rest = ""] = IN_MODULES.exec(file) ?? [];
    const issuer = name && this.packageAt(holder);
    if (!issuer) return file;
    try {
      const found = withSlashes(
        this.api.resolveToUnqualified(`${name}/`, issuer.location, { considerBuiltins: false }) ?? "",
      );
      const real = withSlashes(this.api.resolveVirtual(found) ?? found);
      // An installed package keeps its virtual path, which decides its peers. A workspace is its own source.
      return (INSTALLED.test(real) ? found : moved(real, this.original, this.settings.root)) + rest;
    } catch {
      // Yarn throws for a package that the issuer does not depend on.
      return file;
    }
  }

  /** The entries of a package's node_modules, or of a scope in it. */
  namesIn(folder: string): string[] {
    const [, holder, name, , scope] = IN_MODULES.exec(folder) ?? [];
    const names = (holder && !name && this.packageAt(holder)?.dependencies) || [];
    if (!scope) return [...new Set(names.map((one) => one.replace(/\/.*/, "")))];
    return names.filter((one) => one.startsWith(`${scope}/`)).map((one) => one.slice(scope.length + 1));
  }

  private packageAt(folder: string): { location: string; dependencies: string[] } | undefined {
    const location = `${moved(folder, this.settings.root, this.original)}/`;
    const locator = this.api.findPackageLocator(location);
    const found = locator ? this.api.getPackageInformation(locator) : undefined;
    if (!found || path.relative(found.packageLocation, location) !== "") return undefined;
    return {
      location,
      dependencies: [...found.packageDependencies].flatMap(([name, version]) => (version ? name : [])),
    };
  }
}

function moved(file: string, from: string, to: string): string {
  const relative = path.relative(from, file);
  return withSlashes(relative.startsWith("..") ? file : path.resolve(to, relative));
}

function withSlashes(file: string): string {
  return file.replaceAll("\\", "/").replace(/\/$/, "");
}
