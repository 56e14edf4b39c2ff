// Plain JavaScript may be run by Node or by any bundler. So a module is missing only if none of them would find it.

import { createRequire, isBuiltin } from "node:module";
import path from "node:path";
import { foldersUpTo, isRecord, realPath } from "@lsphost/base";
import { shippedPackage } from "@lsphost/loader";
import type ts from "typescript";
import { entriesOf, exists, isFolder, readOrEmpty } from "../../../files/disk.js";
import { aliasMatcherOf, type Configuration } from "../configurations.js";
import { packageNameOf } from "../import-graph.js";
import { manifestAt } from "../workspace-packages.js";

const SCRIPT = /\.[cm]?[jt]sx?$/;
/** Loaders, queries, what frameworks generate, and files that only a bundler can import. */
const BUNDLERS_OWN =
  /[!?:]|(^|\/)[$+]|\.(s?[ac]ss|less|styl|svg|png|jpe?g|gif|webp|avif|ico|woff2?|ttf|mp[34]|html|mdx?|txt|ya?ml|wasm|node|graphql|gql)$/i;
/** What lies beside a module under its name, and is never taken for it. */
const NEVER_IMPLIED = /^\.(test|spec|stories|module|d)\.|\.(map|md|s?css|snap|bak|orig)$/;

/** A script to read, "missing", or "unknown" for an installed package, an asset, or an alias that we cannot see. */
export type Resolution = { file: string } | "missing" | "unknown";

export function resolveImport(specifier: string, importer: string, config: Configuration | undefined): Resolution {
  if (isBuiltin(specifier) || BUNDLERS_OWN.test(specifier)) return "unknown";
  const options = config?.json.compilerOptions ?? {};
  if (/^\.\.?(\/|$)/.test(specifier)) {
    const found = resolvePath(path.join(importer, "..", specifier));
    return found === "missing" && options.rootDirs ? "unknown" : found;
  }
  const name = packageNameOf(specifier);
  const installed = foldersAbove(importer)
    .map((folder) => path.join(folder, "node_modules", name))
    .find(exists);
  const targets = (config ? aliasMatcherOf(config)(specifier) : []).map((target) => path.normalize(target));
  const aliased = targets.map(resolvePath).find((found) => found !== "missing");
  if (aliased) return aliased;
  if (installed)
    return realPath(installed).includes("node_modules") ? "unknown" : resolveByManifest(specifier, importer);
  if (isMapped(specifier, nearestManifest(importer).imports)) return resolveByManifest(specifier, importer);
  const isInBaseUrl = specifier.includes("/") && targets.some((target) => isFolder(path.dirname(target)));
  return isMapped(specifier, options.paths) || isInBaseUrl ? "missing" : "unknown";
}

export function nearestManifest(file: string): Record<string, unknown> {
  const manifest = foldersAbove(file)
    .map((folder) => path.join(folder, "package.json"))
    .find(exists);
  return manifest ? manifestAt(manifest) : {};
}

function foldersAbove(file: string): string[] {
  return foldersUpTo(path.parse(file).root, path.dirname(file));
}

function isMapped(specifier: string, patterns: unknown): boolean {
  return Object.keys(isRecord(patterns) ? patterns : {}).some((pattern) => {
    const [start = "", end] = pattern.split("*");
    return end === undefined
      ? specifier === start
      : start !== "" && specifier.startsWith(start) && specifier.endsWith(end);
  });
}

/** Bundlers try endings of their own, such as .vue and .ios.js, and read a.js as a.ts. */
function resolvePath(target: string): Resolution {
  if (exists(target) && !isFolder(target)) return SCRIPT.test(target) ? { file: target } : "unknown";
  const beside = (stem: string): string[] =>
    entriesOf(path.dirname(stem))
      .map(({ name }) => path.join(path.dirname(stem), name))
      .filter((file) => file.startsWith(`${stem}.`) && !NEVER_IMPLIED.test(file.slice(stem.length)));
  const found = SCRIPT.test(target)
    ? [target.replace(/js(x?)$/, "ts$1"), target.replace(/js$/, "tsx"), `${target}x`, `${target}.js`].filter(exists)
    : beside(target);
  const [first, ...others] = found.length > 0 ? found : beside(path.join(target, "index"));
  if (exists(path.join(target, "package.json"))) return "unknown";
  if (!first) return "missing";
  return others.length === 0 && SCRIPT.test(first) ? { file: first } : "unknown";
}

/** For `exports` and `imports` in package.json. The compiler takes a moment to load, so only these are put to it. */
function resolveByManifest(specifier: string, importer: string): Resolution {
  const compiler: typeof ts = createRequire(import.meta.url)(shippedPackage("typescript"));
  const host = {
    fileExists: (file: string) => exists(file) && !isFolder(file),
    readFile: readOrEmpty,
    realpath: realPath,
  };
  const options = {
    moduleResolution: compiler.ModuleResolutionKind.Bundler,
    customConditions: ["node", "require"],
    allowJs: true,
    resolveJsonModule: true,
    noDtsResolution: true,
  };
  const found = compiler.resolveModuleName(specifier, importer, options, host).resolvedModule?.resolvedFileName;
  if (!found)
    return /\.(vue|svelte|astro)$/.test(specifier) || isBuiltPackage(specifier, importer) ? "unknown" : "missing";
  return SCRIPT.test(found) && !/\/(node_modules|dist)\//.test(found) ? { file: path.normalize(found) } : "unknown";
}

/** Its files may be missing only because it has not been built. */
function isBuiltPackage(specifier: string, importer: string): boolean {
  const name = packageNameOf(specifier);
  return foldersAbove(importer).some((folder) => {
    const { scripts } = manifestAt(path.join(folder, "node_modules", name, "package.json"));
    return isRecord(scripts) && "build" in scripts;
  });
}
