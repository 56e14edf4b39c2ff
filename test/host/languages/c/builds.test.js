import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { writeCompileCommands } from "../../../fixtures/servers.js";
import { isMissing, places, sandbox } from "../../../support/index.js";

const INCLUDES = "target_include_directories(shop PRIVATE include)\n";
const SHOP = {
  ".gitignore": "out\nbuild\ncompile_commands.json\n",
  "CMakeLists.txt": `cmake_minimum_required(VERSION 3.21)\nproject(shop C)\nadd_executable(shop main.c extra.c)\n${INCLUDES}`,
  "include/money.h": "int total(int n);\n",
  "main.c": '#include "money.h"\nint main(void) { return total(0); }\n',
  "extra.c": "int extra;\n",
};
const EXPORT = "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON";

function run(box, program, ...args) {
  execFileSync(program, args, { cwd: box.root, env: box.env, stdio: "pipe" });
}

async function errorsOf(host, action = "check", options = {}) {
  const result = await host.run({ action, severity: "error" }, options);
  return result.status === "complete" ? places(result) : result.gaps.map(({ kind }) => kind);
}

describe.skipIf(isMissing("clangd", "cmake"))("a CMake project", () => {
  test("that was never configured gets its own flags, and stays as it was", async () => {
    const writes = 'file(WRITE "${CMAKE_SOURCE_DIR}/written.h" "")\n';
    const box = sandbox({ ...SHOP, "CMakeLists.txt": SHOP["CMakeLists.txt"] + writes });
    const host = await box.host();
    expect(await errorsOf(host, "diagnostics")).toEqual([]);
    expect(places(await host.run({ action: "references", path: "include/money.h", symbol: "total" }))).toContain(
      "main.c:2",
    );
    expect(box.git("status", "--short", "--ignored")).toBe("");
  });

  test.each([
    ["regenerated", (box) => run(box, "cmake", "out/build/debug")],
    ["stale", () => {}],
  ])("loses an include folder, with its commands %s", async (_state, after) => {
    const box = sandbox(SHOP);
    run(box, "cmake", "-B", "out/build/debug", EXPORT);
    box.replace("CMakeLists.txt", INCLUDES, "");
    after(box);
    expect(await errorsOf(await box.host())).toContain("main.c:1");
  });

  test("keeps the options of the user's own build folder, and follows that folder", async () => {
    const box = sandbox({ ...SHOP, "extra.c": "int extra = LIMIT;\n" });
    run(box, "cmake", "-B", "build", EXPORT, "-DCMAKE_C_FLAGS=-DLIMIT=1");
    symlinkSync("build/compile_commands.json", box.path("compile_commands.json"));
    box.replace("CMakeLists.txt", "project", "# A comment.\nproject");
    const host = await box.host();
    expect(await errorsOf(host, "diagnostics")).toEqual([]);
    run(box, "cmake", "-B", "build", "-DCMAKE_C_FLAGS=");
    expect(await errorsOf(host, "diagnostics")).toEqual(["extra.c:1"]);
  });

  test("is broken by the loss of a file that it lists, in CMake's words", async () => {
    const box = sandbox(SHOP);
    run(box, "cmake", "-B", "build", EXPORT);
    box.write({ "extra.c": null });
    const { items } = await (await box.host()).run({ action: "check" });
    expect(items).toMatchObject([{ path: "CMakeLists.txt", message: expect.stringMatching(/Cannot find.*extra\.c/) }]);
  });

  test("is not configured for an agent until it is trusted", async () => {
    const box = sandbox(SHOP);
    run(box, "cmake", "-B", "build", EXPORT);
    const host = await box.host();
    expect(await errorsOf(host, "diagnostics", { unattended: true })).toEqual([]);
    box.replace("CMakeLists.txt", INCLUDES, "");
    expect(await errorsOf(host, "check", { unattended: true })).toEqual(["not_trusted"]);
    // The baseline has the commands that were seen before.
    run(box, "cmake", "build");
    expect(await errorsOf(host, "check", { unattended: true })).toContain("main.c:1");
  });
});

test.skipIf(isMissing("clangd", "meson", "ninja"))("a Meson project loses an include folder", async () => {
  const includes = ", include_directories: 'include'";
  const meson = `project('shop', 'c')\nexecutable('shop', 'main.c'${includes})\n`;
  const box = sandbox({ ...SHOP, "CMakeLists.txt": null, "meson.build": meson });
  run(box, "meson", "setup", "out");
  box.replace("meson.build", includes, "");
  expect(await errorsOf(await box.host())).toContain("main.c:1");
});

describe.skipIf(isMissing("clangd"))("a C project", () => {
  const LIST = {
    ".gitignore": "compile_commands.json\n",
    Makefile: "list.o: list.c\n",
    "list.h": "struct node { struct node *next; };\n",
    "list.c": '#include "list.h"\nstruct node head;\n',
  };

  test("with no compile commands has its headers read as C, even one that nothing includes", async () => {
    const box = sandbox(LIST);
    box.write({ "apart.h": "void insert(int *this, int *new);\n" });
    expect(await errorsOf(await box.host())).toEqual([]);
  });

  test("has a file checked under each of its commands", async () => {
    const box = sandbox({ "a.c": "int one;\n#ifdef TWO\nint two = 2;\n#endif\n" });
    const entry = (flag) => ({ directory: box.root, file: "a.c", arguments: ["cc", flag, "-c", "a.c"] });
    box.write({ "compile_commands.json": [entry("-DONE"), entry("-DTWO")] });
    box.commit();
    box.replace("a.c", "= 2", "= absent");
    const host = await box.host();
    expect(await errorsOf(host)).toEqual(["a.c:3"]);
    expect((await host.run({ action: "references", path: "a.c", symbol: "one" })).status).toBe("partial");
  });

  test("is not called clean by commands that are older than its Makefile", async () => {
    const box = sandbox(LIST);
    writeCompileCommands(box, ["list.c"]);
    const host = await box.host();
    expect(await errorsOf(host, "diagnostics")).toEqual([]);
    box.write({ Makefile: "CFLAGS = -Dhead=1\nlist.o: list.c\n" });
    expect(await errorsOf(host)).toEqual(["not_in_build"]);
  });

  test("has a header that is not whole by itself read as its includer reads it, and each error listed once", async () => {
    const includer = '#include <stddef.h>\n#include "sizes.h"\n';
    const box = sandbox({ "sizes.h": "size_t one(void);\n", "a.c": includer, "b.c": includer });
    writeCompileCommands(box, ["a.c", "b.c"]);
    box.commit();
    const host = await box.host();
    box.write({ "sizes.h": "size_t one(void);\nsize_t two(void);\n" });
    expect(await errorsOf(host)).toEqual([]);
    box.write({ "sizes.h": "size_t one(void);\nabsent_t two(void);\n" });
    expect(await errorsOf(host)).toEqual(["sizes.h:2"]);
  });
});
