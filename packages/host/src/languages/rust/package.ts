import path from "node:path";
import type { Snapshot } from "../../files/snapshot.js";
import { append, closure } from "../../model/collections.js";
import { ALWAYS, allOf, type Condition } from "../conditions.js";
import { type DeclaredModule, gatesOf } from "./gates.js";
import type { Dependency, Manifest } from "./manifest.js";

const FOLDERS: Record<string, string> = { bin: "src/bin", test: "tests", example: "examples", bench: "benches" };
const FIXED_ROOTS: Record<string, string> = { "src/lib.rs": "lib", "src/main.rs": "bin", "build.rs": "build" };

/** One way in which a file is part of a crate. */
export interface Membership {
  /** The crate's root file. */
  crate: string;
  kind: string;
  condition: Condition;
}

/** One cargo package: its features, and the crates that its files make up. */
export class Package {
  private tree: Map<string, Membership[]> | undefined;

  constructor(
    readonly folder: string,
    readonly name: string,
    readonly manifest: Manifest,
    /** Those of the manifest, with what they inherit from the workspace. */
    readonly dependencies: Dependency[],
    /** The sources under its folder, less those of packages inside it. */
    readonly files: string[],
    private readonly snapshot: Snapshot,
  ) {}

  /** The files that its targets reach through `mod`. */
  get members(): Map<string, Membership[]> {
    if (!this.tree) {
      this.tree = new Map();
      for (const root of this.crateRoots()) this.addModule(root.crate, path.dirname(root.crate), root, []);
    }
    return this.tree;
  }

  holds(file: string): boolean {
    return this.members.has(file) || this.files.includes(file);
  }

  /** `features` and all that they turn on here, entries such as `dep:a` and `a/b` included. */
  withImplied(features: Iterable<string>): Set<string> {
    return closure(features, (feature) => this.manifest.features.get(feature) ?? feature.match(/^[\w-]+(?=\/)/) ?? []);
  }

  private crateRoots(): Membership[] {
    const roots = new Map<string, Membership>();
    for (const file of this.files) {
      const relative = path.relative(this.folder, file).replaceAll(path.sep, "/");
      const [, folder, name = this.name] =
        /^(src\/bin|tests|examples|benches)\/([^/]+?)(?:\/main)?\.rs$/.exec(relative) ?? [];
      const kind = FIXED_ROOTS[relative] ?? Object.keys(FOLDERS).find((key) => FOLDERS[key] === folder);
      const entry = this.manifest.targets.find((target) => target.kind === kind && target.name === name);
      if (kind) roots.set(file, { crate: file, kind, condition: requiring(entry?.features) });
    }
    for (const { kind, path: given, features } of this.manifest.targets) {
      const crate = given && path.resolve(this.folder, given);
      if (crate) roots.set(crate, { crate, kind, condition: requiring(features) });
    }
    return [...roots.values()];
  }

  /** `folder` is where the file's own modules lie. */
  private addModule(file: string, folder: string, outer: Membership, ancestors: string[]): void {
    if (ancestors.includes(file) || !this.tree) return;
    const { whole, modules } = this.snapshot.derive(file, gatesOf);
    const condition = allOf(outer.condition, whole);
    append(this.tree, file, { ...outer, condition });
    for (const module of modules) {
      const found = placesOf(module, file, folder).find(([place]) => this.snapshot.derive(place, isFilled));
      const inner = { ...outer, condition: allOf(condition, module.condition) };
      if (found) this.addModule(...found, inner, [...ancestors, file]);
    }
  }
}

/** Where a module's file may be, each with the folder of its own modules. */
function placesOf(module: DeclaredModule, file: string, folder: string): [file: string, folder: string][] {
  const base = path.join(folder, ...module.parents);
  if (module.path) {
    const given = path.resolve(module.parents.length > 0 ? base : path.dirname(file), module.path);
    return [[given, path.dirname(given)]];
  }
  const own = path.join(base, module.name);
  return [`${own}.rs`, path.join(own, "mod.rs")].map((place) => [place, own]);
}

function requiring(features: string[] = []): Condition {
  return allOf(ALWAYS, ...features.map((feature) => `feature=${feature}`));
}

function isFilled(text: string): boolean {
  return text !== "";
}
