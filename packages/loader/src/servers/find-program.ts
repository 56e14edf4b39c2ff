import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { type Environment, masker, PACKAGE_ROOT, type UserFolders } from "@lsphost/base";
import which from "which";
import type { Launch } from "./launch.js";
import { installAdvice, installedBins, serverFolder } from "./recipes.js";
import type { ServerSpec } from "./spec.js";

/** Programs that come with lsphost, and the dependency that holds each. */
const SHIPPED = new Map([
  ["typescript-language-server", "typescript-language-server"],
  ["pyright-langserver", "pyright"],
]);
const PROJECT_BIN_FOLDERS = ["node_modules/.bin", ".venv/bin", ".venv/Scripts"];

/** One way to run a command. */
export interface Program {
  file: string;
  /** The copy that comes with lsphost: a script for Node. */
  shipped: boolean;
}

/** Every place where the command is found, best first. `projectFolders` run from the root up to the workspace. */
export function findPrograms(spec: ServerSpec, launch: Launch, projectFolders: string[], user: UserFolders): Program[] {
  const { command, env } = launch;
  if (missingHelper(spec, launch)) return [];
  const asProgram = (file: string): Program => ({ file, shipped: false });
  if (path.basename(command) !== command) {
    const bases = [spec.pluginRoot, projectFolders.at(-1)].filter((base) => base !== undefined);
    return programsIn(bases, command, env).map(asProgram);
  }
  const onPath = programsOnPath(command, env);
  const projectBins = projectFolders.flatMap((folder) => PROJECT_BIN_FOLDERS.map((bin) => path.join(folder, bin)));
  const inProject = programsIn(projectBins, command, env);
  const installed = programsIn(installedBins(serverFolder(user, spec)), command, env);
  const found =
    spec.origin === "bundled" ? [...inProject, ...installed, ...onPath] : [...onPath, ...inProject, ...installed];
  return [...[...new Set(found)].map(asProgram), ...shippedProgram(command)];
}

/** Relative PATH entries are left out: they would mean the server's working folder, which is the project. */
export function programsOnPath(command: string, env: Environment): string[] {
  const folders = (env.PATH ?? "").split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  return programsIn(folders, command, env);
}

function programsIn(folders: string[], command: string, env: Environment): string[] {
  const files = [...new Set(folders.map((folder) => path.resolve(folder, command)))];
  // Outside Windows no extension is added, and this test is far cheaper than the error that `which` would catch.
  const likely = process.platform === "win32" ? files : files.filter(existsSync);
  return likely.flatMap((file) => which.sync(file, { nothrow: true, pathExt: env.PATHEXT }) ?? []);
}

export function shippedPackage(name: string): string {
  return path.dirname(createRequire(path.join(PACKAGE_ROOT, "package.json")).resolve(`${name}/package.json`));
}

/** Why `findPrograms` found nothing, and what to do about it. */
export function explainMissing(spec: ServerSpec, launch: Launch): string {
  return masker(launch.secrets)(whyMissing(spec, launch));
}

function whyMissing(spec: ServerSpec, launch: Launch): string {
  const { command } = launch;
  const helper = missingHelper(spec, launch);
  const hint = typeof spec.install === "object" && spec.install.hint;
  if (helper) return `${spec.name} needs ${helper}, which is not installed. ${hint || installAdvice(spec)}`;
  const file =
    spec.pluginRoot && path.resolve(spec.pluginRoot, path.basename(command) === command ? "bin" : "", command);
  if (file && existsSync(file)) return `${file} is not executable. Run chmod +x on it.`;
  if (/\s/.test(command) && !path.isAbsolute(command)) {
    return `"${command}" is not a program, and no shell splits it. Move its arguments to "args".`;
  }
  return `${command} is not installed. ${installAdvice(spec)}`;
}

function missingHelper({ requires = [] }: ServerSpec, { env }: Launch): string | undefined {
  return requires.find((helper) => programsOnPath(helper, env).length === 0);
}

function shippedProgram(command: string): Program[] {
  const name = SHIPPED.get(command);
  if (!name) return [];
  const folder = shippedPackage(name);
  const { bin } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
  return [{ file: path.join(folder, bin[command]), shipped: true }];
}
