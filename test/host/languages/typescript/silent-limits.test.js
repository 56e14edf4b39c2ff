// Inputs on which the servers, left to themselves, say nothing or count differently.
import { describe, expect, test } from "vitest";
import { start } from "../../support.js";

const compilerOptions = { strict: true, types: [], lib: ["es5"], module: "preserve" };
const MIB = 1024 * 1024;

describe.each(["typescript-language-server", "tsc"])("%s", (server) => {
  test("U+2028 and U+2029 end no line", async () => {
    const lib = '/* a\u2029b */ export const text = "\u2028"; export function twice(n: number) {}\n';
    const use = '/* pasted\u2028text */\nimport { twice } from "./lib";\ntwice(2);\n';
    const { box, host, ask } = await start(
      { "tsconfig.json": { compilerOptions }, "lib.ts": lib, "use.ts": use },
      server,
    );
    const { items } = await host.run({ action: "definition", path: "use.ts", line: 3, column: 1 });
    expect(items).toMatchObject([{ path: "lib.ts", line: 1, column: lib.indexOf("twice") + 1 }]);
    expect(await ask("references", { path: "lib.ts", symbol: "twice" })).toEqual(["lib.ts:1", "use.ts:2", "use.ts:3"]);
    box.write({ "use.ts": `${use}twice("2");\n` });
    expect(await ask("check")).toEqual(["use.ts:4"]);
    box.write({ "use.ts": use });
    await ask("rename", { path: "use.ts", line: 3, column: 1, newName: "double" });
    expect([box.read("lib.ts"), box.read("use.ts")]).toEqual(
      [lib, use].map((text) => text.replaceAll("twice", "double")),
    );
  });

  test("an old error about a union stays old when the checker meets its members in another order", async () => {
    const { box, ask } = await start(
      {
        "tsconfig.json": { compilerOptions },
        "types.d.ts": "interface A { a: 1 }\ninterface B { b: 1 }\ntype Either = A | B;\n",
        "use.ts": "export function read(value: Either) {\n  value.absent;\n}\n",
      },
      server,
    );
    box.write({ "use.ts": `export let first: B;\n${box.read("use.ts")}` });
    expect(await ask("check")).toEqual([]);
  });

  test("a file that shadows an installed package breaks that package's importers", async () => {
    const { box, ask } = await start(
      {
        ".gitignore": "node_modules\n",
        "tsconfig.json": {
          compilerOptions: { ...compilerOptions, paths: { "*": ["./src/*"], logger: ["./src/log"] } },
        },
        "node_modules/config/index.d.ts": "export declare const port: number;\n",
        "node_modules/logger/index.d.ts": "export declare const level: number;\n",
        "src/server.ts": 'import { port } from "config";\n',
        "src/client.ts": 'import { level } from "logger";\n',
      },
      server,
    );
    box.write({ "src/config.ts": "export const theme = 1;\n", "src/log.ts": "export {};\n" });
    expect(await ask("check")).toEqual(["src/client.ts:1", "src/server.ts:1"]);
  });
});

test("tsserver reads a JavaScript file over 4 MiB, and a project with over 20 MiB of them", async () => {
  const padding = `/*${" ".repeat(7 * MIB)}*/\n`;
  const large = ["a", "b", "c"].map((name) => [`${name}.js`, `import { size } from "./lib";\nsize("a");\n${padding}`]);
  const { box, ask } = await start({
    "tsconfig.json": { compilerOptions: { ...compilerOptions, checkJs: true, allowJs: true, noEmit: true } },
    "lib.ts": "export function size(name: string) {}\n",
    ...Object.fromEntries(large),
  });
  box.replace("lib.ts", "string", "number");
  expect(await ask("check")).toEqual(["a.js:2", "b.js:2", "c.js:2"]);
});

test.each([["inside"], ["outside"]])(
  "a file that overflows tsserver's stack, %s the project, is a gap",
  async (folder) => {
    const { box, host, ask } = await start({
      "tsconfig.json": { compilerOptions, include: ["inside"] },
      "inside/lib.ts": "export const one = 1;\n",
    });
    await ask("diagnostics");
    const file = `${folder}/generated.ts`;
    box.write({
      [file]: `export const bad: number = "x";\nexport const data = ${"[".repeat(20000)}${"]".repeat(20000)};\n`,
    });
    for (const _round of [1, 2]) {
      const { gaps } = await host.run({ action: "check" });
      expect(gaps).toMatchObject([{ kind: "server_failed", paths: [file] }]);
    }
    box.write({ [file]: null, "inside/lib.ts": 'export const one: number = "1";\n' });
    expect(await ask("check")).toEqual(["inside/lib.ts:1"]);
  },
);
