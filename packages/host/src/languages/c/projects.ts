// Finds the C and C++ projects under a root, and the compile commands that their builds have left.

import path from "node:path";
import { foldersUpTo, isUnder, realPath } from "@lsphost/base";
import { exists, readOrEmpty } from "../../files/disk.js";
import { filesMatching, modifiedAt } from "../../files/tool-files.js";
import { DATABASE } from "./commands.js";
import { presetsOf } from "./presets.js";

/** "make" stands for every tool that lsphost cannot run to learn its commands. */
export type Tool = "cmake" | "meson" | "make";

export interface CProject {
  /** The folder of its top build file. */
  source: string;
  tool: Tool;
  /** Its compile_commands.json, if it has one. */
  database?: string;
  /** Where the user configured it, if anywhere. */
  buildFolder?: string;
}

export const TOP_FILES = { cmake: "CMakeLists.txt", meson: "meson.build", make: "Makefile" } as const;
const TEMPLATE = String.raw`.*\.(h|hpp|c|cpp)\.(in|cmakein|meson)`;
const BUILD_FILES: Record<Tool, RegExp> = {
  cmake: new RegExp(String.raw`^(CMakeLists\.txt|CMake(User)?Presets\.json|.*\.cmake|${TEMPLATE})$`),
  meson: new RegExp(String.raw`^(meson\.build|meson\.options|meson_options\.txt|${TEMPLATE})$`),
  make: /^((GNU)?[Mm]akefile|Makefile\.am|configure\.ac|.*\.mk)$/,
};
/** Deep enough for out/build/debug, and Conan's build/Release. */
const BUILD_FOLDER_DEPTH = 4;

/** `named` lists the root's files of a name. `chosen` is a folder that the user has named for the database. */
export function findProjects(root: string, named: (name: string) => readonly string[], chosen?: string): CProject[] {
  const tops = outermost([TOP_FILES.cmake, TOP_FILES.meson].flatMap(named).map(path.dirname));
  const projects = new Map<string, CProject>();
  for (const folder of buildFoldersOf(root, tops, named, chosen)) {
    const project = projectBuiltIn(folder, root);
    const known = projects.get(project.source);
    if (isUnder(root, project.source) || isUnder(project.source, root))
      projects.set(project.source, known && (known.database || !project.database) ? known : project);
  }
  if (projects.size > 0) return [...projects.values()];
  // A Makefile at the top may only use CMake for a library that it brings along.
  const isMade = !tops.includes(root) && exists(path.join(root, TOP_FILES.make));
  return (isMade || tops.length === 0 ? [root] : tops).map((source) => ({ source, tool: toolIn(source) ?? "make" }));
}

/** Those of `files` that the project's commands are made from. What the tool itself writes is not among them. */
export function buildFilesAmong(files: readonly string[], { source, tool, buildFolder }: CProject): string[] {
  const isWritten = (file: string): boolean =>
    /[\\/](CMakeFiles[\\/]|(cmake_install|CTestTestfile)\.cmake$)/.test(file) ||
    (buildFolder !== undefined && buildFolder !== source && isUnder(buildFolder, file));
  return files.filter(
    (file) => BUILD_FILES[tool].test(path.basename(file)) && isUnder(source, file) && !isWritten(file),
  );
}

/** When the tool last ran. It leaves a database that has not changed as it is. */
export function generatedAt({ database, buildFolder }: CProject): number {
  const marks = buildFolder ? ["CMakeFiles/cmake.check_cache", "meson-private/coredata.dat"] : [];
  const files = [database ?? "", ...marks.map((mark) => path.join(buildFolder ?? "", mark))];
  // CMake touches its mark even when it fails, but then it writes no build file after it.
  const hasFailed = (file: string): boolean =>
    file.endsWith("check_cache") &&
    ["Makefile", "build.ninja"].every((name) => modifiedAt(path.join(buildFolder ?? "", name)) < modifiedAt(file));
  return Math.max(...files.filter((file) => !hasFailed(file)).map(modifiedAt));
}

/** Best first: what the user chose, what clangd itself would take, then the latest. */
function buildFoldersOf(
  root: string,
  tops: string[],
  named: (name: string) => readonly string[],
  chosen?: string,
): string[] {
  const hasDatabase = (folder: string): boolean => exists(path.join(folder, DATABASE));
  if (chosen && hasDatabase(chosen)) return [chosen];
  const usual = (folder: string): string[] => [folder, path.join(folder, "build")].filter(hasDatabase);
  // Most projects need no search.
  if (usual(root).length > 0 && tops.every((top) => top === root)) return usual(root).slice(0, 1);
  const ofPresets = tops.flatMap(presetsOf).flatMap(({ buildFolder }) => buildFolder ?? []);
  const marks = (folder: string): string[] => [DATABASE, "CMakeCache.txt"].map((name) => path.join(folder, name));
  const found = [...named(DATABASE), ...[...new Set([root, ...tops])].flatMap(marksBelow), ...ofPresets.flatMap(marks)];
  const latestFirst = found.filter(exists).sort((one, other) => modifiedAt(other) - modifiedAt(one));
  // What lies inside a build folder is the build of a dependency.
  const below = outermost(latestFirst.map(path.dirname).filter((folder) => folder !== root));
  if (usual(root).length + below.length > 0) return [...new Set([...usual(root), ...below])];
  return foldersUpTo(path.parse(root).root, root).flatMap(usual).slice(0, 1);
}

/** Build folders are ignored by git, so the workspace's own listing lacks them. Other work trees have their own. */
function marksBelow(folder: string): string[] {
  const ignore = ["**/{.git,.cache,node_modules,_deps,CMakeFiles}/**"];
  const found = filesMatching(folder, `**/{${DATABASE},CMakeCache.txt}`, { deep: BUILD_FOLDER_DEPTH, ignore });
  const isInOtherTree = (file: string): boolean =>
    foldersUpTo(folder, path.dirname(file)).some((above) => above !== folder && exists(path.join(above, ".git")));
  return found.filter((file) => !isInOtherTree(file));
}

function projectBuiltIn(folder: string, root: string): CProject {
  const database = exists(path.join(folder, DATABASE)) ? path.join(folder, DATABASE) : undefined;
  // The one at the top is often a link to the one in the build folder.
  const buildFolder = database ? path.dirname(realPath(database)) : folder;
  const home = /^CMAKE_HOME_DIRECTORY:INTERNAL=(.*?)\r?$/m.exec(readOrEmpty(path.join(buildFolder, "CMakeCache.txt")));
  if (home?.[1]) return { source: realPath(path.resolve(home[1])), tool: "cmake", database, buildFolder };
  const above = isUnder(root, folder) ? foldersUpTo(root, folder) : [root];
  const source = above.find(toolIn) ?? root;
  if (exists(path.join(buildFolder, "meson-info"))) return { source, tool: "meson", database, buildFolder };
  // Tools that watch make at work leave the database beside the Makefile.
  const isMade = folder === source && exists(path.join(source, TOP_FILES.make));
  return { source, tool: (isMade ? undefined : toolIn(source)) ?? "make", database };
}

function toolIn(folder: string): Tool | undefined {
  return (["cmake", "meson"] as const).find((tool) => exists(path.join(folder, TOP_FILES[tool])));
}

function outermost(folders: string[]): string[] {
  const all = new Set(folders);
  const isNested = (folder: string): boolean =>
    foldersUpTo(path.parse(folder).root, folder).some((above) => above !== folder && all.has(above));
  return [...all].filter((folder) => !isNested(folder));
}
