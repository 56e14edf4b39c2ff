import { createHash } from "node:crypto";
import path from "node:path";
import { deepMerge, isRecord } from "@lsphost/base";
import { exists } from "../../files/disk.js";
import type { CopyPlaces, ProjectLaunch, ProjectTools } from "../language.js";

const SECTION = "rust-analyzer";
const SYMBOL_LIMIT = 10_000;

/** With these the server loads no project. Its dialect still runs cargo, which is all that a check needs. */
const ONLY_CHECKS = { linkedProjects: [{ crates: [] }] };

interface CargoOptions {
  features?: "all" | string[];
  noDefaultFeatures?: boolean;
  target?: string;
  cfgs?: string[];
}

/** The part of the server's configuration that lsphost reads. `lsphost` is for its own dialect. */
interface Options {
  cargo?: CargoOptions;
  check?: { extraArgs?: string[]; overrideCommand?: string[] };
  linkedProjects?: unknown[];
  lsphost?: { runsCargo: boolean; root: string };
}

/** lsphost starts each check run itself, so that it knows which text the run saw. What is built stays out of the project. */
export function fitRustAnalyzer(launch: ProjectLaunch, { root, cacheFolder }: ProjectTools): ProjectLaunch {
  const given = optionsOf(launch);
  const holds = (name: string): boolean => exists(path.join(root, name));
  const isUsersChoice = !!given.check?.overrideCommand?.length || !!given.linkedProjects?.length;
  const runsCargo = holds("Cargo.toml") && !holds("rust-project.json") && !isUsersChoice;
  const defaults = { workspace: { symbol: { search: { limit: SYMBOL_LIMIT } } } };
  const fitted = withOptions(launch, {
    ...deepMerge(defaults, given),
    checkOnSave: false,
    lsphost: { runsCargo, root },
  });
  const folder = path.join(cacheFolder, "cargo", digestOf(root));
  return launch.env.CARGO_TARGET_DIR ? fitted : { ...buildingIn(folder, fitted), notes: [`builds in ${folder}`] };
}

/** Whether the root is checked by plain cargo, as against a command or projects of the user's choosing. */
export function runsCargo(launch: ProjectLaunch): boolean {
  return optionsOf(launch).lsphost?.runsCargo === true;
}

/** cargo tells fresh from stale by time alone, so a copy of the project must not share a target folder with it. */
export function forCopy(launch: ProjectLaunch, { holder }: CopyPlaces): ProjectLaunch {
  const folder = path.join(holder, `cargo-${digestOf(optionsOf(launch).lsphost?.root ?? "")}`);
  const seeded = withOptions(launch, { lsphost: { seed: launch.env.CARGO_TARGET_DIR } });
  return buildingIn(folder, runsCargo(launch) ? forChecksOnly(seeded) : launch);
}

export function forChecksOnly(launch: ProjectLaunch): ProjectLaunch {
  return withOptions(launch, ONLY_CHECKS);
}

/** Settings replace the options of the handshake whole. */
export function optionsOf(launch: ProjectLaunch): Options {
  return launch.settings?.[SECTION] ?? launch.initializationOptions ?? {};
}

export function withOptions(launch: ProjectLaunch, options: object): ProjectLaunch {
  const { initializationOptions, settings } = launch;
  return {
    ...launch,
    initializationOptions: deepMerge(initializationOptions ?? {}, options),
    settings: isRecord(settings?.[SECTION]) ? deepMerge(settings, { [SECTION]: options }) : settings,
  };
}

function digestOf(root: string): string {
  return createHash("sha256").update(root).digest("hex").slice(0, 16);
}

function buildingIn(folder: string, launch: ProjectLaunch): ProjectLaunch {
  return { ...launch, env: { ...launch.env, CARGO_TARGET_DIR: folder, CARGO_BUILD_BUILD_DIR: folder } };
}
