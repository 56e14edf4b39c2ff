import path from "node:path";
import { foldersUpTo, isUnder } from "@lsphost/base";
import type { StandIns, TypeScriptBuilds } from "@lsphost/client";
import type { Diagnostic } from "vscode-languageserver-protocol";
import { entriesOf, readOrEmpty } from "../../files/disk.js";
import { append, remembered } from "../../model/collections.js";
import {
  CONFIGURATION_NAME,
  type Configuration,
  Configurations,
  isStandard,
  listsItsFiles,
  STANDARD_NAMES,
} from "./configurations.js";
import { buildsImporting } from "./imported-files.js";
import { brokenImports } from "./javascript/broken-imports.js";
import { canFindMore } from "./options.js";
import { standInsFor } from "./stand-ins.js";
import { type BuiltPackage, builtPackages } from "./workspace-packages.js";

type Listing = Pick<TypeScriptBuilds, "members" | "owners">;

export function tsconfigBuilds(files: readonly string[], named: (name: string) => readonly string[]): TypeScriptBuilds {
  const manifests = named("package.json");
  const folders = new Set([...files, ...manifests, ...STANDARD_NAMES.flatMap(named)].map((file) => path.dirname(file)));
  const names = new Set([...folders].flatMap((folder) => entriesOf(folder).map(({ name }) => name)));
  const configs = [...names].filter((name) => CONFIGURATION_NAME.test(name)).flatMap(named);
  const configurations = new Configurations(configs.sort());
  // Asking for a base, which can have any name, has the builds worked out again when it changes.
  for (const name of configurations.baseNames) if (!CONFIGURATION_NAME.test(name)) named(name);
  return new TsconfigBuilds(files, configurations, manifests);
}

/** A question about one file needs no listing of all, so each part is worked out when it is first asked for. */
class TsconfigBuilds implements TypeScriptBuilds {
  private readonly byFolder = new Map<string, Configuration[]>();
  private readonly standardChains = new Map<string, Configuration[]>();
  private readonly rivals = new Map<Configuration, Configuration[]>();
  private readonly packages: BuiltPackage[];
  private listing: Listing | undefined;
  private importers: Map<string, Configuration[]> | undefined;

  constructor(
    private readonly files: readonly string[],
    private readonly configurations: Configurations,
    manifests: readonly string[],
  ) {
    for (const config of configurations.builds) append(this.byFolder, config.folder, config);
    this.packages = builtPackages(manifests, files, configurations.builds, (file) => this.ownerOf(file));
  }

  get members(): Listing["members"] {
    return this.listed().members;
  }

  get owners(): Listing["owners"] {
    return this.listed().owners;
  }

  get loose(): readonly string[] {
    return this.files.filter((file) => !this.owners.has(file) && this.importing(file).length === 0);
  }

  checkedIn(file: string): string[] {
    const owner = this.ownerOf(file);
    const builds = owner
      ? [owner, ...this.rivalsOf(owner).filter((config) => config.includes(file))]
      : this.importing(file);
    return builds.map((config) => config.file);
  }

  isOnlyChoice(config: string, file: string): boolean {
    const owner = this.configurations.at(config);
    const nearest = foldersUpTo(owner.folder, path.dirname(file)).find(
      (folder) => this.standardChainOf(folder).length > 0,
    );
    return nearest === owner.folder && isStandard(owner) && this.ownerOf(file) === owner;
  }

  brokenImports(file: string, read: (file: string) => string): Promise<Diagnostic[]> {
    return brokenImports(file, read, (other) => this.ownerOf(other));
  }

  standIns(): StandIns {
    return standInsFor(this.configurations.builds, this.packages);
  }

  /** As in TypeScript, the nearest tsconfig.json that includes the file or references one that does. Others come after it. */
  private ownerOf(file: string): Configuration | undefined {
    const includesIt = (config: Configuration): boolean => config.includes(file);
    const passed: Configuration[] = [];
    for (
      let folder = path.dirname(file), below = file;
      folder !== below;
      below = folder, folder = path.dirname(folder)
    ) {
      const standard = this.standardChainOf(folder);
      passed.push(...(this.byFolder.get(folder) ?? []));
      const owner = standard.length > 0 && (standard.find(includesIt) ?? passed.splice(0).find(includesIt));
      if (owner) return owner;
    }
    return passed.find(includesIt) ?? this.configurations.builds.find(includesIt);
  }

  private standardChainOf(folder: string): Configuration[] {
    return remembered(this.standardChains, folder, () => {
      const standard = this.byFolder.get(folder)?.findLast(isStandard);
      return standard ? this.configurations.withReferences(standard) : [];
    });
  }

  /** The other builds that may find more in one of the owner's files, if they include it. */
  private rivalsOf(owner: Configuration): Configuration[] {
    return remembered(this.rivals, owner, () => {
      // A server leaves a file unchecked in a build that references another build of that file, as a stand-in may.
      const referenced = new Set(this.packages.flatMap(({ builds }) => builds));
      const rivals: Configuration[] = [];
      for (const other of this.configurations.builds.filter((config) => config !== owner)) {
        const isNew = (): boolean => !rivals.some((rival) => isAlike(other, rival));
        if (referenced.has(other) || (isRunBeside(other, owner) && canFindMore(other, owner) && isNew()))
          rivals.push(other);
      }
      return rivals;
    });
  }

  /** The compiler also checks what a build only imports. */
  private importing(file: string): Configuration[] {
    if (this.configurations.builds.length === 0) return [];
    this.importers ??= buildsImporting(this.files, (source) => this.ownerOf(source));
    return this.importers.get(file) ?? [];
  }

  private listed(): Listing {
    if (this.listing) return this.listing;
    const members = new Map<string, string[]>();
    const owners = new Map<string, string>();
    for (const file of this.files) {
      const owner = this.ownerOf(file);
      if (!owner) continue;
      owners.set(file, owner.file);
      const siblings = (this.byFolder.get(owner.folder) ?? []).filter(
        (other) => other !== owner && other.includes(file),
      );
      for (const config of [owner, ...siblings]) append(members, config.file, file);
    }
    this.listing = { members, owners };
    return this.listing;
  }
}

function isAlike(one: Configuration, other: Configuration): boolean {
  const filesOf = ({ folder, json }: Configuration): string =>
    JSON.stringify([folder, json.files, json.include, json.exclude]);
  return filesOf(one) === filesOf(other) && !canFindMore(one, other);
}

/** A configuration above a package's own is often there only to be extended, or for an editor, unless a script runs it. */
function isRunBeside(other: Configuration, owner: Configuration): boolean {
  if (other.folder === owner.folder) return true;
  if (!isUnder(other.folder, owner.folder)) return listsItsFiles(other);
  const scripts = readOrEmpty(path.join(other.folder, "package.json"));
  const runsDefault = isStandard(other) && /\btsc( --noEmit| --incremental)*\s*("|&&)/.test(scripts);
  return runsDefault || scripts.includes(` ${path.basename(other.file)}`);
}
