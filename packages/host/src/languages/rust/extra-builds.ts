import path from "node:path";
import type { ExtraBuild } from "../build-plan.js";
import { type Condition, subsetsOf } from "../conditions.js";
import type { FeatureSet, Features } from "./features.js";
import { forChecksOnly, optionsOf, withOptions } from "./launch.js";
import type { Package } from "./package.js";

/** The default of rust-analyzer's `cargo.cfgs`, and what it sets whatever that says. */
const DEFAULT_FLAGS = ["debug_assertions", "miri"];
const ALWAYS_SET = ["test", "rust_analyzer"];

/** One package, with one set of features. */
export function buildToCheck(features: Features, set: FeatureSet): ExtraBuild {
  const { owner } = features;
  return {
    name: nameOf(owner, set),
    holds: (file) => owner.holds(file) && features.isMet(features.conditionOf(file), set),
    fit(launch) {
      const extraArgs = [...(optionsOf(launch).check?.extraArgs ?? []), `--package=${owner.name}`];
      return forChecksOnly(withOptions(launch, { check: { ...cargoOptions(set), extraArgs } }));
    },
  };
}

/**
 * The workspace as rust-analyzer must load it to see code with this condition; undefined if it does so by default.
 * A search needs no compiler, so flags such as `windows` are simply forced.
 */
export function buildToSearch(features: Features, condition: Condition): ExtraBuild | undefined {
  const { owner } = features;
  const set = features.isMet(condition) ? undefined : features.setFor(condition);
  const forced = flagsToForce(features, condition, set);
  if (!set && forced.length === 0) return undefined;
  return {
    name: [set ? nameOf(owner, set) : [], forced.map((flag) => `--cfg ${flag}`)].flat().join(" "),
    holds: () => true,
    fit(launch) {
      const usual = (optionsOf(launch).cargo?.cfgs ?? DEFAULT_FLAGS).filter((flag) => !forced.includes(`!${flag}`));
      const prefix = owner.folder === optionsOf(launch).lsphost?.root ? "" : `${owner.name}/`;
      const cargo = { ...(set && cargoOptions(set, prefix)), cfgs: [...usual, ...forced] };
      const tests = forced.includes("!test") && { cfg: { setTest: false } };
      return withOptions(launch, { cargo, ...tests, cachePriming: { enable: false } });
    },
  };
}

/** Spelt as for `cargo.cfgs`, where `!` turns a flag off. */
function flagsToForce(features: Features, condition: Condition, set: FeatureSet | undefined): string[] {
  const [enabled, byDefault] = [features.enabledBy(set), features.enabledBy(undefined)];
  const usual = (flag: string): boolean =>
    features.valueOf(flag, enabled) ?? [...DEFAULT_FLAGS, ...ALWAYS_SET].includes(flag);
  const flags = features.flagsIn(condition);
  const turned = subsetsOf(flags).find((some) =>
    features.evaluate(condition, (flag) => usual(flag) !== some.includes(flag)),
  );
  if (!turned) return [];
  const hasScript = features.owner.members.has(path.join(features.owner.folder, "build.rs"));
  // A build script may set any flag, and another package of the workspace may turn a feature back on.
  const isUnsure = (flag: string): boolean =>
    features.valueOf(flag, enabled) === undefined
      ? hasScript && flag !== "test"
      : !usual(flag) && features.valueOf(flag, byDefault) === true;
  const forced = flags.filter((flag) => turned.includes(flag) || isUnsure(flag));
  return forced.map((flag) => (usual(flag) !== turned.includes(flag) ? flag : `!${flag}`)).sort();
}

/** `prefix` names the package, which cargo's first resolver does not allow for the one that it is run on. */
function cargoOptions({ features, hasDefaults }: FeatureSet, prefix = ""): object {
  return { features: features.map((one) => (one.includes("/") ? one : prefix + one)), noDefaultFeatures: !hasDefaults };
}

function nameOf({ name }: Package, { features, hasDefaults }: FeatureSet): string {
  const flags = [!hasDefaults && "--no-default-features", features.length > 0 && `--features ${features.join(",")}`];
  return [`-p ${name}`, ...flags.filter(Boolean)].join(" ");
}
