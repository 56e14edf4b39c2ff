import { describe, expect, test } from "vitest";
import { writeCompileCommands } from "../../../fixtures/servers.js";
import { isMissing, sandbox } from "../../../support/index.js";

describe.skipIf(isMissing("clangd"))("clangd", () => {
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
