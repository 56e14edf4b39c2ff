import path from "node:path";
import { foldersUpTo } from "@lsphost/base";
import { ServerError } from "@lsphost/client";
import { exists } from "../../files/disk.js";
import type { Gap } from "../../model/types.js";
import type { Sources } from "../language.js";
import type { Starting } from "../starting.js";
import { type CompileCommand, commandsFromFlags } from "./commands.js";
import { isSource, withIncluded } from "./includes.js";
import { type Loaded, ProjectCommands } from "./project-commands.js";
import type { CProject } from "./projects.js";

/** Each takes seconds to configure, and a folder of examples can have hundreds. */
const MAX_UNCONFIGURED = 8;
const TOO_MANY: Gap = {
  kind: "not_in_build",
  detail: `Over ${MAX_UNCONFIGURED} projects have no compile_commands.json, so their flags are guessed.`,
  remedy: "Generate one for the project that you work on.",
};

export interface RootCommands {
  commands: CompileCommand[];
  /** By the folder of each project that has no commands to be had. */
  failures: Map<string, ServerError>;
  shortfall?: Gap;
}

/** The commands of all projects under a server's root. */
export async function loadCommands(projects: CProject[], start: Starting, { files }: Sources): Promise<RootCommands> {
  const root: RootCommands = { commands: [], failures: new Map() };
  const folders = projects.some(({ database }) => database) ? [] : foldersUpTo(path.parse(start.root).root, start.root);
  const flagsFile = folders.map((folder) => path.join(folder, "compile_flags.txt")).find(exists);
  if (flagsFile)
    return { ...root, commands: commandsFromFlags(flagsFile, files.some(isSource) ? files.filter(isSource) : files) };
  if (projects.filter(({ database }) => !database).length > MAX_UNCONFIGURED) return { ...root, shortfall: TOO_MANY };
  for (const project of projects) {
    const { commands, failure, shortfall } = await new ProjectCommands(project, start).load().catch(asFailure);
    root.commands = root.commands.concat(commands.filter(({ file }) => start.tree.isWatched(file) || exists(file)));
    root.shortfall ??= shortfall;
    if (failure) root.failures.set(start.inTree(project.source), failure);
  }
  return root;
}

/** clangd would take every `.h` file for Objective-C++. It is C unless C++ includes it, or there is no C at all. */
export function guessedCommands(sources: Sources): CompileCommand[] {
  const isC = (file: string): boolean => file.endsWith(".c");
  const ofOthers = withIncluded(
    sources.files.filter((file) => !isC(file) && !file.endsWith(".h")),
    sources,
  );
  const hasC = sources.files.some(isC);
  return sources.files.map((file) => {
    const language = hasC && !ofOthers.has(file) ? "-xc-header" : "-xobjective-c++-header";
    return {
      directory: path.dirname(file),
      file,
      arguments: ["clang", ...(file.endsWith(".h") ? [language] : []), file],
    };
  });
}

function asFailure(error: unknown): Loaded {
  if (error instanceof ServerError) return { commands: [], failure: error };
  throw error;
}
