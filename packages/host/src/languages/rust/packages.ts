import path from "node:path";
import { foldersUpTo, isUnder } from "@lsphost/base";
import { append, closure, remembered } from "../../model/collections.js";
import type { Sources } from "../language.js";
import { type Dependency, type Manifest, manifestOf } from "./manifest.js";
import { Package } from "./package.js";

const MANIFEST = "Cargo.toml";

/** The cargo packages among some sources. */
export class Packages {
  readonly all: Package[] = [];
  private readonly manifests: Map<string, Manifest>;
  private readonly byFolder = new Map<string, Package>();
  private readonly owners = new Map<string, string | undefined>();

  constructor({ files, snapshot }: Sources) {
    const manifests = snapshot.filesNamed(MANIFEST);
    this.manifests = new Map(manifests.map((file) => [path.dirname(file), snapshot.derive(file, manifestOf)]));
    const filesIn = new Map<string | undefined, string[]>();
    for (const file of files) append(filesIn, this.ownerOf(path.dirname(file)), file);
    for (const [folder, manifest] of this.manifests) {
      if (!manifest.name) continue;
      const shared = this.manifests.get(this.workspaceOf(folder) ?? "")?.workspace?.dependencies ?? [];
      const dependencies = manifest.dependencies.map((own) => withInherited(own, shared));
      this.byFolder.set(
        folder,
        new Package(folder, manifest.name, manifest, dependencies, filesIn.get(folder) ?? [], snapshot),
      );
    }
    this.all = [...this.byFolder.values()];
  }

  of(file: string): Package | undefined {
    return this.byFolder.get(this.ownerOf(path.dirname(file)) ?? "");
  }

  /** `start`, and the packages that depend on it, transitively. */
  withDependents(start: Package): Set<Package> {
    return closure([start], ({ name }) =>
      this.all.filter(({ dependencies }) => dependencies.some((one) => one.package === name)),
    );
  }

  /** The packages that `cargo check --workspace` compiles at `root`. */
  membersAt(root: string): Package[] {
    return this.all.filter(({ folder }) => (this.workspaceOf(folder) ?? folder) === root);
  }

  private workspaceOf(folder: string): string | undefined {
    return workspaceAbove(foldersUpTo(path.parse(folder).root, folder), (above) => this.manifests.get(above));
  }

  private ownerOf(folder: string): string | undefined {
    if (this.manifests.has(folder)) return folder;
    const parent = path.dirname(folder);
    return parent === folder
      ? undefined
      : remembered<string, string | undefined>(this.owners, folder, () => this.ownerOf(parent));
  }
}

/** As cargo finds it: the nearest of `folders` that declares a workspace, and does not exclude the first. */
export function workspaceAbove(
  folders: string[],
  manifestIn: (folder: string) => Manifest | undefined,
): string | undefined {
  return folders.find((folder) =>
    manifestIn(folder)?.workspace?.excluded.every(
      (excluded) => !isUnder(path.resolve(folder, excluded), folders[0] ?? ""),
    ),
  );
}

/** The features that each of `members` has when they are compiled together, given those asked for. */
export function unifiedFeatures(members: Package[], asked: (member: Package) => string[]): Map<Package, Set<string>> {
  const enabled = new Map(members.map((member) => [member, member.withImplied(asked(member))]));
  const byName = new Map(members.map((member) => [member.name, member]));
  const waiting = new Set(members);
  for (const member of waiting) {
    waiting.delete(member);
    const own = [...(enabled.get(member) ?? [])];
    for (const { key, features, hasDefaults, isOptional, package: name } of member.dependencies) {
      const used = byName.get(name);
      if (!used || (isOptional && !own.includes(`dep:${key}`))) continue;
      const passed = own.flatMap((entry) =>
        entry.replace("?/", "/").startsWith(`${key}/`) ? entry.split("/").slice(1) : [],
      );
      const before = enabled.get(used) ?? new Set<string>();
      const after = used.withImplied([...before, ...features, ...passed, ...(hasDefaults ? ["default"] : [])]);
      enabled.set(used, after);
      if (after.size > before.size) waiting.add(used);
    }
  }
  return enabled;
}

function withInherited(own: Dependency, shared: Dependency[]): Dependency {
  const base = own.isInherited && shared.find(({ key }) => key === own.key);
  return base ? { ...base, isOptional: own.isOptional, features: [...base.features, ...own.features] } : own;
}
