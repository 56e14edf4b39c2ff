import { totalmem } from "node:os";
import path from "node:path";
import { deepMerge, PACKAGE_ROOT, realPath } from "@lsphost/base";
import type { PlugAndPlay } from "@lsphost/client";
import { programsOnPath, shippedPackage } from "@lsphost/loader";
import { exists } from "../../files/disk.js";
import { notRunNote } from "../generic.js";
import type { Launcher, ProjectLaunch, ProjectTools } from "../language.js";

/** The build puts tsserver-plugin/ in dist/node_modules, since tsserver takes a plugin only from a folder of that name. */
const OUR_PLUGIN = { name: "lsphost-tsserver-plugin", location: path.join(PACKAGE_ROOT, "dist") };

export const TYPESCRIPT_LAUNCHERS: Launcher[] = [
  { commandLine: /typescript-language-server/, fit: fitTsserver },
  { commandLine: /astro-ls/, fit: fitAstro },
  { commandLine: /vscode-eslint-language-server/, fit: fitEslint },
];

/** Left alone, the server runs whatever tsserver.js the project holds. */
function fitTsserver(launch: ProjectLaunch, tools: ProjectTools): ProjectLaunch {
  const { tsserver, notes } = typescriptFor(tools);
  const defaults = {
    disableAutomaticTypingAcquisition: true,
    maxTsServerMemory: heapLimitInMib(),
    tsserver: { path: tsserver, useSyntaxServer: "never" },
  };
  const options: typeof defaults & { plugins?: unknown } = deepMerge(defaults, launch.initializationOptions ?? {});
  const plugins = [...(Array.isArray(options.plugins) ? options.plugins : []), OUR_PLUGIN];
  const initializationOptions = { ...options, plugins, plugAndPlay: plugAndPlayOf(tools) };
  return {
    ...launch,
    initializationOptions,
    notes: [`uses ${options.tsserver?.path}`, ...notes],
  };
}

/** One process holds all the projects of a monorepo, and Node would end it at 4 GiB. */
function heapLimitInMib(): number {
  return Math.max(4096, Math.floor(totalmem() / 2 ** 21));
}

function plugAndPlayOf({ folders, mayRun }: ProjectTools): PlugAndPlay | undefined {
  const manifest = folders.map((folder) => path.join(folder, ".pnp.cjs")).find(exists);
  return manifest ? { manifestParts: manifest.split(path.sep), mayRun: mayRun(manifest) } : undefined;
}

/** It does not start until it is told where TypeScript is. */
function fitAstro(launch: ProjectLaunch, tools: ProjectTools): ProjectLaunch {
  const { tsserver, notes } = typescriptFor(tools);
  const defaults = { typescript: { tsdk: path.dirname(tsserver) } };
  return { ...launch, initializationOptions: deepMerge(defaults, launch.initializationOptions ?? {}), notes };
}

/** A project that configures ESLint without depending on it gets the copy that is installed beside the server. */
function fitEslint(launch: ProjectLaunch, { folders }: ProjectTools): ProjectLaunch {
  const hasEslint = (modules: string): boolean => exists(path.join(modules, "eslint"));
  const beside = programsOnPath(launch.command, launch.env).map((program) => path.resolve(program, "../.."));
  const nodePath = folders.some((folder) => hasEslint(path.join(folder, "node_modules")))
    ? undefined
    : beside.find(hasEslint);
  if (!nodePath || launch.settings?.nodePath) return launch;
  return { ...launch, settings: { ...launch.settings, nodePath }, notes: [`uses the ESLint in ${nodePath}`] };
}

/** The project's TypeScript if it may be run, else the one that ships with lsphost. */
function typescriptFor({ folders, mayRun }: ProjectTools): { tsserver: string; notes: string[] } {
  const own = folders.flatMap((folder) => tsserversOf(path.join(folder, "node_modules/typescript"))).find(exists);
  if (own && mayRun(own)) return { tsserver: realPath(own), notes: [] };
  return {
    tsserver: path.join(shippedPackage("typescript"), "lib", "tsserver.js"),
    notes: own ? [notRunNote(own)] : [],
  };
}

/** @typescript/typescript6, which is installed under the name `typescript` beside version 7, only wraps @typescript/old. */
function tsserversOf(installed: string): string[] {
  if (!exists(installed)) return [];
  const wrapped = [path.join(realPath(installed), "../old"), path.join(installed, "../@typescript/old")];
  return [installed, ...wrapped].map((folder) => path.join(folder, "lib/tsserver.js"));
}
