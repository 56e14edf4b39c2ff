import path from "node:path";
import { commandLine, didYouMean, LsphostError } from "@lsphost/base";
import {
  type Context,
  configurationOf,
  installAdvice,
  languagesOf,
  MANAGERS,
  type Manager,
  packagesOf,
  programsOnPath,
  type ServerSpec,
  type Step,
  serverFolder,
} from "@lsphost/loader";

export interface InstallPlan {
  server: string;
  /** Its command, and the programs that it requires. */
  programs: string[];
  manager: Manager;
  /** Absent when the package manager installs system-wide. */
  folder?: string;
  steps: Step[];
}

/** How to install the server called `name`, or that of a plugin or language, with a package manager that is here. */
export function planInstall(name: string, wanted: string | undefined, context: Context): InstallPlan {
  const { servers, disabled } = configurationOf(context);
  const spec = serverCalled(name, [...servers, ...disabled]);
  const recipes = packagesOf(spec);
  if (recipes.length === 0 || path.basename(spec.command) !== spec.command) {
    throw new LsphostError("refused", `${spec.name} has no recipe that lsphost can run. ${installAdvice(spec)}`);
  }
  const names = recipes.map(([manager]) => manager);
  if (wanted !== undefined && !names.includes(wanted as Manager)) {
    throw new LsphostError(
      "bad_input",
      `${spec.name} has no recipe for "${wanted}". Choose from: ${names.join(", ")}.`,
    );
  }
  const needs = [spec.command, ...(spec.requires ?? [])];
  const plans = recipes.flatMap(([manager, packages]): InstallPlan[] => {
    const { programs, isSystemWide, steps } = MANAGERS[manager];
    const program = programs.find((candidate) => programsOnPath(candidate, context.env).length > 0);
    if (!program || manager !== (wanted ?? manager)) return [];
    const folder = serverFolder(context.folders, spec);
    const place = isSystemWide ? {} : { folder };
    return [{ server: spec.name, programs: needs, manager, ...place, steps: steps(program, packages, folder) }];
  });
  const plan = plans.find(({ folder }) => folder) ?? plans[0];
  if (plan) return plan;
  const page = typeof spec.install === "object" && spec.install.url ? `, or see ${spec.install.url}` : ".";
  const needed = wanted ?? names.join(" or ");
  throw new LsphostError("not_found", `${spec.name} comes from ${needed}, which is not on PATH. Install that${page}`);
}

export function describeStep({ command, args, env = {} }: Step): string {
  const assignments = Object.entries(env).map(([name, value]) => `${name}=${commandLine(value)}`);
  return [...assignments, commandLine(command, ...args)].join(" ");
}

function serverCalled(name: string, servers: ServerSpec[]): ServerSpec {
  const named = servers.filter((spec) => spec.name === name);
  // Of a language's servers, one that applies only in some projects is the last choice.
  const ofLanguage = servers
    .filter((spec) => spec.plugin === name || (!spec.companion && languagesOf(spec).includes(name)))
    .sort((a, b) => Number(!!a.when) - Number(!!b.when));
  const [first] = [...named, ...ofLanguage];
  if (!first) {
    const names = servers.flatMap((spec) => [spec.name, spec.plugin ?? spec.name]);
    const next = didYouMean(name, names) ?? "See: lsphost plugin list";
    throw new LsphostError("not_found", `No server, plugin or language is called "${name}". ${next}`);
  }
  // Plugins written for other hosts carry no recipe, but the catalogue may have one for the same program.
  const lender = [first, ...servers].find((spec) => spec.command === first.command && packagesOf(spec).length > 0);
  return { ...first, install: (lender ?? first).install };
}
