import path from "node:path";
import { filesMentioning } from "../../files/mentions.js";
import { remembered } from "../../model/collections.js";
import type { BuildPlan, BuildSite, ExtraBuild } from "../build-plan.js";
import { ALWAYS, type Condition, flagsOf, holds, subsetsOf } from "../conditions.js";
import { type BuildContext, launchFor, type Toolchain, toolchainOf } from "./context.js";
import { headerOf } from "./header.js";
import { Packages } from "./packages.js";
import { ARCHITECTURES, PORTS, SYSTEMS, tagsOfSystem } from "./ports.js";
import { alteredNames } from "./surface.js";

/** By convention no build sets these: they mark a script for `go run`, and a list of tools for go.mod. */
const NEVER_SET = ["ignore", "tools"];
const SET_BY_GO = /^(go1\.\d+|cgo|gc|gccgo|unix)$/;

/** Vendored code and test data get no build of their own, and so are "ignored" outside the default one. */
type Choice = "default" | "ignored" | "impossible" | BuildContext;

const choices = new WeakMap<Toolchain, Map<string, Choice>>();

/** `./...` passes over these. */
function isIgnoredByGo(root: string, file: string): boolean {
  return /(^|[\\/])([._]|(testdata|vendor)[\\/])/.test(path.relative(root, file));
}

export function isNeverBuilt(condition: Condition): boolean {
  const others = flagsOf(condition).filter((flag) => !NEVER_SET.includes(flag));
  return !subsetsOf(others).some((set) => holds(condition, (flag) => set.includes(flag)));
}

/** A file that the default build leaves out is built for the commonest system that it suits, with the fewest tags. */
export class GoBuilds implements BuildPlan {
  private toolchain: Toolchain | undefined | null = null;

  private alteredNames: string[] | undefined;
  private readonly oldTexts: Map<string, string | null>;

  constructor(private readonly site: BuildSite) {
    this.oldTexts = new Map(site.changes.map(({ file, before }) => [file, before]));
  }

  isInDefault(file: string): boolean {
    return this.choiceFor(file) === "default";
  }

  isInNoBuild(file: string): boolean {
    return (
      this.choiceFor(file) === "impossible" ||
      isIgnoredByGo(this.site.root, file) ||
      isNeverBuilt(this.conditionOf(file))
    );
  }

  /** The build that held a file's old text is as much at risk as the one that holds its new text. */
  neededBy(file: string): ExtraBuild[] {
    const before = this.oldTexts.get(file);
    const earlier = before ? this.choiceFor(file, headerOf(before, file).condition) : "default";
    return [this.choiceFor(file), earlier].flatMap((choice) => (typeof choice === "string" ? [] : this.build(choice)));
  }

  hasUncheckablePart(file: string): boolean {
    if (this.choiceFor(file) !== "impossible") return false;
    const { changes, sources } = this.site;
    this.alteredNames ??= changes.filter((change) => change.file.endsWith(".go")).flatMap(alteredNames);
    const words = new Set(sources.snapshot.textOrEmpty(file).match(/\w+/g));
    return this.alteredNames.some((name) => words.has(name));
  }

  toSearch(word: string, origin?: string): { builds: ExtraBuild[]; unseen: string[] } {
    const { sources, owns } = this.site;
    const home = origin && path.dirname(origin);
    // A package's own name is the one name in lower case that others use.
    const isSeenAfar = !home || /^\p{Lu}/u.test(word) || word === path.basename(home);
    const mayUse = (file: string): boolean =>
      this.conditionOf(file) !== ALWAYS && (isSeenAfar || path.dirname(file) === home) && owns(file);
    const holders = [
      origin ?? [],
      word ? filesMentioning(sources.snapshot, sources.files.filter(mayUse), word) : [],
    ].flat();
    return {
      builds: holders.flatMap((file) => this.neededBy(file)),
      unseen: holders.filter((file) => this.choiceFor(file) === "impossible"),
    };
  }

  private conditionOf(file: string): Condition {
    return file.endsWith(".go") ? this.site.sources.snapshot.derive(file, headerOf).condition : ALWAYS;
  }

  private choiceFor(file: string, condition: Condition = this.conditionOf(file)): Choice {
    const { root, launch } = this.site;
    if (condition === ALWAYS) return "default";
    if (this.toolchain === null) this.toolchain = toolchainOf(launch, root);
    const { toolchain } = this;
    if (!toolchain) return "default";
    if (isIgnoredByGo(root, file)) return suits(toolchain, toolchain.defaults, condition) ? "default" : "ignored";
    const known = remembered(choices, toolchain, () => new Map());
    return remembered<string, Choice>(known, JSON.stringify(condition), () => choose(toolchain, condition));
  }

  private build(context: BuildContext): ExtraBuild {
    const { changes, sources } = this.site;
    const toolchain = this.toolchain as Toolchain;
    return {
      name: nameOf(context, toolchain.defaults),
      holds: (file) => suits(toolchain, context, this.conditionOf(file)),
      fit: (launch) => launchFor(launch, context),
      // A package with a file for Windows must compile there, with what it imports. Its importers need not.
      scope(needing) {
        const folders = needing.map((file) => path.dirname(file));
        if (changes.some(({ file }) => needing.includes(file))) return () => true;
        const packages = new Packages(sources).withImported(folders);
        return (file) => packages.has(path.dirname(file));
      },
    };
  }
}

function choose(toolchain: Toolchain, condition: Condition): Choice {
  const { defaults } = toolchain;
  // gopls loads a script when it is opened.
  if (suits(toolchain, defaults, condition) || isNeverBuilt(condition)) return "default";
  const reserved = [...SYSTEMS, ...ARCHITECTURES, ...NEVER_SET, ...toolchain.ownTags];
  const custom = flagsOf(condition).filter((flag) => !reserved.includes(flag) && !SET_BY_GO.test(flag));
  const kept = defaults.tags.filter((tag) => !custom.includes(tag));
  const tagSets = subsetsOf(custom).map((tags) => [...kept, ...tags].sort());
  const own = [defaults.cgo, !defaults.cgo].map((cgo) => ({ ...defaults, cgo }));
  // C for another system needs that system's compiler.
  const others = PORTS.map(([system, architecture]) => ({ system, architecture, cgo: false }));
  for (const port of [...own, ...others]) {
    const tags = tagSets.find((tried) => suits(toolchain, { ...port, tags: tried }, condition));
    if (tags && (!port.cgo || toolchain.hasCCompiler())) return { ...port, tags };
  }
  return "impossible";
}

function suits({ ownTags }: Toolchain, context: BuildContext, condition: Condition): boolean {
  if (condition === ALWAYS) return true;
  const { system, architecture, cgo, tags } = context;
  const set = [...tagsOfSystem(system), architecture, ...(cgo ? ["cgo"] : []), ...tags, ...ownTags];
  return holds(condition, (flag) => set.includes(flag));
}

function nameOf({ system, architecture, cgo, tags }: BuildContext, defaults: BuildContext): string {
  const isOwnPort = system === defaults.system && architecture === defaults.architecture;
  return [
    system !== defaults.system && `GOOS=${system}`,
    architecture !== defaults.architecture && `GOARCH=${architecture}`,
    isOwnPort && cgo !== defaults.cgo && `CGO_ENABLED=${Number(cgo)}`,
    tags.join() !== defaults.tags.join() && `-tags=${tags.join(",")}`,
  ]
    .filter(Boolean)
    .join(" ");
}
