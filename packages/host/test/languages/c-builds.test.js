import { utimesSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { buildsOf } from "../../src/languages/c/builds.js";
import { flagsOf, moved, readCommands } from "../../src/languages/c/commands.js";
import { findProjects } from "../../src/languages/c/projects.js";
import { scratchFiles } from "../support.js";

const namedIn = (files) => (name) => files.tree.files().filter((file) => path.basename(file) === name);
const PRESETS = JSON.stringify({
  configurePresets: [
    { name: "base", hidden: true, binaryDir: "${sourceDir}/a/very/deep/folder/${presetName}" },
    { name: "debug", inherits: ["base"] },
  ],
});

test.each([
  ["the latest of several", { "CMakeLists.txt": "" }, ["out/build/debug", "out/build/release"], ["out/build/release"]],
  ["the one that clangd would take", { "CMakeLists.txt": "" }, ["build", "cmake-build-debug"], ["build"]],
  [
    "a preset's",
    { "CMakeLists.txt": "", "CMakePresets.json": PRESETS },
    ["a/very/deep/folder/debug"],
    ["a/very/deep/folder/debug"],
  ],
  [
    "one for each project",
    { "one/meson.build": "", "two/CMakeLists.txt": "" },
    ["one/out", "two/out"],
    ["one/out", "two/out"],
  ],
  ["not a dependency's", { "CMakeLists.txt": "" }, ["out", "out/zlib"], ["out"]],
  ["not another work tree's", { "CMakeLists.txt": "", "other/.git": "" }, ["out", "other/out"], ["out"]],
])("the compile commands are %s", (_name, sources, oldestFirst, expected) => {
  const databases = oldestFirst.map((folder) => `${folder}/compile_commands.json`);
  const texts = Object.fromEntries(databases.map((file) => [file, "[]"]));
  const { files, at } = scratchFiles({ ".gitignore": "compile_commands.json\n", ...sources, ...texts });
  for (const [index, file] of databases.entries()) utimesSync(at(file), 1000 + index, 1000 + index);
  const found = findProjects(files.root, namedIn(files)).map(({ database }) => files.display(path.dirname(database)));
  expect(found.sort()).toEqual(expected);
});

test("commands with the same flags are one build, and the files that they leave out are loose", () => {
  const entry = (name, flag) => ({
    directory: ".",
    file: `${name}.c`,
    command: `cc ${flag} -o ${name}.o -c ${name}.c`,
  });
  const database = `\uFEFF${JSON.stringify([entry("a", '-D"A B"'), entry("b", "'-DA B'"), entry("c", "-DC")])}`;
  const { files, at } = scratchFiles({ "compile_commands.json": database });
  const [a, b, c] = readCommands(at("compile_commands.json")).map(flagsOf);
  expect([a === b, a === c]).toEqual([true, false]);
  expect(buildsOf(["a.c", "a.h", "d.c"].map(at), namedIn(files), files.root).loose).toEqual([at("d.c")]);
});

test("a command moves with its project, and not with a neighbour of a longer name", () => {
  const command = { directory: "/p/app", file: "/p/app/a.c", arguments: ["-I/p/app", "-I/p/app-build", "/p/app/a.c"] };
  const there = { directory: "/copy", file: "/copy/a.c", arguments: ["-I/copy", "-I/p/app-build", "/copy/a.c"] };
  expect(moved(command, "/p/app", "/copy")).toEqual(there);
});
