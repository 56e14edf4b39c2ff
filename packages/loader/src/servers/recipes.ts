import { existsSync } from "node:fs";
import path from "node:path";
import { safeName, type UserFolders } from "@lsphost/base";
import { MANAGERS, type Manager } from "./package-managers.js";
import type { ServerSpec } from "./spec.js";

const BIN_FOLDERS = ["bin", "node_modules/.bin", "Scripts", "Library/bin"];
const CONDA_RUNTIMES = { JAVA_HOME: "lib/jvm", DOTNET_ROOT: "lib/dotnet" };

/** The packages of a server's install recipe, for each manager in the order that it lists them. */
export function packagesOf({ install }: ServerSpec): [Manager, string[]][] {
  const entries = typeof install === "object" ? Object.entries<unknown>(install) : [];
  return entries.filter((entry): entry is [Manager, string[]] => Object.hasOwn(MANAGERS, entry[0]));
}

export function installAdvice(spec: ServerSpec): string {
  const { install, name } = spec;
  const [first] = packagesOf(spec);
  if (first)
    return `To install it: ${MANAGERS[first[0]].byHand} ${first[1].join(" ")} (or: lsphost install-server ${name})`;
  const advice = typeof install === "object" ? (install.hint ?? install.url) : install;
  return advice ? `To install it: ${advice}` : "Install it, or put it on PATH.";
}

/** Where `install-server` puts a server. It goes by the programs, so that anybody's manifest for them finds it. */
export function serverFolder(user: UserFolders, { command, requires = [] }: ServerSpec): string {
  return path.join(user.data, "servers", [command, ...requires].map(safeName).join("+"));
}

export function installedBins(folder: string): string[] {
  return existsSync(folder) ? BIN_FOLDERS.map((bin) => path.join(folder, bin)).filter(existsSync) : [];
}

/** If `folder` is a conda environment, what its launchers expect activation to have set. */
export function condaVariables(folder: string): Record<string, string> | undefined {
  if (!existsSync(path.join(folder, "conda-meta"))) return undefined;
  const runtimes = Object.entries(CONDA_RUNTIMES).map(([name, place]) => [name, path.join(folder, place)] as const);
  return { CONDA_PREFIX: folder, ...Object.fromEntries(runtimes.filter(([, place]) => existsSync(place))) };
}
