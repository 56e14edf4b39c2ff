import { describe, expect, test } from "vitest";
import { writeCompileCommands } from "../../../fixtures/servers.js";
import { isMissing, places, sandbox } from "../../../support/index.js";

function project(files, listed = Object.keys(files).filter((file) => /\.c(pp)?$/.test(file))) {
  const box = sandbox({ ".gitignore": "compile_commands.json\n", ...files });
  writeCompileCommands(box, listed);
  return box;
}

describe.skipIf(isMissing("clangd"))("clangd", () => {
  test("passes its limits on uses, renamed files and errors, whichever manifest starts it", async () => {
    const user = (calls) => `#include "lib.h"\nstatic void run(void) {\n${"tick();\n".repeat(calls)}}\n`;
    const users = Array.from({ length: 52 }, (_, n) => [`use${n}.c`, user(n === 0 ? 1000 : 1)]);
    const box = project({ "lib.h": "void /*^tick*/tick(void);\n", ...Object.fromEntries(users) });
    const extensionToLanguage = { ".c": "c", ".h": "c" };
    box.plugin("theirs", { other: { command: "clangd", args: ["--limit-references", "5"], extensionToLanguage } });
    const host = await box.host();
    const uses = await host.run({ action: "references", ...box.marks.tick });
    expect([uses.status, uses.total ?? uses.items.length]).toEqual(["complete", 1052]);
    box.replace("lib.h", "void)", "int)");
    expect(await host.run({ action: "diagnostics", path: "use0.c" })).toMatchObject({ errors: 1000 });
    box.git("checkout", ".");
    expect(await host.run({ action: "rename", ...box.marks.tick, newName: "tock" })).toMatchObject({ errors: 0 });
    expect(box.git("grep", "-lw", "tock").trim().split("\n")).toHaveLength(53);
  });

  test("renames in files that the commands do not list, and in the macros that use the name", async () => {
    const macros = "#define FOUR twice(2)\n#define EIGHT(twice) \\\n  (FOUR * twice)\n#define UNUSED twice\n";
    const files = {
      "maths.h": `int /*^twice*/twice(int n);\n${macros}`,
      "main.c": '#include "maths.h"\nint main(void) { return EIGHT(2); }\n',
      "tool.c": '#include "maths.h"\nint six(void) { return twice(3); }\n',
      "other.c": "static int twice;\n",
    };
    const box = project(files, ["main.c"]);
    const result = await (await box.host()).run({ action: "rename", ...box.marks.twice, newName: "doubled" });
    expect(result).toMatchObject({ status: "complete", errors: 0 });
    expect(box.git("grep", "-nw", "doubled").match(/^\S+?:\d+/gm)).toEqual(["maths.h:1", "maths.h:2", "tool.c:2"]);
  });

  test("finds the callers of a function whose signature has changed, also after a restart", async () => {
    const caller = (name) => `#include "lib.hpp"\nint ${name}() { return twice(1); }\n`;
    const box = project({ "lib.hpp": "int /*^twice*/twice(int n);\n", "a.cpp": caller("a"), "b.cpp": caller("b") });
    const host = await box.host();
    const uses = async () => places(await host.run({ action: "references", ...box.marks.twice }));
    const all = ["a.cpp:2", "b.cpp:2", "lib.hpp:1"];
    expect(await uses()).toEqual(all);
    box.replace("lib.hpp", "int n", "long n");
    expect(await uses()).toEqual(all);
    await host.stop();
    expect(await uses()).toEqual(all);
  });
});
