import path from "node:path";
import type { LanguageHealth } from "../model/types.js";
import { buildPlanOf } from "../servers/builds.js";
import type { Call } from "../servers/call.js";
import type { Placement } from "../servers/placement.js";

/** The builds that compile `members`, and the files in none. It is empty where the language's build files are not known. */
export function buildsOf(
  call: Call,
  placement: Placement,
  members: string[],
): Pick<LanguageHealth, "builds" | "inNoBuild"> {
  const { files, pool } = call;
  const { members: configured, owners } = pool.serverAt(placement).project.builds();
  if (configured.size === 0) return {};
  const plan = buildPlanOf(call, placement);
  const extra = new Map(members.flatMap((file) => plan?.neededBy(file) ?? []).map((build) => [build.name, build]));
  const built = members.filter((file) => !plan?.isInNoBuild(file));
  const isInDefault = (file: string): boolean => !plan || (plan.isInDefault(file) && !plan.isInNoBuild(file));
  const builds = [
    ...[...configured].map(([name, own]) => ({
      name: path.isAbsolute(name) ? files.display(name) : name,
      files: own.filter(isInDefault).length,
    })),
    ...[...extra].map(([name, build]) => ({ name, files: built.filter(build.holds).length })),
  ];
  const inNoBuild = members.filter((file) => !owners.has(file) || plan?.isInNoBuild(file));
  return { builds: builds.filter((build) => build.files > 0), inNoBuild: inNoBuild.map(files.display) };
}
