// What a change reaches, on real servers. The accuracy benchmark compares the same with compilers, on real projects.
import { symlinkSync } from "node:fs";
import { renderResult } from "lsphost";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { installTypeScript7 } from "../../../fixtures/servers.js";
import { places, Sandbox, sandbox } from "../../../support/index.js";

const OPTIONS = { strict: true, types: [], lib: ["es5"], module: "preserve" };
const FILES = {
  "tsconfig.json": { compilerOptions: OPTIONS },
  "lib.ts":
    "export function size(name: string): number {\n  return name.length;\n}\nexport function inferred() {\n  return 1;\n}\n",
  "direct.ts": 'import { size } from "./lib";\nsize("a");\n',
  "barrel.ts": 'export * from "./lib";\n',
  "through-barrel.ts": 'import { size } from "./barrel";\nsize("b");\n',
  "relay.ts": 'import { inferred } from "./lib";\nexport const relayed = inferred();\n',
  "through-type.ts": 'import { relayed } from "./relay";\nrelayed.toFixed();\n',
  "globals.d.ts": "declare const VERSION: number;\n",
  "uses-global.ts": "export const version: number = VERSION;\n",
  "old.ts":
    'import { size } from "./lib";\nexport const wrong: boolean = size("c").toFixed();\nexport function idle(unused: number) {}\n',
};

describe.each(["typescript-language-server", "tsc"])("%s", (server) => {
  let box;
  let host;
  async function check(request = {}) {
    const result = await host.run({ action: "check", ...request });
    expect(result.status, result.reason).toBe("complete");
    return result;
  }
  beforeAll(async () => {
    box = new Sandbox(FILES);
    if (server === "tsc") installTypeScript7(box);
    host = await box.host();
  });
  beforeEach(() => {
    box.git("reset", "-q", "--hard");
    box.git("clean", "-fdq");
  });
  afterAll(() => box.close());

  test("a signature breaks direct importers, and those behind a re-export", async () => {
    box.replace("lib.ts", "name: string", "name: string[]");
    const result = await check();
    expect(places(result)).toEqual(["direct.ts:2", "old.ts:2", "through-barrel.ts:2"]);
    expect(renderResult("check", result)).toMatch(
      /^3 new errors \(.*\)\.\nBroken in 3 other files:\ndirect\.ts:2:6: error: Argument/,
    );
  });

  test("a body changes an inferred type, two files away", async () => {
    box.replace("lib.ts", "return 1", 'return "1"');
    expect(places(await check())).toEqual(["through-type.ts:2"]);
  });

  test("a body that shows nothing to other files is checked alone", async () => {
    box.replace("lib.ts", "name.length", "name.width");
    expect(await check()).toMatchObject({ items: [{ path: "lib.ts", line: 2 }], checked: 1 });
  });

  test("a global reaches files that import nothing", async () => {
    box.replace("globals.d.ts", "number", "string");
    expect(places(await check())).toEqual(["uses-global.ts:1"]);
  });

  test("a deleted file", async () => {
    box.write({ "barrel.ts": null });
    expect(places(await check())).toEqual(["through-barrel.ts:1"]);
  });

  test("a renamed file keeps its old errors old, and breaks its importers", async () => {
    box.git("mv", "old.ts", "renamed.ts");
    box.git("mv", "relay.ts", "moved.ts");
    expect(places(await check())).toEqual(["through-type.ts:1"]);
  });

  test("a change to tsconfig.json", async () => {
    box.write({ "tsconfig.json": { compilerOptions: { ...OPTIONS, noUnusedParameters: true } } });
    expect(places(await check())).toEqual(["old.ts:3"]);
  });

  test("an old error stays old on an edited line, and a second copy is new", async () => {
    box.replace(
      "old.ts",
      'export const wrong: boolean = size("c")',
      '\n\nexport const stillWrong: boolean = size("d")',
    );
    expect(places(await check())).toEqual([]);
    box.write({ "old.ts": `${FILES["old.ts"]}export const again: boolean = size("c").toFixed();\n` });
    expect(places(await check())).toEqual(["old.ts:4"]);
  });

  test("texts are checked without being written, and no other caller sees them", async () => {
    const texts = { "lib.ts": FILES["lib.ts"].replace("function inferred", "function renamed") };
    const others = Array.from({ length: 20 }, async (_, turn) => {
      for (let wait = 0; wait < turn; wait++) await host.status();
      return places(await host.run({ action: "diagnostics", path: "relay.ts" }, { caller: "other" }));
    });
    expect(places(await check({ texts }))).toEqual(["relay.ts:1"]);
    expect((await Promise.all(others)).flat()).toEqual([]);
    expect(places(await check({ texts: { "fresh.ts": 'import { size } from "./lib";\nsize(1);\n' } }))).toEqual([
      "fresh.ts:2",
    ]);
    expect(box.git("status", "--porcelain")).toBe("");
  });
});

test("a change crosses the packages of a monorepo", async () => {
  const box = sandbox({
    ".gitignore": "node_modules\n",
    "package-lock.json": {},
    "packages/core/package.json": { name: "@acme/core", exports: "./src/index.ts" },
    "packages/core/tsconfig.json": { compilerOptions: OPTIONS },
    "packages/core/src/index.ts": "export const port = 80;\n",
    "packages/app/package.json": { name: "@acme/app" },
    "packages/app/tsconfig.json": { compilerOptions: OPTIONS },
    "packages/app/src/main.ts": 'import { port } from "@acme/core";\nport.toFixed();\n',
    "node_modules/@acme/.keep": "",
  });
  symlinkSync("../../packages/core", box.path("node_modules/@acme/core"));
  const host = await box.host();
  box.replace("packages/core/src/index.ts", "80", '"80"');
  expect(places(await host.run({ action: "check" }))).toEqual(["packages/app/src/main.ts:2"]);
  box.write({ "packages/core/src/index.ts": null });
  expect(places(await host.run({ action: "check" }))).toEqual(["packages/app/src/main.ts:1"]);
});
