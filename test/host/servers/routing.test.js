import { chmodSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { addScripted, places, sandbox } from "../../support/index.js";
import { running } from "./support.js";

async function sources(host, path) {
  return (await host.run({ action: "diagnostics", path })).items.map(({ source }) => source);
}

describe("which server", () => {
  test("a whole name beats the longest suffix, which beats load order; letter case only breaks ties", async () => {
    const expected = {
      "a.hcl": "first",
      "a.tftest.hcl": "long",
      "Main.hcl": "named",
      "A.HCL": "first",
      "a.k": "first",
      "a.K": "long",
      Dockerfile: "named",
    };
    const box = sandbox(Object.fromEntries(Object.keys(expected).map((file) => [file, "BAD\n"])));
    const add = (name, entry) => addScripted(box, undefined, { name, ...entry });
    add("first", { extensions: ["hcl", ".k"] });
    add("second", { extensions: [".hcl"] });
    add("long", { extensions: [".tftest.hcl", ".K"] });
    add("named", { filenames: { "Main.hcl": "hcl", Dockerfile: "dockerfile" } });
    const host = await box.host();
    for (const [file, name] of Object.entries(expected)) expect(await sources(host, file), file).toEqual([name]);
  });

  test("a linter reports beside the main server, and answers no question", async () => {
    const box = sandbox({ "a.toy": "BAD ODD\n" });
    const only = (server, word) => {
      const { diagnose } = server;
      server.diagnose = (uri) => diagnose(uri).filter(({ message }) => message.startsWith(word));
    };
    const linter = addScripted(box, only, { name: "linter", data: "ODD", companion: true });
    addScripted(box, only, { data: "BAD" });
    const host = await box.host();
    expect(await sources(host, "a.toy")).toEqual(["toy", "linter"]);
    await host.run({ action: "hover", path: "a.toy", line: 1, column: 1 });
    expect(linter.events("textDocument/hover")).toEqual([]);
  });

  test("a plugin that the user chose never falls back to a bundled server", async () => {
    const box = sandbox({ "a.ts": "export {};\n" });
    box.plugin("mine", { mine: { command: "no-such-server", extensions: [".ts"], install: "make install" } });
    const result = await (await box.host()).run({ action: "diagnostics", path: "a.ts" });
    expect(result.status).toBe("unavailable");
    expect(result.reason).toMatch(/no-such-server is not installed.*make install.*text search/);
  });

  test("a bundled server that fails to start gives way to the next", async () => {
    const box = sandbox({ "a.py": "missing\n", "../bin/basedpyright-langserver": "#!/bin/sh\nexit 1\n" });
    chmodSync(box.path("../bin/basedpyright-langserver"), 0o755);
    const host = await box.host({ env: { ...box.env, PATH: `${box.path("../bin")}:${box.env.PATH}` } });
    expect(await host.run({ action: "diagnostics", path: "a.py" })).toMatchObject({ status: "complete", errors: 1 });
    expect(await running(host)).toEqual(["pyright ."]);
  });

  test("a file that nothing serves says what would help", async () => {
    const host = await sandbox({ "a.unheard": "" }).host();
    const { status, reason } = await host.run({ action: "symbols", path: "a.unheard" });
    expect([status, reason]).toEqual(["unavailable", expect.stringMatching(/plugin search unheard.*text search/)]);
  });
});

describe("which root", () => {
  test("the earliest marker wins, a work tree is a boundary, and roots with one name stay apart", async () => {
    const projects = ["mono/a", "mono/b", "x/app", "y/app", "mono/nested"];
    const files = projects.flatMap((folder) => [
      [`${folder}/toy.mod`, ""],
      [`${folder}/src/a.toy`, "BAD\n"],
    ]);
    const box = sandbox({ ...Object.fromEntries(files), "mono/toy.work": "", "loose.toy": "" });
    box.git("init", "-q", "mono/nested");
    addScripted(box, undefined, { rootMarkers: ["toy.work", "toy.mod"] });
    const host = await box.host();
    for (const folder of projects) {
      expect(places(await host.run({ action: "diagnostics", path: `${folder}/src/a.toy` }))).toEqual([
        `${folder}/src/a.toy:1`,
      ]);
    }
    await sources(host, "loose.toy");
    expect(await running(host)).toEqual(["toy .", "toy mono", "toy mono/nested", "toy x/app", "toy y/app"]);
  });

  test("a monorepo gets one TypeScript server, and each package its own options", async () => {
    const config = (strict) => ({ compilerOptions: { strict, types: [], lib: ["es5"] } });
    const source = "export function same(value) { return value; }\n";
    const box = sandbox({
      "package-lock.json": {},
      "a/package.json": {},
      "a/tsconfig.json": config(true),
      "a/x.ts": source,
      "b/package.json": {},
      "b/tsconfig.json": config(false),
      "b/x.ts": source,
    });
    const host = await box.host();
    expect(places(await host.run({ action: "diagnostics", paths: ["a/x.ts", "b/x.ts"] }))).toEqual(["a/x.ts:1"]);
    expect(await running(host)).toEqual(["typescript-language-server ."]);
  });

  test("a link to the workspace or to a file gives the same answer", async () => {
    const box = sandbox({ "src/a.toy": "BAD\n" });
    addScripted(box);
    symlinkSync(box.root, box.path("../link"));
    symlinkSync("src/a.toy", box.path("alias.toy"));
    const host = await box.host({ root: box.path("../link") });
    for (const path of ["src/a.toy", "alias.toy", box.path("../link/src/a.toy")]) {
      expect(places(await host.run({ action: "diagnostics", path }))).toEqual(["src/a.toy:1"]);
    }
  });
});
