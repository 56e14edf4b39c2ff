// What Cargo.toml says of features, targets and dependencies. cargo itself reports a faulty one.
import { isRecord } from "@lsphost/base";
import { parse } from "smol-toml";

const TARGET_KINDS = ["bin", "test", "example", "bench"] as const;

export interface Manifest {
  /** Undefined if it declares no package. */
  name: string | undefined;
  /** What each feature turns on. */
  features: Map<string, string[]>;
  dependencies: Dependency[];
  /** The targets that it spells out. cargo finds the others by their place. */
  targets: { kind: string; name?: string; path?: string; features: string[] }[];
  isProcMacro: boolean;
  workspace: { excluded: string[]; dependencies: Dependency[] } | undefined;
}

export interface Dependency {
  /** The name that this manifest knows it by. */
  key: string;
  package: string;
  features: string[];
  hasDefaults: boolean;
  isOptional: boolean;
  isInherited: boolean;
}

export function manifestOf(text: string): Manifest {
  const toml = parsedOrEmpty(text);
  const [own, lib, workspace] = [toml.package, toml.lib, toml.workspace].map(table);
  const dependencies = [toml, ...Object.values(table(toml.target)).map(table)]
    .flatMap((holder) => ["dependencies", "dev-dependencies", "build-dependencies"].map((kind) => holder[kind]))
    .flatMap(dependenciesIn);
  const listed = TARGET_KINDS.flatMap((kind) => [toml[kind] ?? []].flat().map((entry) => [kind, entry] as const));
  const targets = [["lib", lib] as const, ["build", { path: own?.build }] as const, ...listed].map(([kind, entry]) => {
    const { name, path, "required-features": features } = table(entry);
    return { kind, name: strings(name)[0], path: strings(path)[0], features: strings(features) };
  });
  return {
    name: strings(own?.name)[0],
    features: featuresIn(table(toml.features), dependencies),
    dependencies,
    targets,
    isProcMacro: (lib?.["proc-macro"] ?? lib?.proc_macro) === true,
    workspace: toml.workspace
      ? { excluded: strings(workspace?.exclude), dependencies: dependenciesIn(workspace?.dependencies) }
      : undefined,
  };
}

/** An optional dependency is a feature too, unless some feature names it with `dep:`. */
function featuresIn(declared: Record<string, unknown>, dependencies: Dependency[]): Map<string, string[]> {
  const features = new Map(Object.entries(declared).map(([name, enabled]) => [name, strings(enabled)]));
  const named = new Set([...features.values()].flat());
  for (const { key, isOptional } of dependencies)
    if (isOptional && !named.has(`dep:${key}`) && !features.has(key)) features.set(key, [`dep:${key}`]);
  return features;
}

function dependenciesIn(entries: unknown): Dependency[] {
  return Object.entries(table(entries)).map(([key, value]) => {
    const entry = table(value);
    return {
      key,
      package: strings(entry.package)[0] ?? key,
      features: strings(entry.features),
      hasDefaults: (entry["default-features"] ?? entry.default_features) !== false,
      isOptional: entry.optional === true,
      isInherited: entry.workspace === true,
    };
  });
}

function parsedOrEmpty(text: string): Record<string, unknown> {
  try {
    return parse(text);
  } catch {
    return {};
  }
}

function table(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

function strings(value: unknown): string[] {
  return [value].flat().filter((one) => typeof one === "string");
}
