// Layouts with several builds. What is expected is what `tsc -p` reports for each configuration, in order of dependency.
import { mkdirSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { start } from "../../support.js";

const OPTIONS = { strict: true, types: [], lib: ["es5"], module: "nodenext" };
const config = (options = {}, rest = { include: ["src"] }) => ({
  compilerOptions: { ...OPTIONS, ...options },
  ...rest,
});

function link(box, ...names) {
  mkdirSync(box.path("node_modules/@shop"), { recursive: true });
  for (const name of names) symlinkSync(`../../packages/${name}`, box.path(`node_modules/@shop/${name}`));
}

describe.each(["typescript-language-server", "tsc"])("%s", (server) => {
  test("packages that import each other's output are read from their sources", async () => {
    const emitting = { declaration: true, rootDir: "src", outDir: "dist" };
    const { box, ask } = await start(
      {
        ".gitignore": "node_modules\ndist\n",
        "package.json": { workspaces: ["packages/*"] },
        // Built by tsc, and stale. It has an alias of its own.
        "packages/core/package.json": {
          name: "@shop/core",
          exports: { ".": { types: "./dist/index.d.ts", default: "./dist/index.js" }, "./*": "./dist/*.js" },
        },
        "packages/core/tsconfig.json": config({ ...emitting, paths: { "~/*": ["./src/*"] } }),
        "packages/core/src/index.ts": 'export { twice } from "~/maths";\n',
        "packages/core/src/maths.ts": "export function twice(n: number) {\n  return n * 2;\n}\n",
        "packages/core/dist/index.d.ts": "export declare function old(): void;\n",
        // Built by a bundler, and not yet.
        "packages/ui/package.json": { name: "@shop/ui", main: "dist/ui.cjs", types: "dist/ui.d.ts" },
        "packages/ui/tsconfig.json": config({ noEmit: true }),
        "packages/ui/src/index.ts": 'import { twice } from "@shop/core/maths";\nexport const width = twice(1);\n',
        "packages/app/package.json": { name: "@shop/app" },
        "packages/app/tsconfig.json": `// Saved by hand.\n${JSON.stringify(config(emitting)).slice(0, -1)}, // }\n}\n`,
        "packages/app/src/main.ts":
          'import { twice } from "@shop/core";\nimport { width } from "@shop/ui";\ntwice(2);\nwidth.toFixed();\n',
        "tool.ts": 'import { twice } from "@shop/core";\ntwice(3);\n',
      },
      server,
    );
    link(box, "core", "ui", "app");
    expect(await ask("diagnostics")).toEqual([]);
    box.replace("packages/core/src/maths.ts", "n * 2", "String(n)");
    expect(await ask("check")).toEqual(["packages/app/src/main.ts:4"]);
    box.git("checkout", "-q", ".");
    box.replace("packages/core/src/maths.ts", "n: number", "n: number, by: number");
    expect(await ask("check")).toEqual(["packages/app/src/main.ts:3", "packages/ui/src/index.ts:2", "tool.ts:2"]);
    box.git("checkout", "-q", ".");
    box.replace("packages/app/tsconfig.json", '"strict"', '"strickt": true, "strict"');
    expect(await ask("check")).toEqual(["packages/app/tsconfig.json:2"]);
    box.git("checkout", "-q", ".");

    await ask("rename", { path: "packages/app/src/main.ts", line: 3, column: 1, newName: "double" });
    expect(box.git("grep", "-l", "double").split("\n").filter(Boolean)).toHaveLength(5);
    expect(await ask("diagnostics")).toEqual([]);
  });

  test("a file is checked in each configuration that compiles it, and a finding is listed once", async () => {
    const { box, ask } = await start(
      {
        "tsconfig.base.json": config({}, {}),
        "tsconfig.json": { extends: "./tsconfig.base.json", include: ["src"] },
        "tsconfig.test.json": {
          extends: "./tsconfig.json",
          compilerOptions: { paths: { "@app/*": ["./src/*"] } },
          include: ["src", "test"],
        },
        "tsconfig.lib.json": { extends: "./tsconfig.json", compilerOptions: { noUnusedLocals: true } },
        "src/lib.ts": "export function twice(n: number): number {\n  return n * 2;\n}\n",
        "test/runner.d.ts": "declare function scenario(body: () => void): void;\n",
        "test/lib.test.ts": 'import { twice } from "@app/lib";\nscenario(() => twice(2));\n',
      },
      server,
    );
    expect(await ask("references", { path: "src/lib.ts", symbol: "twice" })).toContain("test/lib.test.ts:2");
    expect(await ask("diagnostics")).toEqual([]);
    box.write({
      "src/lib.ts": "/*\u2028é*/ export function twice(n: string): number {\n  const idle = 1;\n  return n;\n}\n",
      "test/more.test.ts": "scenario(() => {});\nexport {};\n",
    });
    expect(await ask("check")).toEqual(["src/lib.ts:2", "src/lib.ts:3", "test/lib.test.ts:2"]);
    box.replace("tsconfig.lib.json", '"extends"', '"files": [], "include": ["test/*.d.ts"], "extends"');
    expect(await ask("diagnostics", { path: "src/lib.ts", severity: "error" })).toEqual(["src/lib.ts:3"]);
  });

  test("project references need not be built, and a file that a build only imports is checked in it", async () => {
    const composite = { composite: true, rootDir: "src", outDir: "out" };
    const { box, ask } = await start(
      {
        "tsconfig.json": { files: [], references: [{ path: "core" }, { path: "app" }] },
        "core/tsconfig.json": config(composite),
        "core/src/port.ts": "export const port = 80;\n",
        "app/tsconfig.json": config(
          { noImplicitReturns: true },
          { include: ["src"], references: [{ path: "../core" }] },
        ),
        "app/src/main.ts": 'import { port } from "../../core/out/port";\nimport "../../shared/log";\nport.toFixed();\n',
        "shared/log.ts": "export {};\n",
      },
      server,
    );
    expect(await ask("diagnostics", { path: "app/src/main.ts" })).toEqual([]);
    box.write({
      "core/src/port.ts": 'export const port = "80";\nport.toFixed();\n',
      "shared/log.ts": "export function log(on: boolean) {\n  if (on) return 1;\n}\n",
    });
    expect(await ask("check")).toEqual(["app/src/main.ts:3", "core/src/port.ts:2", "shared/log.ts:1"]);
  });

  test("a script's errors do not depend on which other scripts were asked about", async () => {
    const { ask } = await start(
      {
        "tsconfig.json": config(),
        "src/lib.ts": "export {};\n",
        "scripts/a.ts": "export const first = runtimeName;\n",
        "scripts/z.ts": "declare global {\n  var runtimeName: string;\n}\nexport {};\n",
      },
      server,
    );
    expect(await ask("diagnostics", { path: "scripts/a.ts" })).toEqual([]);
  });

  test("a search covers more loose files than can be open", async () => {
    const users = Array.from({ length: 520 }, (_, n) => [`use${n}.js`, 'import { size } from "./lib.js";\n']);
    const { ask } = await start({ "lib.js": "export const size = 1;\n", ...Object.fromEntries(users) }, server);
    expect(await ask("references", { path: "lib.js", symbol: "size", limit: 1000 })).toHaveLength(521);
  });

  test.each([8, 9, 110])("a search among %i builds follows a symbol under its other names", async (count) => {
    const packages = Array.from({ length: count }, (_, n) => [
      [`p${n}/tsconfig.json`, config()],
      [`p${n}/src/a.ts`, `export const own${n} = 1;\n`],
    ]);
    const { ask } = await start(
      {
        ...Object.fromEntries(packages.flat()),
        "p0/src/shape.ts": "export default class Shape {}\nexport const size = 1;\nexport { size as bulk };\n",
        "p1/src/a.ts": 'import Form from "../../p0/src/shape";\nexport class Dot extends Form {}\n',
        "p2/src/a.ts": 'import { bulk } from "../../p0/src/shape";\n',
      },
      server,
    );
    expect(await ask("references", { path: "p0/src/shape.ts", symbol: "size" })).toContain("p2/src/a.ts:1");
    expect(await ask("references", { path: "p0/src/shape.ts", symbol: "Shape" })).toContain("p1/src/a.ts:2");
    expect(await ask("rename", { symbol: "own7", newName: "seventh" })).toEqual(["p7/src/a.ts:1"]);
  });

  test("a default export is used where import() loads its module whole", async () => {
    const { ask } = await start(
      {
        "tsconfig.json": config({ module: "preserve", lib: ["es2015"] }),
        "src/cart.ts": "export default function Cart() {}\nexport const size = 1;\n",
        "src/page.ts":
          'export const lazy = () => import("./cart");\nimport("./cart").then(({ size }) => size);\nimport("./page");\n',
      },
      server,
    );
    expect(await ask("references", { path: "src/cart.ts", symbol: "Cart" })).toEqual([
      "src/cart.ts:1",
      "src/page.ts:1",
    ]);
    expect(await ask("references", { path: "src/cart.ts", symbol: "size" })).not.toContain("src/page.ts:1");
  });
});

test("errors are found in more builds than tsserver is left to hold", async () => {
  const names = Array.from({ length: 36 }, (_, n) => `p${n + 10}`);
  const packages = names.flatMap((name) => [
    [`${name}/tsconfig.json`, config()],
    [`${name}/src/a.ts`, 'import { port } from "../../core/src/a";\nport.toFixed();\n'],
  ]);
  const files = { "core/tsconfig.json": config(), "core/src/a.ts": "export const port = 1;\n" };
  const { box, ask } = await start({ ...files, ...Object.fromEntries(packages) });
  box.replace("core/src/a.ts", "1", '"1"');
  expect(await ask("check", { limit: 100 })).toEqual(names.map((name) => `${name}/src/a.ts:2`));
});
