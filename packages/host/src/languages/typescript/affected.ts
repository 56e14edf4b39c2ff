import { setImmediate as nextTurn } from "node:timers/promises";
import { append, remembered } from "../../model/collections.js";
import type { TextChange } from "../../model/text.js";
import type { Affected, Sources } from "../language.js";
import { type Import, ImportGraph } from "./import-graph.js";
import { EVERYTHING, EXPORTED, GLOBAL, LOOSE, type Shape, shapeOf, specifiersIn, starSpecifier } from "./shape.js";

const MAX_BUSY_MS = 200;
const NO_SHAPE: Shape = { bindings: new Map(), stars: [] };
let shapeOfFile: ((text: string, file: string) => Shape) | undefined;

/** Follows changed exports by name: through imports, re-exports, and the declarations whose types are built on them. */
export async function affectedByName(changes: TextChange[], sources: Sources): Promise<Affected> {
  const { parse } = await import("@babel/parser");
  shapeOfFile ??= (text, file) => shapeOf(parse, text, file);
  const affected = new AffectedFiles(sources, shapeOfFile);
  for (const change of changes) affected.start(change);
  await affected.followImporters();
  return { files: [...affected.reached], wholeRoot: affected.isGlobal };
}

class AffectedFiles {
  readonly reached = new Set<string>();
  isGlobal = false;
  /** For each file, the keys of its shape that may have a new type. */
  private readonly changedKeys = new Map<string, Set<string>>();
  private readonly queue: { file: string; names: Set<string> }[] = [];
  private pausedAt = Date.now();
  private graph: ImportGraph | undefined;

  constructor(
    private readonly sources: Sources,
    private readonly shapeOf: (text: string, file: string) => Shape,
  ) {}

  start({ file, before, after }: TextChange): void {
    // A base that tsconfig.json extends can have any name.
    this.isGlobal ||= file.endsWith(".json") && `${before}${after}`.includes('"compilerOptions"');
    const old = before === null ? NO_SHAPE : this.shapeOf(before, file);
    const now = after === null ? NO_SHAPE : this.sources.snapshot.derive(file, this.shapeOf);
    const keys = [...new Set([...old.bindings.keys(), ...now.bindings.keys()])];
    const changed = keys.filter((key) => old.bindings.get(key)?.surface !== now.bindings.get(key)?.surface);
    const comesOrGoes = before === null || after === null;
    if (comesOrGoes || old.stars.join() !== now.stars.join()) changed.push(EXPORTED + EVERYTHING);
    // What mentioned a name that is gone, or stood in a statement that is gone, shows only in the old shape.
    this.markChanged(file, now, withUsers(old, changed));

    // The only import of a package, or of a file for its effects, is what brings its globals into the project.
    const [was, is] = [new Set(specifiersIn(before ?? "")), new Set(specifiersIn(after ?? ""))];
    for (const specifier of [...was, ...is].filter((candidate) => was.has(candidate) !== is.has(candidate))) {
      const isEffect = [old, now].some(({ bindings }) => bindings.has(`effect ${specifier}`));
      if (isEffect || (!specifier.startsWith(".") && this.imports.isSolePackageImport(file, specifier)))
        this.isGlobal = true;
    }
  }

  /** In rounds, so that a group of imports that many files share is gone through once for all of their names. */
  async followImporters(): Promise<void> {
    while (this.queue.length > 0) {
      const possible = new Map<Import[], Set<string>>();
      for (const { file, names } of this.queue.splice(0)) {
        for (const imported of this.imports.importsOf(file)) {
          if (names.has(EVERYTHING)) this.reached.add(imported[0]);
          await this.follow(imported, names);
        }
        for (const group of this.imports.possibleImportsOf(file)) {
          const gathered = remembered(possible, group, () => new Set());
          for (const name of names) gathered.add(name);
        }
      }
      for (const [group, names] of possible) for (const imported of group) await this.follow(imported, names);
    }
  }

  private async follow([importer, specifier]: Import, names: Set<string>): Promise<void> {
    // Parsing a large project for the first time must not keep the daemon from its other callers.
    if (Date.now() - this.pausedAt > MAX_BUSY_MS) this.pausedAt = await nextTurn(Date.now());
    const shape = this.sources.snapshot.derive(importer, this.shapeOf);
    const isHit = (name: string): boolean => name === EVERYTHING || names.has(name) || names.has(EVERYTHING);
    const hits = [...shape.bindings]
      .filter(([, { from }]) => from?.specifier === specifier && isHit(from.name))
      .map(([key]) => key);
    if (shape.stars.some((star) => starSpecifier(star) === specifier))
      hits.push(...[...names].filter((name) => name !== "default").map((name) => EXPORTED + name));
    if (hits.length > 0) this.reached.add(importer);
    this.markChanged(importer, shape, hits);
  }

  private get imports(): ImportGraph {
    this.graph ??= new ImportGraph(this.sources);
    return this.graph;
  }

  private markChanged(file: string, shape: Shape, keys: string[]): void {
    const known = this.changedKeys.get(file) ?? new Set();
    this.changedKeys.set(file, known);
    const fresh = withUsers(shape, keys).filter((key) => !known.has(key));
    for (const key of fresh) known.add(key);
    this.isGlobal ||= known.has(GLOBAL);
    const names = fresh.filter((key) => key.startsWith(EXPORTED)).map((key) => key.slice(EXPORTED.length));
    if (names.length > 0) this.queue.push({ file, names: new Set(names) });
  }
}

/** `keys`, and all that mentions them. A loose statement can narrow or extend whatever it mentions itself. */
function withUsers({ bindings }: Shape, keys: string[]): string[] {
  if (keys.length === 0) return keys;
  const users = new Map<string, string[]>();
  for (const [key, { mentions }] of bindings) for (const name of mentions) append(users, name, key);
  for (const name of bindings.get(LOOSE)?.mentions ?? []) append(users, LOOSE, name);
  const reached = new Set(keys);
  for (const key of reached) for (const user of users.get(key) ?? []) reached.add(user);
  return [...reached];
}
