import { existsSync } from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import { realPath } from "../workspace/root.js";
import { append, type Change, type Language, type Sources } from "./language.js";
import {
  EVERYTHING,
  EXPORTED,
  GLOBAL,
  LOOSE,
  type Shape,
  shapeOf,
  specifiersIn,
  starSpecifier,
} from "./typescript-shape.js";

const NO_SHAPE: Shape = { bindings: new Map(), stars: [] };
const EXTENSION = /(\.d)?\.[cm]?[jt]sx?$/;

let shapeOfFile: ((text: string, file: string) => Shape) | undefined;

/** Follows changed exports by name: through imports, re-exports, and the declarations whose types are built on them. */
export const typescript: Language = {
  extensions: [".ts", ".tsx", ".js"],
  isConfiguration: (file) => /[\\/]([tj]sconfig[^\\/]*|package)\.json$/.test(file),
  isInstalledPackage: (file) => /[\\/]node_modules[\\/]/.test(file),
  isReadFromDisk: (file) => file.endsWith(".json"),
  embeddedIn: /\.(vue|svelte|astro)$/,

  async dependents(changes, sources) {
    const { parse } = await import("@babel/parser");
    shapeOfFile ??= (text, file) => shapeOf(parse, text, file);
    const spread = new Spread(sources, shapeOfFile);
    for (const change of changes) spread.start(change);
    spread.run();
    return { files: [...spread.reached], root: spread.isGlobal };
  },
};

class Spread {
  readonly reached = new Set<string>();
  isGlobal = false;
  /** For each file, the keys of its shape that may have a new type. */
  private readonly tainted = new Map<string, Set<string>>();
  private readonly queue: { file: string; names: Set<string> }[] = [];
  private graph: ImportGraph | undefined;

  constructor(
    private readonly sources: Sources,
    private readonly shapeOf: (text: string, file: string) => Shape,
  ) {}

  start({ file, before, after }: Change): void {
    // A base that tsconfig.json extends can have any name.
    this.isGlobal ||= file.endsWith(".json") && `${before}${after}`.includes('"compilerOptions"');
    const old = before === null ? NO_SHAPE : this.shapeOf(before, file);
    const now = after === null ? NO_SHAPE : this.sources.derive(file, this.shapeOf);
    const keys = [...new Set([...old.bindings.keys(), ...now.bindings.keys()])];
    const changed = keys.filter((key) => old.bindings.get(key)?.surface !== now.bindings.get(key)?.surface);
    const comesOrGoes = before === null || after === null;
    if (comesOrGoes || old.stars.join() !== now.stars.join()) changed.push(EXPORTED + EVERYTHING);
    // What mentioned a name that is gone, or stood in a statement that is gone, shows only in the old shape.
    this.taint(file, now, closure(old, changed));

    // The only import of a package, or of a file for its effects, is what brings its globals into the project.
    const [was, is] = [new Set(specifiersIn(before ?? "")), new Set(specifiersIn(after ?? ""))];
    for (const specifier of [...was, ...is].filter((candidate) => was.has(candidate) !== is.has(candidate))) {
      const isEffect = [old, now].some(({ bindings }) => bindings.has(`effect ${specifier}`));
      if (isEffect || (!specifier.startsWith(".") && this.imports.isSolePackageImport(file, specifier)))
        this.isGlobal = true;
    }
  }

  run(): void {
    for (const { file, names } of this.queue) {
      for (const [importer, specifier, isCertain] of this.imports.importersOf(file)) {
        const shape = this.sources.derive(importer, this.shapeOf);
        const isHit = (name: string): boolean => {
          if (names.has(name) && name !== "default" && name !== EVERYTHING) return true;
          const mayBeThisFile = isCertain || !this.imports.isPackage(importer, specifier);
          return mayBeThisFile && (name === EVERYTHING || names.has(name) || names.has(EVERYTHING));
        };
        const hits = [...shape.bindings]
          .filter(([, { from }]) => from?.specifier === specifier && isHit(from.name))
          .map(([key]) => key);
        if (shape.stars.some((star) => starSpecifier(star) === specifier) && isHit(EVERYTHING)) {
          hits.push(...[...names].filter((name) => name !== "default").map((name) => EXPORTED + name));
        }
        if (hits.length > 0 || (isCertain && names.has(EVERYTHING))) this.reached.add(importer);
        this.taint(importer, shape, hits);
      }
    }
  }

  private get imports(): ImportGraph {
    this.graph ??= new ImportGraph(this.sources);
    return this.graph;
  }

  private taint(file: string, shape: Shape, keys: string[]): void {
    const known = this.tainted.get(file) ?? new Set();
    this.tainted.set(file, known);
    const fresh = closure(shape, keys).filter((key) => !known.has(key));
    for (const key of fresh) known.add(key);
    this.isGlobal ||= known.has(GLOBAL);
    const names = fresh.filter((key) => key.startsWith(EXPORTED)).map((key) => key.slice(EXPORTED.length));
    if (names.length > 0) this.queue.push({ file, names: new Set(names) });
  }
}

/** `keys`, and all that mentions them. A loose statement can narrow or extend whatever it mentions itself. */
function closure({ bindings }: Shape, keys: string[]): string[] {
  if (keys.length === 0) return keys;
  const users = new Map<string, string[]>();
  for (const [key, { mentions }] of bindings) for (const name of mentions) append(users, name, key);
  for (const name of bindings.get(LOOSE)?.mentions ?? []) append(users, LOOSE, name);
  const reached = new Set(keys);
  for (const key of reached) for (const user of users.get(key) ?? []) reached.add(user);
  return [...reached];
}

type Import = [importer: string, specifier: string, isCertain: boolean];

/** Relative specifiers are resolved. Any other may be an alias or a workspace package, and so may mean any file. */
class ImportGraph {
  private readonly resolved = new Map<string, Import[]>();
  private readonly unresolved: Import[] = [];
  private readonly packages = new Map<string, boolean>();

  constructor(sources: Sources) {
    const stems = new Set(sources.files.map(stemOf));
    for (const importer of sources.files) {
      for (const specifier of sources.derive(importer, specifiersIn)) {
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
    const name = /^(@[^/]+\/)?[^/]*/.exec(specifier)?.[0] ?? specifier;
    const key = `${folder}\0${name}`;
    if (!this.packages.has(key)) {
      const installed = path.join(folder, "node_modules", name);
      const above = (): boolean => folder !== importer && this.isPackage(folder, specifier);
      this.packages.set(
        key,
        isBuiltin(specifier) || (existsSync(installed) ? realPath(installed).includes("node_modules") : above()),
      );
    }
    return this.packages.get(key) ?? false;
  }

  isSolePackageImport(file: string, specifier: string): boolean {
    if (isBuiltin(specifier) || !this.isPackage(file, specifier)) return false;
    return !this.unresolved.some(([importer, other]) => other === specifier && importer !== file);
  }
}

/** The same for every spelling that can name a file: with or without an extension, or `/index`. */
function stemOf(file: string): string {
  return file
    .replace(EXTENSION, "")
    .replace(/([\\/]index|[\\/])$/, "")
    .toLowerCase();
}
