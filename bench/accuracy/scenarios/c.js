import { readdirSync } from "node:fs";
import { writeCompileCommands } from "../../../test/fixtures/servers.js";
import { append, harmlessEdits, link, MANY, move } from "./steps.js";

const size = (parameters) => `int size(${parameters});\n`;
const user = (header, calls = 1) => `#include "${header}"\nvoid use(void) {\n${"  size();\n".repeat(calls)}}\n`;

/** Writes a build file with these flags, and the compile commands that configuring it would give. */
function configure(box, ...flags) {
  const sources = readdirSync(box.root).filter((file) => file.endsWith(".c"));
  const lines = ["project(lua C)", "file(GLOB sources *.c)", `add_compile_options(${flags.join(" ")})`];
  box.write({ "CMakeLists.txt": `${lines.join("\n")}\nadd_library(lua \${sources})\n` });
  writeCompileCommands(box, sources, flags);
}

function addUser(box, files, ...flags) {
  box.write(files);
  configure(box, ...flags);
}

function addLinkedFolder(box) {
  addUser(box, { "one/size.h": size("void"), "two/size.h": size("int"), "user.c": user("linked/size.h") });
  link(box, "linked", "one");
}

/** Installs a version of a library, as a package manager would. */
function install(box, version, parameters) {
  box.write({ "conanfile.txt": `[requires]\nsizes/${version}\n`, "installed/size.h": size(parameters) });
}

function addDependency(box) {
  append(box, ".gitignore", "installed\n");
  install(box, "1.0", "void");
  addUser(box, { "user.c": user("size.h") }, "-Iinstalled");
}

export const C_SCENARIOS = {
  build: {
    "an include folder leaves the build": {
      given: (box) => addUser(box, { "include/size.h": size("void"), "user.c": user("size.h") }, "-Iinclude"),
      edit: (box) => configure(box),
    },
    "a definition leaves the build": {
      given: (box) => addUser(box, { "user.c": "int limit = LIMIT;\n" }, "-DLIMIT=1"),
      edit: (box) => configure(box),
    },
  },
  link: {
    "a header behind a link changes": {
      given: addLinkedFolder,
      edit: (box) => box.write({ "one/size.h": size("int") }),
    },
    "a link is pointed elsewhere": { given: addLinkedFolder, edit: (box) => link(box, "linked", "two") },
  },
  move: {
    "a used header moves into a folder": { edit: (box) => move(box, "lundump.h", "dump/lundump.h") },
    "a file with an old error is renamed": {
      given: (box) => append(box, "lzio.c", "int old = missing_name;\n"),
      edit(box) {
        move(box, "lzio.c", "lstream.c");
        box.write({ "compile_commands.json": box.read("compile_commands.json").replaceAll("lzio.c", "lstream.c") });
      },
      moved: { "lzio.c": "lstream.c" },
      breaks: false,
    },
  },
  data: {
    "an included table is deleted": {
      given: (box) => addUser(box, { "sizes.tbl": "1, 2\n", "user.c": 'int sizes[] = {\n#include "sizes.tbl"\n};\n' }),
      edit: (box) => box.write({ "sizes.tbl": null }),
    },
  },
  dependency: {
    "a library is removed": {
      given: addDependency,
      edit: (box) => box.write({ "conanfile.txt": "[requires]\n", installed: null }),
    },
    "a library is upgraded": { given: addDependency, edit: (box) => install(box, "2.0", "int") },
  },
  wide: {
    "a function with hundreds of callers gains a parameter": {
      given(box) {
        // The first has more errors than clang lists by default.
        const users = MANY.map((index) => [`user${index}.c`, user("size.h", index === 0 ? 50 : 1)]);
        addUser(box, { "size.h": size("void"), ...Object.fromEntries(users) });
      },
      edit: (box) => box.write({ "size.h": size("int") }),
    },
  },
  harmless: harmlessEdits("lzio.h", "/* A comment. */"),
};
