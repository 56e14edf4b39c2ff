// Plain JavaScript has no compiler, so an import is wrong only if neither Node nor a bundler could load it.
import { describe, expect, test } from "vitest";
import { start } from "../../support.js";

const FILES = {
  "package.json": { type: "module", imports: { "#lib": "./lib.js" } },
  "lib.js": "export const one = 1, { two } = { two: 2 };\nexport default function main() {}\n",
  "barrel.js": 'export * from "./lib.js";\n',
  "named.js": 'import { one, two } from "./lib.js";\n',
  "default.js": 'import main from "./lib";\n',
  "through-barrel.js": 'import { two } from "./barrel.js";\nexport { one as first } from "./barrel.js";\n',
  "mapped.js": 'import { two } from "#lib";\n',
  "namespace.js": 'import * as lib from "./lib.js";\nlib.two();\n',
  "lazy.js": 'await import("./barrel.js");\n',
  "old/maths.cjs": "function add() {}\nmodule.exports = { add };\nmodule.exports.half = () => {};\n",
  "old/main.cjs": 'const { add, half } = require("./maths");\nrequire("./maths.cjs").add();\nrequire("./data");\n',
  "old/data.json": {},
};

describe.each(["typescript-language-server", "tsc"])("%s", (server) => {
  test("imports that no longer load are errors", async () => {
    const { box, ask } = await start(FILES, server);
    const after = async (files) => {
      box.git("checkout", "-q", ".");
      box.git("clean", "-fdq");
      box.write(files);
      return ask("check");
    };
    expect(await ask("diagnostics")).toEqual([]);
    expect(await after({ "lib.js": "export const one = 1;\n" })).toEqual([
      "default.js:1",
      "mapped.js:1",
      "named.js:1",
      "namespace.js:2",
      "through-barrel.js:1",
    ]);
    expect(await after({ "barrel.js": null, "moved.js": FILES["barrel.js"] })).toEqual([
      "lazy.js:1",
      "through-barrel.js:1",
      "through-barrel.js:2",
    ]);
    expect(await after({ "old/maths.cjs": "exports.half = () => {};\n" })).toEqual([
      "old/main.cjs:1",
      "old/main.cjs:2",
    ]);
    expect(await after({ "old/data.json": null })).toEqual(["old/main.cjs:3"]);
  });
});

test("what Node or a bundler can load is no error, and an alias of jsconfig.json is followed", async () => {
  const { box, ask } = await start({
    "jsconfig.json": { compilerOptions: { lib: ["es5"], module: "preserve", paths: { "@/*": ["./src/*"] } } },
    "src/Button.vue.txt": "",
    "src/open.js": "module.exports = Object.assign({}, { any: 1 });\n",
    "src/parts/index.js": 'export * from "some-package";\nexport const part = 1;\n',
    "src/lib.js": "export const one = 1;\n",
    "src/main.js": [
      'import fs, { readFile } from "node:fs";',
      'import path from "path";',
      'import { a } from "~alias/a";',
      'import { b } from "virtual:b";',
      'import logo from "./logo.svg";',
      'import raw from "./lib.js?raw";',
      'import Button from "./Button";',
      'import whole, { any } from "./open.js";',
      'import { part, fromPackage } from "./parts";',
      'import { one } from "@/lib";',
      'try { require("./optional"); } catch {}',
      '// import { gone } from "./gone.js";',
    ].join("\n"),
  });
  expect(await ask("diagnostics")).toEqual([]);
  box.write({ "src/lib.js": "export const two = 2;\n" });
  expect(await ask("check")).toEqual(["src/main.js:10"]);
});
