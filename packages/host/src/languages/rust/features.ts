import type { Snapshot } from "../../files/snapshot.js";
import { remembered } from "../../model/collections.js";
import { allOf, type Condition, flagsOf, holds, subsetsOf } from "../conditions.js";
import { gatesOf } from "./gates.js";
import type { Package } from "./package.js";
import { isSetBySystem } from "./system.js";

/** Up to this many sets are compiled apart, as their users would. More are joined where nothing forbids it. */
const MAX_SETS_APART = 3;
const FEATURE = "feature=";

export interface FeatureSet {
  hasDefaults: boolean;
  features: string[];
}

/** What a package is compiled with, besides the set. */
export interface Surroundings {
  /** The features that it has in the default build. */
  enabled: Set<string>;
  isNightly: boolean;
  /** Whether the project names the system that it is built for, so that this one's flags say nothing. */
  isCrossCompiled: boolean;
}

/** The sets of features that, with the default build, compile all of one package. */
export class Features {
  private readonly macros = new Map<string, Condition>();
  private readonly solutions = new Map<string, FeatureSet | undefined>();
  private readonly conflicts: Condition[];
  private cover: FeatureSet[] | undefined;

  constructor(
    readonly owner: Package,
    private readonly surroundings: Surroundings,
    private readonly snapshot: Snapshot,
  ) {
    const conflicts: Condition[] = [];
    for (const file of owner.members.keys()) {
      const gates = snapshot.derive(file, gatesOf);
      for (const [name, condition] of gates.macros) this.macros.set(`${name}!`, condition);
      const own = [...gates.conflicts, ...(surroundings.isNightly ? [] : gates.unstable)];
      conflicts.push(...own.map((conflict) => allOf(this.conditionOf(file), conflict)));
    }
    // One that holds in the default build has been misread, since the project compiles.
    this.conflicts = conflicts.filter(
      (one) => this.featuresIn(one).length > 0 && !this.isSure(one, surroundings.enabled),
    );
  }

  /** When the file is compiled at all. */
  conditionOf(file: string): Condition {
    const memberships = this.owner.members.get(file);
    return memberships ? { any: memberships.map(({ condition }) => condition) } : allOf();
  }

  /** The whole file, and each part with a condition of its own. */
  partsOf(file: string): { start: number; end: number; condition: Condition }[] {
    const outer = this.conditionOf(file);
    const inner = this.snapshot.derive(file, gatesOf).parts;
    const whole = { start: 0, end: Number.POSITIVE_INFINITY, condition: outer };
    return [whole, ...inner.map((part) => ({ ...part, condition: allOf(outer, part.condition) }))];
  }

  /** Whether the condition can hold with this set, or by default. Flags that a build script may set count either way. */
  isMet(condition: Condition, set?: FeatureSet): boolean {
    const enabled = this.enabledBy(set);
    const open = this.flagsIn(condition).filter((flag) => this.valueOf(flag, enabled) === undefined);
    return subsetsOf(open).some((on) =>
      this.evaluate(condition, (flag) => this.valueOf(flag, enabled) ?? on.includes(flag)),
    );
  }

  /** One of the package's sets that meets the condition; undefined if none can on this system. */
  setFor(condition: Condition): FeatureSet | undefined {
    this.cover ??= this.coverPackage();
    return this.cover.find((set) => this.isMet(condition, set));
  }

  canCompile(condition: Condition): boolean {
    return this.isMet(condition) || this.setFor(condition) !== undefined;
  }

  /** Whether only another system or compiler can meet it, as against none at all. */
  isForElsewhere(condition: Condition): boolean {
    if (this.canCompile(condition)) return false;
    const known = this.featuresIn(condition).map((name) => FEATURE + name);
    const flags = this.flagsIn(condition).filter((flag) => !flag.startsWith(FEATURE) || known.includes(flag));
    return subsetsOf(flags).some((on) => this.evaluate(condition, (flag) => on.includes(flag)));
  }

  enabledBy(set: FeatureSet | undefined): Set<string> {
    if (!set) return this.surroundings.enabled;
    return this.owner.withImplied([...(set.hasDefaults ? ["default"] : []), ...set.features]);
  }

  flagsIn(condition: Condition): string[] {
    const inMacro = (flag: string): string[] => flagsOf(this.macros.get(flag) ?? allOf());
    const flags = flagsOf(condition).flatMap((flag) => (flag.endsWith("!") ? inMacro(flag) : flag));
    return [...new Set(flags)].filter((flag) => !flag.endsWith("!"));
  }

  evaluate(condition: Condition, isSet: (flag: string) => boolean): boolean {
    const inMacro = (flag: string): boolean =>
      holds(this.macros.get(flag) ?? allOf(), (one) => one.endsWith("!") || isSet(one));
    return holds(condition, (flag) => (flag.endsWith("!") ? inMacro(flag) : isSet(flag)));
  }

  /** Undefined for a flag that may be set or not, such as `test`. */
  valueOf(flag: string, enabled: Set<string>): boolean | undefined {
    if (flag.startsWith(FEATURE)) return enabled.has(flag.slice(FEATURE.length));
    return this.surroundings.isCrossCompiled ? undefined : isSetBySystem(flag);
  }

  private coverPackage(): FeatureSet[] {
    const parts = [...this.owner.members.keys()].sort().flatMap((file) => this.partsOf(file));
    const conditions = new Map(parts.map(({ condition }) => [JSON.stringify(condition), condition]));
    const needs: [FeatureSet, Condition[]][] = [];
    for (const condition of conditions.values()) {
      if (this.isMet(condition)) continue;
      const known = needs.find(([set]) => this.isMet(condition, set));
      const set = known ? undefined : this.solve(condition);
      known?.[1].push(condition);
      if (set) needs.push([set, [condition]]);
    }
    return needs.length > MAX_SETS_APART ? this.joined(needs) : needs.map(([set]) => set);
  }

  private joined(needs: [FeatureSet, Condition[]][]): FeatureSet[] {
    const groups: [FeatureSet, Condition[]][] = [];
    for (const [set, conditions] of needs) {
      const union = ([other]: [FeatureSet, Condition[]]): FeatureSet => ({
        hasDefaults: set.hasDefaults || other.hasDefaults,
        features: [...new Set([...other.features, ...set.features])].sort(),
      });
      const index = groups.findIndex((group) => this.suits(union(group), [...group[1], ...conditions]));
      const group = groups[index];
      if (group) groups[index] = [union(group), [...group[1], ...conditions]];
      else groups.push([set, conditions]);
    }
    return groups.map(([set]) => set);
  }

  /** The fewest features that meet the condition, with the default ones if they allow it. */
  private solve(condition: Condition): FeatureSet | undefined {
    const named = this.featuresIn(condition);
    // A conflict can also say that one of several features is required.
    const more = [...new Set([...named, ...this.conflicts.flatMap((conflict) => this.featuresIn(conflict))])];
    return remembered<string, FeatureSet | undefined>(this.solutions, JSON.stringify(condition), () => {
      const candidates = (features: string[]): FeatureSet[] =>
        [true, false].flatMap((hasDefaults) =>
          subsetsOf(features).map((some) => ({ hasDefaults, features: [...some].sort() })),
        );
      const meeting = candidates(named).filter((set) => this.isMet(condition, set));
      const suitable = (set: FeatureSet): boolean => this.suits(set, [condition]);
      return meeting.find(suitable) ?? (meeting.length > 0 ? candidates(more).find(suitable) : undefined);
    });
  }

  private suits(set: FeatureSet, conditions: Condition[]): boolean {
    const enabled = this.enabledBy(set);
    return conditions.every((one) => this.isMet(one, set)) && !this.conflicts.some((one) => this.isSure(one, enabled));
  }

  private isSure(condition: Condition, enabled: Set<string>): boolean {
    return this.evaluate(condition, (flag) => this.valueOf(flag, enabled) ?? false);
  }

  /** Those that the package has. `a/b` is how a target requires a feature of a dependency. */
  private featuresIn(condition: Condition): string[] {
    const names = this.flagsIn(condition).flatMap((flag) =>
      flag.startsWith(FEATURE) ? flag.slice(FEATURE.length) : [],
    );
    return names.filter((name) => this.owner.manifest.features.has(name) || name.includes("/"));
  }
}
