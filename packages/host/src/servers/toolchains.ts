import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import path from "node:path";
import { deepMerge, isRecord, type Launch, programsOnPath, shippedPackage } from "@lsphost/loader";
import fastGlob from "fast-glob";
import { realPath } from "../workspace/root.js";

export interface Surroundings {
  /** From the server's root up to the top of its work tree. */
  folders: string[];
  mayRun(file: string): boolean;
}

/** A launch fitted to the project's own tools. `notes` say what was chosen, for `doctor`. */
export interface Fitted extends Launch {
  notes: string[];
  /** Start the server outside the project. */
  avoidsRoot?: boolean;
}

const FITTERS: [RegExp, (launch: Launch, around: Surroundings) => Fitted][] = [
  [/typescript-language-server/, fitTsserver],
  [/pyright/, fitPyright],
  [/pylsp/, fitPylsp],
  [/rust-analyzer/, fitRustAnalyzer],
  [/astro-ls/, fitAstro],
  [/jdtls/, fitJdtls],
  [/vscode-eslint-language-server/, fitEslint],
];

/**
 * These choices are made before the server can say what it is, so they go by its command line, whoever's plugin that
 * is. What the manifest or the settings say always wins.
 */
export function fitToProject(launch: Launch, around: Surroundings): Fitted {
  const line = [launch.command, ...launch.args].join(" ");
  return FITTERS.find(([pattern]) => pattern.test(line))?.[1](launch, around) ?? { ...launch, notes: [] };
}

/** Left alone, the server runs whatever tsserver.js the project holds. */
function fitTsserver(launch: Launch, around: Surroundings): Fitted {
  const { tsserver, notes } = typescriptFor(around);
  const defaults = { disableAutomaticTypingAcquisition: true, tsserver: { path: tsserver, useSyntaxServer: "never" } };
  const options = deepMerge(defaults, launch.initializationOptions ?? {});
  const initializationOptions = withVueLocated(options, launch, around);
  return { ...launch, initializationOptions, notes: [`uses ${options.tsserver?.path}`, ...notes] };
}

/** Vue's plugin for tsserver is a dependency of vue-language-server, and so is found from that program's folder. */
function withVueLocated(options: Record<string, unknown>, { env }: Launch, { mayRun }: Surroundings): typeof options {
  if (!Array.isArray(options.plugins)) return options;
  const program = programsOnPath("vue-language-server", env).find(mayRun);
  const located = (plugin: unknown): unknown =>
    program && isRecord(plugin) && plugin.name === "@vue/typescript-plugin"
      ? { location: path.dirname(realPath(program)), ...plugin }
      : plugin;
  return { ...options, plugins: options.plugins.map(located) };
}

/** It does not start until it is told where TypeScript is. */
function fitAstro(launch: Launch, around: Surroundings): Fitted {
  const { tsserver, notes } = typescriptFor(around);
  const defaults = { typescript: { tsdk: path.dirname(tsserver) } };
  return { ...launch, initializationOptions: deepMerge(defaults, launch.initializationOptions ?? {}), notes };
}

/** Its launcher names the index after the project's folder alone, so two projects called "app" would share one. */
function fitJdtls(launch: Launch, { folders: [folder = ""] }: Surroundings): Fitted {
  const { PLUGIN_DATA } = launch.env;
  if (!PLUGIN_DATA || path.parse(launch.command).name !== "jdtls" || launch.args.includes("-data"))
    return { ...launch, notes: [] };
  const index = path.join(PLUGIN_DATA, createHash("sha256").update(folder).digest("hex").slice(0, 16));
  return { ...launch, args: [...launch.args, "-data", index], notes: [`keeps its index in ${index}`] };
}

/** A project that configures ESLint without depending on it gets the copy that is installed beside the server. */
function fitEslint(launch: Launch, { folders }: Surroundings): Fitted {
  const hasEslint = (modules: string): boolean => existsSync(path.join(modules, "eslint"));
  const beside = programsOnPath(launch.command, launch.env).map((program) => path.resolve(program, "../.."));
  const nodePath = folders.some((folder) => hasEslint(path.join(folder, "node_modules")))
    ? undefined
    : beside.find(hasEslint);
  if (!nodePath || launch.settings?.nodePath) return { ...launch, notes: [] };
  return { ...launch, settings: { ...launch.settings, nodePath }, notes: [`uses the ESLint in ${nodePath}`] };
}

/** The project's TypeScript if it may be run, else the one that ships with lsphost. */
function typescriptFor({ folders, mayRun }: Surroundings): { tsserver: string; notes: string[] } {
  const own = folders.map((folder) => path.join(folder, "node_modules/typescript/lib/tsserver.js")).find(existsSync);
  if (own && mayRun(own)) return { tsserver: realPath(own), notes: [] };
  return { tsserver: path.join(shippedPackage("typescript"), "lib", "tsserver.js"), notes: own ? [withheld(own)] : [] };
}

function fitPyright(launch: Launch, around: Surroundings): Fitted {
  const { interpreter, packages, notes } = pythonFor(launch, around);
  const analysis = packages.length > 0 ? { analysis: { extraPaths: packages } } : {};
  const based = /basedpyright/.test(launch.command) && packages.length > 0 ? { basedpyright: analysis } : {};
  // With no interpreter named, basedpyright would run the project's.
  const defaults = { python: { pythonPath: interpreter ?? "python3", ...analysis }, ...based };
  return { ...launch, settings: deepMerge(defaults, launch.settings ?? {}), notes };
}

/** Started in the project, pylsp would import a `json.py` that lies there. */
function fitPylsp(launch: Launch, around: Surroundings): Fitted {
  const { environment, packages, notes } = pythonFor(launch, around);
  const defaults = { pylsp: { plugins: { jedi: { environment, extra_paths: packages } } } };
  return { ...launch, settings: deepMerge(defaults, launch.settings ?? {}), notes, avoidsRoot: true };
}

/** lsphost starts each check run itself, so that it knows which text the run saw. */
function fitRustAnalyzer(launch: Launch): Fitted {
  const section = launch.settings?.["rust-analyzer"];
  const initializationOptions = { ...launch.initializationOptions, checkOnSave: false };
  const settings = isRecord(section)
    ? { ...launch.settings, "rust-analyzer": { ...section, checkOnSave: false } }
    : launch.settings;
  return { ...launch, initializationOptions, settings, notes: [] };
}

/** The caller's active environment, else the project's. One that may not be run is still read. */
function pythonFor(
  { env }: Launch,
  { folders, mayRun }: Surroundings,
): { environment?: string; interpreter?: string; packages: string[]; notes: string[] } {
  const inProject = folders.flatMap((folder) => [path.join(folder, ".venv"), path.join(folder, "venv")]);
  const environment = env.VIRTUAL_ENV || inProject.find((folder) => existsSync(path.join(folder, "pyvenv.cfg")));
  const own =
    environment && ["bin/python", "Scripts/python.exe"].map((name) => path.join(environment, name)).find(existsSync);
  if (own && mayRun(own)) return { environment, interpreter: own, packages: [], notes: [`uses ${own}`] };
  const interpreter = ["python3", "python"].flatMap((name) => programsOnPath(name, env)).find(mayRun);
  if (!environment) return { interpreter, packages: [], notes: [] };
  const patterns = ["lib/python*/site-packages", "Lib/site-packages"];
  const packages = fastGlob.sync(patterns, {
    cwd: environment,
    absolute: true,
    onlyDirectories: true,
    suppressErrors: true,
  });
  return { interpreter, packages, notes: [`reads the packages in ${environment}`, ...(own ? [withheld(own)] : [])] };
}

export function withheld(file: string): string {
  return `${file} is not run until you run: lsphost trust`;
}
