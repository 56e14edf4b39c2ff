// Layouts in which a server, asked plainly, calls a part of the answer the whole.
import { describe, expect, test } from "vitest";
import { start } from "../../support.js";

const compilerOptions = { strict: true, types: [], lib: ["es5"], module: "preserve" };

describe.each(["typescript-language-server", "tsc"])("%s", (server) => {
  test("searches reach referenced projects, and files that no project includes", async () => {
    const { box, ask } = await start(
      {
        "tsconfig.json": { files: [], references: [{ path: "tsconfig.app.json" }, { path: "tsconfig.node.json" }] },
        "tsconfig.app.json": { compilerOptions, include: ["src"] },
        "tsconfig.node.json": { compilerOptions, include: ["scripts"] },
        "src/a.ts": "export function /*^total*/total() {}\nexport interface /*^shape*/Shape { size: number }\n",
        "scripts/seed.ts":
          'import { type Shape, total } from "../src/a";\nfunction seed() { total(); }\nclass Dot implements Shape { size = 0 }\n',
        "test/a.test.ts": 'import { total } from "../src/a";\ntotal();\n',
      },
      server,
    );
    expect(await ask("incoming_calls", box.marks.total)).toEqual(["scripts/seed.ts:2", "test/a.test.ts:2"]);
    expect(await ask("implementation", box.marks.shape)).toEqual(["scripts/seed.ts:3"]);
    expect((await ask("rename", { ...box.marks.total, newName: "sum" })).sort()).toEqual([
      "scripts/seed.ts:1",
      "src/a.ts:1",
      "test/a.test.ts:1",
    ]);
  });

  test("searches go through CommonJS exports", async () => {
    const { ask } = await start(
      {
        "math.js": "function add() {}\nmodule.exports = {\n  add,\n};\n",
        "text.js": "exports.trim = function trim() {};\n",
        "app.js": 'const { add } = require("./math");\nvar trim = require("./text").trim;\nadd();\ntrim();\n',
      },
      server,
    );
    expect(await ask("references", { symbol: "add" })).toEqual(["app.js:1", "app.js:3", "math.js:1", "math.js:3"]);
    expect(await ask("incoming_calls", { path: "text.js", symbol: "trim" })).toEqual(["app.js:4"]);
  });

  test("check follows a base configuration of any name, and reports a fault in a configuration", async () => {
    const config = { extends: "./config/base.json", compilerOptions: { lib: ["es5"] } };
    const { box, ask } = await start(
      {
        "tsconfig.json": config,
        "config/base.json": { compilerOptions: { strict: false } },
        "a.ts": "export function same(value) {}\n",
      },
      server,
    );
    box.write({ "config/base.json": { compilerOptions: { strict: true } } });
    expect(await ask("check")).toEqual(["a.ts:1"]);
    box.commit();
    box.replace("tsconfig.json", '"lib"', '"strickt": true, "lib"');
    expect(await ask("check")).toEqual(["tsconfig.json:4"]);
    box.write({ "tsconfig.json": { ...config, compilerOptions: { lib: ["es5"], types: ["absent"] } } });
    expect(await ask("check")).toEqual([expect.stringContaining("tsconfig.json")]);
  });
});
