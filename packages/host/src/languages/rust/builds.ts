import path from "node:path";
import { filesMentioning } from "../../files/mentions.js";
import { remembered } from "../../model/collections.js";
import { occurrencesIn } from "../../model/names.js";
import type { BuildPlan, BuildSite, ExtraBuild } from "../build-plan.js";
import { buildToCheck, buildToSearch } from "./extra-builds.js";
import { Features } from "./features.js";
import { optionsOf } from "./launch.js";
import type { Package } from "./package.js";
import { Packages, unifiedFeatures } from "./packages.js";
import { alteredNames } from "./surface.js";

/** Each package's sets of features are builds. A search can also be given flags that no compiler here would set. */
export class RustBuilds implements BuildPlan {
  private packages: Packages | undefined;
  private enabled: Map<Package, Set<string>> | undefined;
  private readonly features = new Map<Package, Features>();
  private changedNames: string[] | undefined;

  constructor(private readonly site: BuildSite) {}

  /** Of a file that no set of features compiles, cargo has the last word. */
  isInDefault(file: string): boolean {
    const features = this.featuresOf(file);
    const condition = features?.conditionOf(file);
    return !features || !condition || features.isMet(condition) || !features.setFor(condition);
  }

  isInNoBuild(file: string): boolean {
    const features = this.featuresOf(file);
    return !features?.owner.members.has(file) || !features.canCompile(features.conditionOf(file));
  }

  neededBy(file: string): ExtraBuild[] {
    const features = this.featuresOf(file);
    if (!features) return [];
    const unmet = features.partsOf(file).filter(({ condition }) => !features.isMet(condition));
    const sets = new Set(unmet.flatMap(({ condition }) => features.setFor(condition) ?? []));
    return [...sets].map((set) => buildToCheck(features, set));
  }

  toSearch(word: string, origin?: string): { builds: ExtraBuild[]; unseen: string[] } {
    const { files, snapshot } = this.site.sources;
    const builds = [origin ?? [], word ? filesMentioning(snapshot, files, word) : []].flat().flatMap((file) => {
      const features = this.featuresOf(file);
      if (!features) return [];
      const [whole, ...parts] = features.partsOf(file);
      const offsets = occurrencesIn(snapshot.textOrEmpty(file), word);
      // Parts nest, and an inner one comes later. Its condition includes those around it.
      const innermost = offsets.map((at) => parts.findLast(({ start, end }) => start <= at && at < end) ?? whole);
      return [...new Set(word ? innermost : [whole])].flatMap(
        (part) => (part && buildToSearch(features, part.condition)) ?? [],
      );
    });
    return { builds, unseen: [] };
  }

  /** Code for another system counts if it has changed, or names something whose declaration has. */
  hasUncheckablePart(file: string): boolean {
    const { changes, sources } = this.site;
    const features = changes.length > 0 ? this.featuresOf(file) : undefined;
    if (!features) return false;
    const text = sources.snapshot.textOrEmpty(file);
    const parts = features
      .partsOf(file)
      .filter(({ condition }) => features.isForElsewhere(condition))
      .map(({ start, end }) => text.slice(start, end));
    if (parts.length === 0) return false;
    const change = changes.find((one) => one.file === file);
    if (change && parts.some((part) => !change.before?.includes(part))) return true;
    this.changedNames ??= changes.filter((one) => one.file.endsWith(".rs")).flatMap(alteredNames);
    return this.changedNames.some((name) => parts.some((part) => occurrencesIn(part, name).length > 0));
  }

  private featuresOf(file: string): Features | undefined {
    const { root, launch, sources } = this.site;
    const { snapshot } = sources;
    this.packages ??= new Packages(sources);
    this.enabled ??= unifiedFeatures(this.packages.membersAt(root), (member) => this.askedOf(member));
    const owner = this.packages.of(file);
    const enabled = owner && this.enabled.get(owner);
    if (!owner || !enabled || !file.endsWith(".rs")) return undefined;
    return remembered(this.features, owner, () => {
      const read = (...names: string[]): string =>
        names.map((name) => snapshot.textOrEmpty(path.join(root, name))).join("\n");
      const isNightly = /nightly/.test(launch.env.RUSTUP_TOOLCHAIN ?? read("rust-toolchain", "rust-toolchain.toml"));
      const isCrossCompiled =
        !!optionsOf(launch).cargo?.target || /^\s*target\s*=/m.test(read(".cargo/config", ".cargo/config.toml"));
      return new Features(owner, { enabled, isNightly, isCrossCompiled }, snapshot);
    });
  }

  /** The features that the user's settings ask of a package. */
  private askedOf({ name, manifest }: Package): string[] {
    const { features = [], noDefaultFeatures } = optionsOf(this.site.launch).cargo ?? {};
    const asked =
      features === "all" ? [...manifest.features.keys()] : features.map((one) => one.replace(`${name}/`, ""));
    return noDefaultFeatures ? asked : ["default", ...asked];
  }
}
