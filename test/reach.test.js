// Layouts in which a server, asked plainly, calls a part of the answer the whole.
import { describe, expect, test } from "vitest";
import { go } from "./fixtures/projects.js";
import { installTypeScript7 } from "./fixtures/servers.js";
import { isMissing, places, sandbox } from "./support/index.js";

const compilerOptions = { strict: true, types: [], lib: ["es5"], module: "preserve" };

async function start(files, server) {
  const box = sandbox(files);
  if (server === "tsc") installTypeScript7(box);
  const host = await box.host();
  const ask = async (action, request) => {
    const result = await host.run({ action, ...request });
    expect(result.status, result.reason).toBe("complete");
    return places(result);
  };
  return { box, host, ask };
}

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

test("a use under another root makes a search partial and refuses a rename; a namesake there does not", async () => {
  const { box, host, ask } = await start({
    "lib/pyproject.toml": "",
    "lib/core.py": "def /*^shared*/shared(): ...\ndef /*^main*/main(): ...\n",
    "app/pyproject.toml": "",
    "app/user.py": "from core import shared\n",
    "app/tool.py": "def main(): ...\n",
  });
  expect(await host.run({ action: "references", ...box.marks.shared })).toMatchObject({
    status: "partial",
    reason: expect.stringContaining("app/user.py"),
  });
  await expect(host.run({ action: "rename", ...box.marks.shared, newName: "other" })).rejects.toThrow("app/user.py");
  expect(await ask("references", box.marks.main)).toEqual(["lib/core.py:2"]);
  await expect(host.run({ action: "rename", ...box.marks.main, newName: "a-b" })).rejects.toThrow("not an identifier");
  box.write({ "app/user.py": "from core import main\n" });
  expect((await host.run({ action: "references", ...box.marks.main })).reason).toContain("app/user.py");
  expect(await ask("references", box.marks.shared)).toEqual(["lib/core.py:1"]);
});

test("a component that imports a changed export is named", async () => {
  const { box, host } = await start({
    "a.ts": "export const /*^size*/size = 1;\n",
    "App.svelte": '<script>import { size } from "./a";</script>\n',
  });
  const namesIt = { status: "partial", reason: expect.stringContaining("App.svelte") };
  expect(await host.run({ action: "references", ...box.marks.size })).toMatchObject(namesIt);
  box.replace("a.ts", "size", "width");
  expect(await host.run({ action: "check" })).toMatchObject(namesIt);
});

test("check follows a tracked file that .gitignore matches, and sees regenerated code", async () => {
  const { box, ask } = await start({
    ".gitignore": "build/\ngen/\n",
    "build/tool.py": "value = 1\n",
    "gen/api.py": "old = 1\n",
    "a.py": "from gen.api import old\n",
  });
  box.git("add", "-f", "build/tool.py");
  box.commit();
  box.write({ "build/tool.py": "value = missing\n" });
  expect(await ask("check")).toEqual(["build/tool.py:1"]);
  expect(await ask("diagnostics", { path: "a.py" })).toEqual([]);
  box.write({ "gen/api.py": "new = 1\n" });
  expect(await ask("diagnostics", { path: "a.py" })).toEqual(["a.py:1"]);
});

test("check names a changed submodule, and refuses a revision with no common history", async () => {
  const { box, host } = await start({ ".gitmodules": "" });
  box.write({ "sub/a.py": "value = 1\n" });
  for (const args of [
    ["init", "-q"],
    ["add", "-A"],
    ["commit", "-qm", "First"],
  ])
    box.git("-C", "sub", ...args);
  box.commit();
  box.write({ "sub/a.py": "other = 1\n" });
  expect(await host.run({ action: "check" })).toMatchObject({
    status: "partial",
    reason: expect.stringMatching(/sub: .*submodule/),
  });
  const unrelated = box.git("commit-tree", "-m", "Apart", "HEAD^{tree}").trim();
  await expect(host.run({ action: "check", since: unrelated })).rejects.toThrow("git fetch --unshallow");
});

test.skipIf(isMissing("gopls", "go"))(
  "in Go, a file behind a build tag is no noise, and a broken go.mod is not clean",
  async () => {
    const { box, host, ask } = await start({
      ...go.files,
      "lib/extra.go": "//go:build extra\n\npackage lib\n\nvar _ = Total(1)\n",
    });
    expect((await host.run({ action: "diagnostics", path: "lib/extra.go" })).reason).toContain("GOFLAGS=-tags");
    expect((await host.run({ action: "references", ...box.marks.total })).reason).toContain("lib/extra.go");
    box.replace(...go.breaksBody);
    expect(await ask("check")).toEqual(["lib/lib.go:19"]);
    box.git("checkout", ".");
    box.write({ "go.mod": `${box.read("go.mod")}requir x\n` });
    expect(await ask("check")).toEqual(["go.mod:4"]);
  },
);

test.skipIf(isMissing("ruff"))("a companion starts once an edit configures it", async () => {
  const { box, ask } = await start({ "pyproject.toml": "", "a.py": "import os\n" });
  expect(await ask("diagnostics", { path: "a.py" })).toEqual([]);
  box.write({ "pyproject.toml": '[tool.ruff.lint]\nselect = ["F"]\n' });
  expect(await ask("diagnostics", { path: "a.py" })).toEqual(["a.py:1"]);
});
