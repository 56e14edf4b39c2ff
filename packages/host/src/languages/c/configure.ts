// Asks CMake or Meson for the compile commands. Both run the project's code, and may write beside its sources.

import path from "node:path";
import { oneLine } from "@lsphost/base";
import { ServerError } from "@lsphost/client";
import { execa } from "execa";
import { entriesOf, exists, readOrEmpty } from "../../files/disk.js";
import { Mirror } from "../../files/mirror.js";
import { copyIfPresent, filesMatching, remove, writeWhole } from "../../files/tool-files.js";
import type { FileTree } from "../../files/tree.js";
import { type CompileCommand, DATABASE, moved, readCommands } from "./commands.js";
import { presetsOf } from "./presets.js";
import type { CProject } from "./projects.js";

const TIMEOUT_MS = 300_000;
const MAX_QUOTED_CHARACTERS = 600;

export interface Configuring {
  /** As the user has it. */
  project: CProject;
  /** The state to configure, and the project's folder in it. */
  tree: FileTree;
  source: string;
  /** A build folder that no other state uses. */
  output: string;
  env: Record<string, string>;
}

/** The commands, from a temporary copy of the tree. Undefined if the tool is not installed. */
export async function configure(job: Configuring): Promise<CompileCommand[] | undefined> {
  const { project, tree, output } = job;
  remove(output);
  const copy = new Mirror(tree, () => false);
  try {
    const source = copy.inCopy(job.source);
    const args = project.tool === "cmake" ? cmakeArguments(job, source) : mesonArguments(job, source);
    const options = { cwd: source, env: job.env, extendEnv: false, stdin: "ignore", timeout: TIMEOUT_MS } as const;
    const run = await execa(project.tool, args, { ...options, all: true, reject: false });
    if (run.code === "ENOENT") return undefined;
    if (run.timedOut) throw new ServerError("timeout", `got no compile commands: ${project.tool} did not finish`);
    if (run.failed) throw refusal(project, copy.inSource(run.all));
    const database = path.join(output, DATABASE);
    const commands = (exists(database) ? readCommands(database) : []).map((one) => moved(one, copy.root, tree.root));
    // A precompiled header names the others by absolute paths.
    for (const file of filesMatching(output, "**/cmake_pch.*")) writeWhole(file, copy.inSource(readOrEmpty(file)));
    return commands.map((command) => withBuiltHeaders(command, job));
  } finally {
    await copy.close();
  }
}

function refusal({ tool }: CProject, output: string): ServerError {
  const start = Math.max(0, output.search(/^.*(CMake Error|ERROR:)/m));
  const words = oneLine(output.slice(start).replace(/^(-- |A full log).*/gm, "")).slice(0, MAX_QUOTED_CHARACTERS);
  const remedy = `Correct the build, or run ${tool} yourself with the options that it needs.`;
  return new ServerError("build_failed", `has no compile commands, since ${tool} fails: ${words}`, remedy);
}

/** With the user's own options, and the dependencies that their build has fetched. It fetches nothing itself. */
function cmakeArguments({ project, output }: Configuring, source: string): string[] {
  const { buildFolder } = project;
  const cache = buildFolder ? readOrEmpty(path.join(buildFolder, "CMakeCache.txt")) : "";
  const placeBound =
    /^(CMAKE_(CACHEFILE_DIR|HOME_DIRECTORY|PLATFORM_INFO_INITIALIZED)|FETCHCONTENT_BASE_DIR):|:STATIC=/;
  const entries = cache.split("\n").filter((line) => /^[^/#\s]/.test(line) && !placeBound.test(line));
  if (cache) writeWhole(path.join(output, "CMakeCache.txt"), `${entries.join("\n")}\n`);
  const presets = presetsOf(project.source);
  const preset = presets.find((one) => one.buildFolder === buildFolder) ?? (cache ? undefined : presets[0]);
  return [
    ...(preset ? [`--preset=${preset.name}`] : []),
    ...["-S", source, "-B", output],
    ...["EXPORT_COMPILE_COMMANDS=ON", "UNITY_BUILD=OFF", "CXX_SCAN_FOR_MODULES=OFF"].map((one) => `-DCMAKE_${one}`),
    "-DFETCHCONTENT_FULLY_DISCONNECTED=ON",
    ...(buildFolder ? fetchedSources(path.join(buildFolder, "_deps")) : []),
  ];
}

function fetchedSources(folder: string): string[] {
  const names = entriesOf(folder).flatMap(({ name }) => /^(.*)-src$/.exec(name)?.[1] ?? []);
  return names.map((name) => `-DFETCHCONTENT_SOURCE_DIR_${name.toUpperCase()}=${path.join(folder, `${name}-src`)}`);
}

/** Meson keeps the options of the user's own `meson setup` in a file, and reads that again. */
function mesonArguments({ project: { buildFolder }, output }: Configuring, source: string): string[] {
  const options = path.join("meson-private", "cmd_line.txt");
  if (buildFolder) copyIfPresent(path.join(buildFolder, options), path.join(output, options));
  return ["setup", "--wrap-mode=nodownload", output, source];
}

/** Headers that are generated while building, and not while configuring, exist only in the user's build folder. */
function withBuiltHeaders(command: CompileCommand, { project: { buildFolder }, output }: Configuring): CompileCommand {
  if (!buildFolder) return command;
  const folders = command.arguments.flatMap((word) => /^-I(.+)/.exec(word)?.[1] ?? []);
  const inOutput = folders.map((folder) => path.relative(output, path.resolve(command.directory, folder)));
  const built = inOutput.filter((folder) => !folder.startsWith("..")).map((one) => `-I${path.join(buildFolder, one)}`);
  return { ...command, arguments: [...command.arguments, ...built] };
}
