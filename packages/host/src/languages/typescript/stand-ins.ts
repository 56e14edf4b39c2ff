// A package of a monorepo often imports another through that one's dist/, which is missing or out of date after an edit.
// The server is therefore shown each tsconfig with two additions: `paths` that lead to the other packages' sources, and
// `references` to their configurations, so that those sources keep their own options.

import path from "node:path";
import { isUnder, realPath } from "@lsphost/base";
import type { StandIns } from "@lsphost/client";
import { parseTree } from "jsonc-parser";
import { exists, readOrEmpty } from "../../files/disk.js";
import { remembered } from "../../model/collections.js";
import { aliasesOf, type Configuration } from "./configurations.js";
import { type BuiltPackage, manifestAt } from "./workspace-packages.js";

type Paths = Record<string, string[]>;

export function standInsFor(configurations: Configuration[], packages: BuiltPackage[]): StandIns {
  if (packages.length === 0) return { texts: new Map() };
  const links = new Links(packages);
  const texts = new Map<string, string>();
  for (const config of configurations) {
    const text = standInFor(config, packages, links.visibleFrom(config.folder));
    if (text) texts.set(config.file, text);
  }
  const linked = new Set(configurations.flatMap(({ folder }) => links.visibleFrom(folder)));
  if (linked.size === 0) return { texts };
  const paths = Object.fromEntries([...linked].flatMap((one) => entriesOf(one, true)));
  return { texts, forLooseFiles: { paths, references: referencesTo([...linked], []) } };
}

function standInFor(config: Configuration, all: BuiltPackage[], visible: BuiltPackage[]): string | undefined {
  const options = config.json.compilerOptions ?? {};
  const isOther = ({ folder }: BuiltPackage): boolean => !isUnder(folder, config.folder);
  const own = ownPaths(config, all.filter(isOther));
  const linked = visible.filter(
    (one) => isOther(one) && !Object.keys(own.paths).some((key) => isAliasOf(key, one.name)),
  );
  const imported = [...new Set([...linked, ...own.packages])];
  if (imported.length === 0) return undefined;

  const isReadable = ([, [source = ""]]: [string, string[]]): boolean =>
    !!options.allowJs || source.includes("*") || !/\.m?jsx?$/.test(source);
  const added = linked.flatMap((one) => entriesOf(one, readsExports(config))).filter(isReadable);
  const compilerOptions = {
    paths: { ...Object.fromEntries(added), ...own.paths },
    jsx: options.jsx ?? "preserve",
    // Otherwise one search would load every package.
    ...(config.references.length === 0 && { disableReferencedProjectLoad: true }),
  };
  return withProperties(readOrEmpty(config.file), {
    compilerOptions,
    references: referencesTo(imported, config.references),
  });
}

/** The configuration's own `paths`, made absolute, and with sources in place of the output of `packages`. */
function ownPaths(config: Configuration, packages: BuiltPackage[]): { paths: Paths; packages: BuiltPackage[] } {
  const reached: BuiltPackage[] = [];
  const toSource = (target: string): string => {
    const holder = packages.findLast(({ folder }) => isUnder(folder, target));
    const source = target === holder?.folder ? holder.legacy.get(holder.name) : holder?.sourceOf(target);
    if (holder && source) reached.push(holder);
    return source ?? target;
  };
  const entries = aliasesOf(config).map(([pattern, targets]) => [pattern, targets.map(toSource)]);
  return { paths: Object.fromEntries(entries), packages: reached };
}

function isAliasOf(pattern: string, name: string): boolean {
  return pattern === name || (pattern.length > 1 && pattern.endsWith("*") && name.startsWith(pattern.slice(0, -1)));
}

function entriesOf({ exported, legacy }: BuiltPackage, byExports: boolean): [string, string[]][] {
  return [...((byExports && exported) || legacy)].map(([specifier, source]) => [specifier, [source]]);
}

function readsExports({ json }: Configuration): boolean {
  return !/^(node|node10|classic)$/i.test(json.compilerOptions?.moduleResolution ?? "");
}

function referencesTo(packages: BuiltPackage[], declared: string[]): { path: string }[] {
  const added = packages.flatMap(({ builds }) => builds.map(({ file }) => file));
  return [...new Set([...declared, ...added])].map((file) => ({ path: file }));
}

/** Repeated keys add to the earlier ones. They go after the last property, so that no fault in the file changes its place. */
function withProperties(text: string, properties: object): string | undefined {
  const root = parseTree(text, [], { allowTrailingComma: true });
  if (root?.type !== "object") return undefined;
  const last = root.children?.at(-1);
  const end = last ? last.offset + last.length : root.offset + 1;
  return `${text.slice(0, end)}${last ? "," : ""}${JSON.stringify(properties).slice(1, -1)}${text.slice(end)}`;
}

/** Which packages of the workspace the package manager has made importable where. */
class Links {
  private readonly byFolder = new Map<string, BuiltPackage[]>();

  constructor(private readonly packages: BuiltPackage[]) {}

  visibleFrom(folder: string): BuiltPackage[] {
    return remembered(this.byFolder, folder, () => {
      const above = folder === path.dirname(folder) ? [] : this.visibleFrom(path.dirname(folder));
      const modules = path.join(folder, "node_modules");
      const here = exists(modules) ? this.packages.filter(({ name }) => exists(path.join(modules, name))) : [];
      const linked = here.filter((one) => realPath(path.join(modules, one.name)) === one.folder);
      return [...new Set([...linked, ...this.declaredIn(folder), ...above.filter((one) => !here.includes(one))])];
    });
  }

  /** Yarn's Plug'n'Play makes no links. */
  private declaredIn(folder: string): BuiltPackage[] {
    const { dependencies, devDependencies } = manifestAt(path.join(folder, "package.json"));
    const ranges: Record<string, unknown> = Object.assign({}, dependencies, devDependencies);
    return this.packages.filter(({ name }) => name in ranges && isUnderPlugAndPlay(folder));
  }
}

function isUnderPlugAndPlay(folder: string): boolean {
  return (
    exists(path.join(folder, ".pnp.cjs")) ||
    (folder !== path.dirname(folder) && isUnderPlugAndPlay(path.dirname(folder)))
  );
}
