// The baseline is really the old state, and a clean answer comes from a server that works.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { addScripted, isMissing, places, sandbox } from "../../support/index.js";
import { start } from "../support.js";

/** Makes a virtual environment, and returns its site-packages. */
function makeEnvironment(box, folder) {
  execFileSync("python3", ["-m", "venv", "--without-pip", box.path(folder)]);
  return `${folder}/lib/${fs.readdirSync(box.path(`${folder}/lib`))[0]}/site-packages`;
}

test("a server that reads imports from disk gets its baseline from a copy", async () => {
  const box = sandbox({ "lib.toy": "twice", "use.toy": "twice\nBAD" });
  const script = (server) => {
    const { diagnose } = server;
    const isDefined = (uri) =>
      server.fs.readFileSync(new URL(process.env.LIBRARY), "utf8").includes("twice") || uri.endsWith("lib.toy");
    server.diagnose = (uri) => [
      ...diagnose(uri),
      ...(isDefined(uri) ? [] : server.find(uri, /twice/g).map(({ range }) => ({ range, message: "Unknown" }))),
    ];
  };
  addScripted(box, script, { memoryBaseline: undefined, env: { LIBRARY: `file://${box.path("lib.toy")}` } });
  box.write({ "lib.toy": "double" });
  const result = await (await box.host()).run({ action: "check" });
  expect([result.status, places(result)]).toEqual(["complete", ["use.toy:1"]]);
});

describe.skipIf(isMissing("python3"))("in Python", () => {
  test.each([".venv", "../elsewhere"])(
    "an editable install in %s does not lead the baseline to today's source",
    async (folder) => {
      const box = sandbox({
        ".gitignore": ".venv\n",
        "pyproject.toml": "",
        "libs/shop/__init__.py": "",
        "libs/shop/price.py": "def total(n): ...\n",
        "libs/shop/gone.py": "",
        "app/main.py": "from shop.price import total\nimport shop.gone\ntotal(1)\n",
      });
      box.write({ [`${makeEnvironment(box, folder)}/shop.pth`]: box.path("libs") });
      box.write({ "libs/shop/price.py": "def total(n, tax): ...\n", "libs/shop/gone.py": null });
      const host = await box.host({ env: { ...box.env, VIRTUAL_ENV: box.path(folder) } });
      const result = await host.run({ action: "check" });
      expect([result.status, places(result)]).toEqual(["complete", ["app/main.py:2", "app/main.py:3"]]);
    },
  );

  test("a dependency that was removed is a new error, and one whose version changed leaves old errors in doubt", async () => {
    const manifest = (...names) => `[project]\nname = "app"\ndependencies = ${JSON.stringify(names)}\n`;
    const { box, host, ask } = await start({
      ".gitignore": ".venv\n",
      "pyproject.toml": manifest("Left-Pad", "other==1"),
      "app.py": "import left_pad.core\n",
    });
    makeEnvironment(box, ".venv");
    box.write({ "pyproject.toml": manifest("Left-Pad", "other==1", "added") });
    expect(await ask("check")).toEqual([]);
    box.write({ "pyproject.toml": manifest("other==1") });
    expect(await ask("check")).toEqual(["app.py:1"]);
    box.write({ "pyproject.toml": manifest("Left-Pad", "other==2") });
    expect((await host.run({ action: "check" })).gaps).toMatchObject([{ kind: "no_baseline", paths: ["app.py"] }]);
  });
});

test("a package that was removed from package.json and uninstalled is a new error", async () => {
  const { box, ask } = await start({
    "package.json": { dependencies: { "@acme/pad": "1" } },
    "a.ts": 'import { pad } from "@acme/pad/core";\npad();\n',
  });
  box.write({ "package.json": {} });
  expect(await ask("check")).toEqual(["a.ts:1"]);
});

test("an input whose earlier text was too large to keep leaves no baseline", async () => {
  const box = sandbox({ "a.toy": "table.txt BAD\n", "table.txt": "x".repeat(300_000) });
  addScripted(box);
  box.write({ "table.txt": "y" });
  expect((await (await box.host()).run({ action: "check" })).gaps).toMatchObject([
    { kind: "no_baseline", paths: ["a.toy"] },
  ]);
});

test("what regenerated code broke is not passed over, though no baseline has that code", async () => {
  const { box, host, ask } = await start({
    ".gitignore": "gen\n",
    "api.proto": "",
    "gen/api.py": "old = 1\n",
    "a.py": "from gen.api import old\n",
  });
  box.write({ "api.proto": "// A comment\n", "gen/api.py": "old = 2\n" });
  expect(await ask("check")).toEqual([]);
  box.write({ "api.proto": "// Renamed\n", "gen/api.py": "new = 1\n" });
  expect((await host.run({ action: "check" })).gaps).toMatchObject([{ kind: "no_baseline", paths: ["a.py"] }]);
});

test("code that moves takes its old errors along, and a copy of it has new ones", async () => {
  const box = sandbox({ "a.toy": "one\ntwo\nthree\nold BAD\n", "b.toy": "" });
  addScripted(box);
  const host = await box.host();
  const edits = [
    [{ "a.toy": "one\ntwo\nthree\n", "b.toy": "  old BAD\n" }, []],
    [{ "a.toy": "one\ntwo\nthree\n", "c.toy": "old BAD\nold BAD\n" }, ["c.toy:2"]],
    [{ "a.toy": null, "b.toy": "old BAD\n" }, []],
    [{ "b.toy": "old BAD\n" }, ["b.toy:1"]],
  ];
  for (const [edit, expected] of edits) {
    box.git("stash", "-uq");
    box.write(edit);
    expect(await host.run({ action: "check" })).toMatchObject({
      status: "complete",
      fixed: 0,
      items: expected.map((place) => ({ path: place.split(":")[0], line: Number(place.split(":")[1]) })),
    });
  }
});

describe("a planted error", () => {
  test("is reported once by a server that works, and never reaches the disk or an answer", async () => {
    const box = sandbox({ "a.toy": "", "b.toy": "" });
    const toy = addScripted(box, undefined, { plantedError: "BAD" });
    const host = await box.host();
    for (const path of ["a.toy", "b.toy"])
      expect(await host.run({ action: "diagnostics", path })).toMatchObject({ status: "complete", items: [] });
    const planted = toy
      .events("textDocument/didChange")
      .filter(({ params }) => params.contentChanges[0].text.includes("BAD"));
    expect([planted.length, box.read("a.toy")]).toEqual([1, ""]);
  });

  test("shows up a server that analyses nothing", async () => {
    const box = sandbox({ "a.toy": "" });
    addScripted(box, (server) => Object.assign(server, { diagnose: () => [] }), { plantedError: "BAD" });
    box.write({ "a.toy": "BAD" });
    const { status, gaps } = await (await box.host()).run({ action: "check" });
    expect([status, gaps]).toMatchObject(["partial", [{ kind: "server_failed", paths: ["a.toy"] }]]);
  });
});
