// The servers for a root's extra builds. languages/build-plan.ts says what those are.
import path from "node:path";
import { isUnder } from "@lsphost/base";
import type { BuildPlan, ExtraBuild } from "../languages/build-plan.js";
import { remembered } from "../model/collections.js";
import type { Gaps } from "../model/gaps.js";
import type { TextChange } from "../model/text.js";
import type { Gap } from "../model/types.js";
import type { Call } from "./call.js";
import { forBuild, type Placement } from "./placement.js";
import type { Server } from "./server.js";
import { sourcesOf } from "./sources.js";

const CANNOT_COMPILE: Gap = {
  kind: "not_in_build",
  detail: "Code there cannot be compiled on this system.",
  remedy: "Check it on the system that it is for.",
};

/** What one server is asked: `files` in full, and `others` for errors. */
interface Job {
  server: Server;
  files: string[];
  others: string[];
}

/** Undefined where the server's one build is all that lsphost knows of. */
export function buildPlanOf(call: Call, placement: Placement, changes: TextChange[] = []): BuildPlan | undefined {
  const { spec, root, launch, language } = placement;
  if (spec.companion || !language.planBuilds) return undefined;
  const owns = (file: string): boolean => isUnder(root, file) && call.pool.hasRoot(placement, path.dirname(file));
  return language.planBuilds({ root, launch, sources: sourcesOf(call.router, spec, call.snapshot), owns, changes });
}

export function serverOfBuild({ pool }: Call, main: Server, build: ExtraBuild): Server {
  return pool.serverAt(forBuild(main.placement, build));
}

/** The main server for `file`, or that of an extra build if only such a one holds it. */
export async function serverHolding(call: Call, file: string): Promise<Server> {
  const main = await call.pool.mainFor(call, file);
  const plan = buildPlanOf(call, main.placement);
  const [build] = plan && !plan.isInDefault(file) ? plan.toSearch("", file).builds : [];
  return build ? serverOfBuild(call, main, build) : main;
}

/** Moves and copies files to the extra builds that they need. Those come last, after every default build. */
export function withExtraBuilds<J extends Job>(call: Call, jobs: J[], changes: TextChange[], gaps: Gaps): J[] {
  const spread = jobs.map((job) => {
    const plan = buildPlanOf(call, job.server.placement, changes);
    return plan ? [inDefaultBuild(job, plan, gaps), ...inExtraBuilds(call, job, plan, changes)] : [job];
  });
  return [...spread.flatMap((all) => all.slice(0, 1)), ...spread.flatMap((all) => all.slice(1))];
}

/** Runs the jobs of default builds together, and then the others in turn, so that a deadline cuts those first. */
export async function runByBuild<J extends Pick<Job, "server">, T>(
  { pool }: Call,
  jobs: J[],
  run: (job: J) => Promise<T>,
): Promise<T[]> {
  const isExtra = ({ server }: J): boolean => server.placement.build !== undefined;
  const results: T[] = await Promise.all(jobs.filter((job) => !isExtra(job)).map(run));
  for (const job of jobs.filter(isExtra)) results.push(await pool.extraBuilds.exclusive(() => run(job)));
  return results;
}

function inDefaultBuild<J extends Job>(job: J, plan: BuildPlan, gaps: Gaps): J {
  const isStranded = (file: string): boolean => !plan.isInDefault(file) && plan.isInNoBuild(file);
  const unchecked = [...job.files, ...job.others].filter((file) => plan.hasUncheckablePart(file));
  for (const file of [...job.files.filter(isStranded), ...unchecked]) gaps.add(CANNOT_COMPILE, file);
  return keeping(job, (file) => plan.isInDefault(file));
}

function inExtraBuilds<J extends Job>(call: Call, job: J, plan: BuildPlan, changes: TextChange[]): J[] {
  const { spec, root } = job.server.placement;
  const deleted = changes.flatMap(({ file, after }) => (after === null && isUnder(root, file) ? file : []));
  const isSource = (file: string): boolean => call.router.languageIdFor(spec, file) !== undefined;
  const needs = new Map<string, { build: ExtraBuild; needing: string[] }>();
  for (const file of [...job.files, ...job.others, ...deleted].filter(isSource))
    for (const build of plan.neededBy(file))
      remembered(needs, build.name, () => ({ build, needing: [] })).needing.push(file);
  return [...needs.values()].map(({ build, needing }) => {
    const isInScope = build.scope?.(needing) ?? (() => true);
    const kept = keeping(job, (file) => !isSource(file) || (build.holds(file) && isInScope(file)));
    // Warnings cost more than errors, and the default build gives those of its own files.
    const isShared = (file: string): boolean => plan.isInDefault(file) && !needing.includes(file);
    return {
      ...kept,
      server: serverOfBuild(call, job.server, build),
      files: kept.files.filter((file) => !isShared(file)),
      others: [...kept.files.filter(isShared), ...kept.others],
    };
  });
}

function keeping<J extends Job>(job: J, isKept: (file: string) => boolean): J {
  return { ...job, files: job.files.filter(isKept), others: job.others.filter(isKept) };
}
