// Every changed file is a source, an input of a build, a gap, or skipped.
import fs from "node:fs";
import { renderResult } from "lsphost";
import { describe, expect, test } from "vitest";
import { addScripted, isMissing, places, sandbox } from "../../support/index.js";
import { start } from "../support.js";

const TSCONFIG = { compilerOptions: { strict: true, types: [], lib: ["es5"], module: "preserve" }, include: ["src"] };
const SIZE = "export const size: number = 1;\n";
const useOf = (from) => `import { size } from "${from}";\nexport const n: number = size;\n`;
const kinds = ({ gaps = [] }) => gaps.map(({ kind, paths = [] }) => [kind, ...paths].join(" "));

/** A toy server that finds BAD in a file, and in any file that it names with "include NAME". */
function including(server) {
  server.diagnose = (uri) =>
    server.find(uri, /BAD|include \S+/g).flatMap(({ word, range }) => {
      const included = word !== "BAD" && new URL(word.slice(8), uri);
      const isFine =
        included && server.fs.existsSync(included) && !server.fs.readFileSync(included, "utf8").includes("BAD");
      return isFine ? [] : [{ range, severity: 1, message: word }];
    });
}

test("files that nothing reads are skipped and named, and start no server", async () => {
  const box = sandbox({ "a.toy": "See README.md\n", "README.md": "", "old.png": Buffer.from([0, 1]), "data.csv": "" });
  const toy = addScripted(box);
  box.write({ "README.md": "More\n", "old.png": null, "data.csv": "1,2\n".repeat(100_000), "notes.txt": "" });
  const result = await (await box.host()).run({ action: "check" });
  expect(result).toMatchObject({ status: "complete", skipped: ["README.md", "data.csv", "notes.txt", "old.png"] });
  expect(renderResult("check", result)).toMatch(/Skipped.*: README\.md, data\.csv, notes\.txt and 1 more$/);
  expect(toy.events()).toEqual([]);
});

test("source that no plugin serves is a gap, by its suffix or its first line", async () => {
  const box = sandbox();
  box.write({ "main.cr": "puts 1\n", "bin/run": "#!/usr/bin/awk -f\n" });
  expect(kinds(await (await box.host()).run({ action: "check" })).sort()).toEqual([
    "no_server bin/run",
    "no_server main.cr",
  ]);
  box.write({ "lib.cr": "" });
  box.commit();
  box.write({ "lib.cr": null });
  expect(kinds(await (await box.host()).run({ action: "check" }))).toEqual(["no_server lib.cr"]);
});

test("for any server, a file that a source names and a build file are followed", async () => {
  const box = sandbox({ "a.toy": "include part.txt\n", "b.toy": "include toy.cfg\n", "part.txt": "", "toy.cfg": "" });
  addScripted(box, including, { buildFiles: ["*.cfg"] });
  const host = await box.host();
  const edits = [
    [{ "part.txt": "BAD" }, "a.toy:1"],
    [{ "part.txt": null }, "a.toy:1"],
    [{ "toy.cfg": "BAD" }, "b.toy:1"],
  ];
  for (const [edit, place] of edits) {
    box.git("checkout", ".");
    box.write(edit);
    const result = await host.run({ action: "check" });
    expect([result.status, result.skipped, places(result)]).toEqual(["complete", [], [place]]);
  }
});

test("for any server, a change reaches the modules whose build file names its own", async () => {
  const app = { "app/toy.cfg": "needs ../core", "app/a.toy": "include ../core/lib.toy\n" };
  const box = sandbox({ ...app, "core/toy.cfg": "", "core/lib.toy": "", "apart/toy.cfg": "", "apart/a.toy": "" });
  addScripted(box, including, { rootMarkers: ["toy.cfg"], memoryBaseline: false });
  box.write({ "core/lib.toy": "BAD" });
  const result = await (await box.host()).run({ action: "check" });
  expect([result.checked, places(result)]).toEqual([2, ["app/a.toy:1", "core/lib.toy:1"]]);
});

test("a log that is written all the while does not unsettle a check", async () => {
  const box = sandbox({ "a.toy": "" });
  const script = (server, log) => {
    const { diagnose } = server;
    server.diagnose = (uri) => server.fs.appendFileSync(log, "asked\n") ?? diagnose(uri);
  };
  addScripted(box, script, { data: box.path("server.log") });
  box.write({ "a.toy": "BAD" });
  expect(await (await box.host()).run({ action: "check" })).toMatchObject({ status: "complete", errors: 1 });
});

test("a script is checked, searched and renamed by its #! line", async () => {
  const script = "#!/usr/bin/env -S python3.12 -u\nfrom lib import twice\ntwice(1)\n";
  const { box, ask } = await start({ "pyproject.toml": "", "lib.py": "def twice(n): ...\n", deploy: script });
  expect(await ask("references", { path: "lib.py", symbol: "twice" })).toEqual(["deploy:2", "deploy:3", "lib.py:1"]);
  box.replace("lib.py", "(n)", "(n, by)");
  expect(await ask("check")).toEqual(["deploy:3"]);
  expect(await ask("rename", { path: "lib.py", symbol: "twice", newName: "double" })).toEqual(["deploy:2", "lib.py:1"]);
});

describe.each(["typescript-language-server", "tsc"])("%s", (server) => {
  test("a change reaches through a link, and so does a change of the link", async () => {
    const files = {
      "shared/size.ts": SIZE,
      "other/size.ts": "export const size = '';\n",
      "src/use.ts": useOf("./shared/size"),
    };
    const { box, ask } = await start({ "tsconfig.json": TSCONFIG, ...files }, server);
    const link = box.path("src/shared");
    fs.symlinkSync("../shared", link);
    box.commit();
    expect(await ask("diagnostics", { path: "src/use.ts" })).toEqual([]);
    box.replace("shared/size.ts", "number = 1", "string = ''");
    expect(await ask("check")).toEqual(["src/use.ts:2"]);
    box.git("checkout", ".");
    fs.rmSync(link);
    expect(await ask("check")).toEqual(["src/use.ts:1"]);
    fs.symlinkSync("../other", link);
    expect(await ask("check")).toEqual(["src/use.ts:2"]);
  });

  test("UTF-16 is read as the compiler reads it, and a deleted file that the build lists is an error", async () => {
    const wide = Buffer.from(`\ufeff${useOf("./lib")}`, "utf16le");
    const tsconfig = { ...TSCONFIG, files: ["extra.ts"] };
    const { box, ask } = await start(
      { "tsconfig.json": tsconfig, "src/lib.ts": SIZE, "src/use.ts": wide, "extra.ts": "export {};\n" },
      server,
    );
    box.replace("src/lib.ts", "number = 1", "string = ''");
    expect(await ask("check")).toEqual(["src/use.ts:2"]);
    box.git("checkout", ".");
    box.write({ "extra.ts": null });
    expect(await ask("check")).toEqual([expect.stringContaining("tsconfig.json")]);
  });
});

test.each([
  [10 * 1024 * 1024, "complete", []],
  [10 * 1024 * 1024 + 1, "partial", ["unreadable big.py"]],
])("an importer of %d bytes gives %s", async (size, status, gaps) => {
  const big = "from lib import twice\ntwice(1)\n#".padEnd(size, "x");
  const { box, host } = await start({
    "pyproject.toml": "",
    "lib.py": "def twice(n): ...\n",
    "big.py": big,
    "apart.py": "#".padEnd(11e6, "x"),
  });
  box.replace("lib.py", "(n)", "(n, by)");
  const check = await host.run({ action: "check" });
  expect([check.status, kinds(check)]).toEqual([status, gaps]);
});

test("a search names a file that is too large to read, if that holds the name", async () => {
  const box = sandbox({ "a.toy": "word\n", "big.toy": "word".padStart(11e6), "apart.toy": "other".padStart(11e6) });
  addScripted(box);
  const result = await (await box.host()).run({ action: "references", path: "a.toy", line: 1, column: 1 });
  expect(kinds(result)).toEqual(["unreadable big.toy"]);
});

test.skipIf(isMissing("gopls", "go"))("a deleted file that Go embeds is an error, in a warm server too", async () => {
  const app = 'package app\n\nimport _ "embed"\n\n//go:embed sql/*.sql\nvar Schema string\n';
  const { box, ask } = await start({ "go.mod": "module app\n\ngo 1.22\n", "app.go": app, "sql/a.sql": "" });
  expect(await ask("diagnostics", { path: "app.go" })).toEqual([]);
  box.write({ "sql/a.sql": null });
  expect(await ask("check")).toEqual(["app.go:5"]);
});

describe("git", () => {
  test.each(["--assume-unchanged", "--skip-worktree"])(
    "an edit to a file marked %s counts, and the index stays",
    async (flag) => {
      const box = sandbox({ "a.toy": "", "b.toy": "" });
      addScripted(box);
      box.git("update-index", flag, "a.toy");
      box.write({ "a.toy": "BAD" });
      fs.utimesSync(box.path("b.toy"), 1, 1);
      const index = fs.readFileSync(box.path(".git/index"));
      expect(places(await (await box.host()).run({ action: "check" }))).toEqual(["a.toy:1"]);
      expect(fs.readFileSync(box.path(".git/index"))).toEqual(index);
    },
  );

  test("what the repository or the user ignores is no change, under a subfolder too", async () => {
    const box = sandbox({ ".gitignore": "out/\n", "web/a.toy": "", "../ignore": "mine.toy\n" });
    addScripted(box);
    box.git("config", "core.excludesFile", box.path("../ignore"));
    const host = await box.host({ root: box.path("web") });
    await host.run({ action: "check" });
    box.write({ "web/out/built.toy": "BAD", "web/mine.toy": "BAD" });
    expect(await host.run({ action: "check" })).toMatchObject({ status: "complete", items: [], skipped: [] });
  });

  test("a submodule is followed, whether edited or moved to another commit", async () => {
    const { box, ask } = await start({
      "pyproject.toml": "",
      "app.py": "from sub.lib import twice\ntwice(1)\n",
      "../lib/lib.py": "def twice(n): ...\nold = missing\n",
    });
    for (const args of [
      ["init", "-q"],
      ["add", "-A"],
      ["commit", "-qm", "First"],
    ])
      box.git("-C", "../lib", ...args);
    box.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", box.path("../lib"), "sub");
    box.commit();
    box.replace("sub/lib.py", "(n)", "(n, by)");
    expect(await ask("check")).toEqual(["app.py:2"]);
    box.git("-C", "sub", "commit", "-qam", "Second");
    box.commit();
    expect(await ask("check", { since: "HEAD~1" })).toEqual(["app.py:2"]);
  });
});

describe("a server that is absent against the user's will", () => {
  test("by the project's own settings", async () => {
    const box = sandbox({ "a.toy": "" });
    addScripted(box);
    box.write({ "a.toy": "BAD", ".lsphost.json": { lsp: { toy: { disabled: true } } } });
    expect(kinds(await (await box.host()).run({ action: "check" }))).toEqual(["disabled a.toy"]);
  });

  test("by a fault in the user's settings", async () => {
    const box = sandbox({ "a.toy": "" });
    box.configure('{ "lsp": { "toy": ');
    box.write({ "a.toy": "BAD" });
    const result = await (await box.host()).run({ action: "check" });
    expect([result.status, result.reason]).toEqual(["partial", expect.stringContaining("config.json:1")]);
  });
});

test("an optional server checks the files that name a changed one, and no other", async () => {
  const box = sandbox({ "money.toy": "", "order.toy": "include money.toy\n", "apart.toy": "" });
  addScripted(box, including, { optional: true, importsByName: true, memoryBaseline: false });
  box.write({ "money.toy": "BAD" });
  const result = await (await box.host()).run({ action: "check" });
  expect([result.checked, places(result)]).toEqual([2, ["money.toy:1", "order.toy:1"]]);
});

test("with a limit, the text lists every finding up to it", async () => {
  const users = Array.from({ length: 15 }, (_, index) => [`use${index}.toy`, "include lib.toy\n".repeat(4)]);
  const box = sandbox({ "lib.toy": "", ...Object.fromEntries(users) });
  addScripted(box, including, { memoryBaseline: false });
  box.write({ "lib.toy": "BAD" });
  const text = renderResult("check", await (await box.host()).run({ action: "check", limit: 61 }));
  expect(text.match(/error: include/g)).toHaveLength(60);
});
