import { describe, expect, test } from "vitest";
import { writeCompileCommands } from "../../../fixtures/servers.js";
import { isMissing, places, sandbox } from "../../../support/index.js";

describe.skipIf(isMissing("clangd"))("clangd", () => {
  const TWICE = "#pragma once\ntemplate <class T> T twice(T v) { return v + v; }\n";

  test("a template's body is checked for each of its uses, whichever of the two changed", async () => {
    const main = '/* # */ // #\n#include "twice.hpp"\nstruct Box {};\nint main() { return twice(2); }\n';
    const box = sandbox({ "twice.hpp": TWICE, "main.cpp": main });
    writeCompileCommands(box, ["main.cpp"]);
    box.commit();
    const host = await box.host();
    for (const edit of [
      ["twice.hpp", "v + v", "v.size()"],
      ["main.cpp", "return twice(2);", "twice(Box{});"],
    ]) {
      box.git("checkout", ".");
      box.replace(...edit);
      const result = await host.run({ action: "check", severity: "error" });
      expect([result.status, places(result)]).toEqual(["complete", ["main.cpp:4"]]);
    }
  });

  test("an error in the first directive has its own column", async () => {
    const box = sandbox({ "a.c": '#include "absent.h"\n' });
    const { items } = await (await box.host()).run({ action: "diagnostics", path: "a.c" });
    expect(items).toMatchObject([{ line: 1, column: 10, endColumn: 20 }]);
  });

  test("a target that it does not know is never clean, and doctor says why", async () => {
    const box = sandbox({ "main.c": "int x = 1;\n" });
    writeCompileCommands(box, ["main.c"], ["--target=tricore-none-elf"]);
    box.commit();
    box.write({ "main.c": "int x = undeclared;\n" });
    const host = await box.host();
    const { gaps } = await host.run({ action: "check" });
    expect(gaps).toMatchObject([{ kind: "build_failed", detail: expect.stringContaining("unknown target triple") }]);
    const health = (await host.doctor()).languages.find(({ language }) => language === "c");
    expect(health).toMatchObject({ ok: false, notes: [expect.stringContaining("tricore")] });
  });

  test("it goes on answering when files are changed faster than it parses them", async () => {
    const names = Array.from({ length: 12 }, (_, n) => `f${n}.c`);
    const everyFile = (value) =>
      Object.fromEntries(names.map((name) => [name, `#include <stddef.h>\nint x = ${value};\n`]));
    const box = sandbox(everyFile("0"));
    const host = await box.host();
    for (const value of ["a", "b", "c", "d", "e", "f"]) {
      box.write(everyFile(value));
      expect(await host.run({ action: "check" })).toMatchObject({ status: "complete", errors: names.length });
    }
  });
});
