import type { Session } from "../../session/session.js";

interface BuildOptions {
  features?: "all" | string[];
  noDefaultFeatures?: boolean;
  allTargets?: boolean;
  extraArgs?: string[];
  extraEnv?: Record<string, string | null>;
}

/** The part of rust-analyzer's configuration that lsphost goes by. */
export interface RustAnalyzerOptions {
  /** Set by lsphost where the root is checked by plain cargo, and by no command or project of the user's choosing. */
  lsphost?: {
    runsCargo: boolean;
    /** For a copy of the project: the folder in which the project itself is built. */
    seed?: string;
  };
  cargo?: BuildOptions & { target?: string };
  check?: BuildOptions & {
    command?: string;
    targets?: string | string[];
    ignore?: string[];
  };
  workspace?: { symbol?: { search?: { limit?: number } } };
}

/** Settings replace the options of the handshake whole. */
export function optionsOf({ options: { settings, initializationOptions } }: Session): RustAnalyzerOptions {
  return settings?.["rust-analyzer"] ?? initializationOptions ?? {};
}

/** The arguments of the run that rust-analyzer would make with these options. */
export function checkArguments({ cargo = {}, check = {} }: RustAnalyzerOptions): string[] {
  const { features = [], noDefaultFeatures, allTargets = true } = { ...cargo, ...withoutNulls(check) };
  const extra = [...(cargo.extraArgs ?? []), ...(check.extraArgs ?? [])];
  return [
    ...(extra.some((argument) => /^(-p|--package)/.test(argument)) ? [] : ["--workspace"]),
    ...(allTargets ? ["--all-targets"] : []),
    ...(noDefaultFeatures ? ["--no-default-features"] : []),
    ...(features === "all" ? ["--all-features"] : features.map((feature) => `--features=${feature}`)),
    ...[check.targets ?? cargo.target ?? []].flat().map((target) => `--target=${target}`),
    ...extra,
  ];
}

export function checkEnvironment({ cargo, check }: RustAnalyzerOptions): Record<string, string> {
  return withoutNulls({ ...cargo?.extraEnv, ...check?.extraEnv }) as Record<string, string>;
}

function withoutNulls<T extends object>(record: T): Partial<T> {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== null)) as Partial<T>;
}
