// clangd is given compile commands of lsphost's own writing, in the cache folder. That lets it use any build folder,
// report every error, and keep its index out of the project.

import { homedir } from "node:os";
import path from "node:path";
import { isRecord, isUnder, stampOf } from "@lsphost/base";
import { ServerError } from "@lsphost/client";
import { exists, readOrEmpty } from "../../files/disk.js";
import { writeWhole } from "../../files/tool-files.js";
import type { Launcher, ProjectLaunch, Sources } from "../language.js";
import type { Prepared, Starting } from "../starting.js";
import { withFlags } from "./clangd-flags.js";
import { type CompileCommand, DATABASE, flagsOf, readCommands, withoutErrorLimit } from "./commands.js";
import { isCode } from "./includes.js";
import { adoptIndex, dropOutdatedShards } from "./index-shards.js";
import { type CProject, findProjects, generatedAt } from "./projects.js";
import { guessedCommands, loadCommands } from "./root-commands.js";
import { translationUnits } from "./translation-units.js";

/** With these, clangd does not see the files under the paths that lsphost does, or takes no database. */
const OWN_WAYS = /-path-mappings|-compile_args_from|\b(docker|podman|ssh)\b/;
const NO_LIMITS = { "limit-references": "0", "rename-file-limit": "0" };

export const clangd: Launcher = { commandLine: /(^|[\s\\/])clangd[-.\d]*(exe)?(\s|$)/, prepare };

async function prepare(launch: ProjectLaunch, start: Starting): Promise<Prepared> {
  if (OWN_WAYS.test([launch.command, ...launch.args].join(" ")))
    return { launch: { ...launch, args: await withFlags(start.program, launch, NO_LIMITS) } };
  const sources = sourcesOf(start);
  const config = configurationOf(launch, start);
  const find = (): CProject[] => projectsOf(launch, start, config);
  const projects = find();
  const { commands, failures, shortfall } = await loadCommands(projects, start, sources());
  const areGuessed = commands.length === 0;
  const isTurnedOff = /-background-index=(0|false)/i.test(launch.args.join(" ")) || /Background:\s*Skip/i.test(config);
  // A baseline is never searched, and is of no use with other flags than its own.
  const isBaseline = start.tree !== start.workspace.tree;
  const areIndexed = !areGuessed && !isTurnedOff && !isBaseline;
  const given = (areGuessed ? guessedCommands(sources()) : commands).map(withoutErrorLimit);
  handOver(given, projects, start.ownFolder, sources());

  // At the lowest priority, which is its default, the index makes no headway while a build runs.
  const flags = { ...NO_LIMITS, "background-index": String(areIndexed), "background-index-priority": "normal" };
  const initializationOptions = { ...optionsOf(launch), compilationDatabasePath: start.ownFolder };
  const doubt = shortfall && new ServerError("not_in_build", `may miss uses. ${shortfall.detail}`, shortfall.remedy);
  if (doubt && isBaseline) failures.set(start.tree.root, doubt);
  const facts = {
    failureOf: (file: string) => [...failures].find(([folder]) => isUnder(folder, file))?.[1],
    doubt: doubt ?? [...failures.values()][0],
    areGuessed,
    areIndexed,
    maySuppressErrors: /Suppress/.test(config),
  };
  const [stamp, structure] = [stampOfAll(projects), start.tree.structure];
  return {
    launch: { ...launch, args: await withFlags(start.program, launch, flags), initializationOptions },
    briefing: translationUnits(given, facts, sources),
    shortfall,
    isCurrent(mayRunProjectCode) {
      if (shortfall?.kind === "not_trusted" && mayRunProjectCode) return false;
      // The file that the build lacked may have come.
      if (failures.size > 0 && start.tree.structure !== structure) return false;
      // Nothing watches a build folder.
      return stamp === stampOfAll(failures.size > 0 || shortfall ? find() : projects);
    },
  };
}

function sourcesOf({ root, snapshot }: Starting): () => Sources {
  const isMine = (file: string): boolean => isCode(file) && isUnder(root, file);
  return () => {
    const now = snapshot();
    return { snapshot: now, files: now.filesWhere(isMine) };
  };
}

function optionsOf({ initializationOptions }: ProjectLaunch): Record<string, unknown> {
  return isRecord(initializationOptions) ? initializationOptions : {};
}

/** The text of clangd's own configuration files. */
function configurationOf({ env }: ProjectLaunch, { tree }: Starting): string {
  const folder = env.XDG_CONFIG_HOME ?? path.join(env.HOME ?? homedir(), ".config");
  const files = [...tree.files().filter((file) => path.basename(file) === ".clangd"), path.join(tree.root, ".clangd")];
  return [...files, path.join(folder, "clangd", "config.yaml")].map(readOrEmpty).join("\n");
}

/** Always those of the workspace itself, since a copy has no build folders of its own. */
function projectsOf(
  launch: ProjectLaunch,
  { workspace, inWorkspace, root: own }: Starting,
  config: string,
): CProject[] {
  const root = inWorkspace(own);
  const flag = launch.args.findIndex((arg) => /^--?compile-commands-dir/.test(arg));
  const chosen =
    optionsOf(launch).compilationDatabasePath ??
    (flag < 0 ? undefined : (/=(.*)/.exec(launch.args[flag] ?? "")?.[1] ?? launch.args[flag + 1])) ??
    /CompilationDatabase:\s*["']?([^"'#,}\r\n]*[^"'#,}\s])/.exec(config)?.[1];
  const named = (name: string): string[] => workspace.tree.files(root).filter((file) => path.basename(file) === name);
  return findProjects(root, named, typeof chosen === "string" ? inWorkspace(path.resolve(root, chosen)) : undefined);
}

function handOver(commands: CompileCommand[], projects: CProject[], folder: string, sources: Sources): void {
  const database = path.join(folder, DATABASE);
  const before = new Set(exists(database) ? readCommands(database).map((old) => old.file + flagsOf(old)) : undefined);
  const reflagged = before.size > 0 ? commands.filter((command) => !before.has(command.file + flagsOf(command))) : [];
  writeWhole(database, JSON.stringify(commands));
  for (const project of projects) if (project.database) adoptIndex(project.database, folder);
  dropOutdatedShards(
    folder,
    sources,
    reflagged.map(({ file }) => file),
  );
}

function stampOfAll(projects: CProject[]): string {
  return projects.map((project) => `${stampOf(project.database ?? "")} ${generatedAt(project)}`).join();
}
