import { expect, test } from "vitest";
import { addScripted, sandbox } from "../support/index.js";

test("findings print one to a line, and errors set the exit code", async () => {
  const box = sandbox({ "a.toy": "fine\n  BAD and ODD\n", "b.toy": "fine\n" });
  addScripted(box);
  expect(await box.cli(["diagnostics", "a.toy"])).toEqual({
    code: 1,
    stdout: "a.toy:2:3: error: BAD word (toy)\na.toy:2:11: warning: ODD word (toy)\n",
    stderr: "",
  });
  expect(await box.cli(["diagnostics", "b.toy"])).toMatchObject({ code: 0, stdout: "No problems in 1 file.\n" });
});

test("--json prints the result alone, with no cap; text stops at 100 items", async () => {
  const box = sandbox({ "a.toy": "word\n".repeat(130) });
  addScripted(box);
  const { status, items } = await box.json(["references", "a.toy:2:word"]);
  expect([status, items.length]).toEqual(["complete", 130]);
  expect(items[1]).toEqual({ path: "a.toy", line: 2, column: 1, endLine: 2, endColumn: 5, text: "word" });
  expect((await box.cli(["references", "a.toy:2:1"])).stdout).toMatch(/a\.toy:100:1: word\n… 30 more/);
  expect(await box.json(["references", "a.toy:2:1", "--limit", "1"])).toMatchObject({
    items: [{ line: 1 }],
    omitted: 129,
  });
});

test.each([
  [["refrences", "x"], 2, "Did you mean references?"],
  [["hover"], 2, "missing required argument"],
  [["hover", "a.toy", "--root"], 2, "argument missing"],
  [["hover", "a.toy"], 2, "Write a.toy:LINE:COLUMN"],
  [["hover", "src/A.toy:1:1"], 2, "Did you mean a.toy?"],
  [["hover", "a.toy:9:1"], 2, "has no line 9"],
  [["hover", "a.toy:1:99"], 2, "has no column 99"],
  [["hover", "a.toy:2:word"], 2, "It is on line 1"],
  [["hover", "a.toy:1:1", "--limit", "0"], 2, "whole number"],
  [["hover", "wide.toy:1:1"], 2, "Save it as UTF-8"],
  [["hover", "x", "--root", "nowhere"], 2, "is not a folder"],
  [["hover", "x", "--root", "nowhere", "--no-daemon"], 2, "is not a folder"],
  [["hover", "x", "--plugin-dir", "nowhere"], 2, "is not a folder"],
  [["check", "--since", "--output=x"], 2, "is not a revision"],
  [["check", "--texts", "{"], 2, "must be a JSON object"],
  [["definition", "a.toy:1:1"], 3, "does not support"],
])("%j exits with %i", async (args, code, cause) => {
  const box = sandbox({ "a.toy": "word\n", "wide.toy": Buffer.from("\ufeffword", "utf16le") });
  addScripted(box);
  const result = await box.cli(args);
  expect([result.code, code === 2 ? result.stderr : result.stdout]).toEqual([code, expect.stringContaining(cause)]);
});

test("an ambiguous name lists its candidates, as JSON too", async () => {
  const box = sandbox({ "a.py": "class A:\n    def load(self): ...\nclass B:\n    def load(self): ...\n" });
  const { error } = await box.json(["hover", "load"]);
  expect(error).toEqual({
    code: "ambiguous",
    message: expect.stringContaining("a.py:2:9: method A.load\na.py:4:9: method B.load"),
  });
});

test("a BOM and CRLF change no answer", async () => {
  const box = sandbox({ "plain.toy": "BAD é\n BAD\n", "saved.toy": "\ufeffBAD é\r\n BAD\r\n" });
  addScripted(box);
  const [plain, saved] = await Promise.all(["plain.toy", "saved.toy"].map((file) => box.json(["diagnostics", file])));
  expect(plain.errors).toBe(2);
  expect(saved.items).toEqual(plain.items.map((item) => ({ ...item, path: "saved.toy" })));
});

test("only lsphost's own colours reach a terminal", async () => {
  const box = sandbox({ "a\u001b[2J.toy": "word \u001b]0;title\u0007\n" });
  addScripted(box);
  const args = ["references", "a\u001b[2J.toy:1:1"];
  expect((await box.cli(args)).stdout).toBe("a\ufffd[2J.toy:1:1: word \ufffd]0;title\ufffd\n");
  expect((await box.cli(args, { env: { FORCE_COLOR: "1" } })).stdout).toContain(
    "\u001b[36ma\ufffd[2J.toy:1:1\u001b[39m",
  );
});

test("check --since fails only on what the branch brought, as annotations", async () => {
  const box = sandbox({ "a,b.toy": "old BAD\n", "c.toy": "main fixes this BAD\n" });
  addScripted(box);
  box.git("branch", "feature");
  box.write({ "c.toy": "fine\n" });
  box.commit();
  box.git("switch", "-q", "feature");
  const check = () => box.cli(["check", "--since", "main", "--format", "github"]);
  expect(await check()).toMatchObject({ code: 0, stdout: "" });
  box.write({ "a,b.toy": "new BAD\nold BAD\n" });
  box.commit();
  expect(await check()).toMatchObject({
    code: 1,
    stdout: "::error file=a%2Cb.toy,line=1,endLine=1,col=5,endColumn=8,title=toy::BAD word\n",
  });
});

test("annotations name a file from the top of the repository, whatever the root", async () => {
  const box = sandbox({ "shop/a.toy": "fine\n" });
  addScripted(box);
  box.write({ "shop/a.toy": "BAD\n" });
  const { stdout } = await box.cli(["--no-daemon", "--root", "shop", "check", "--format", "github"]);
  expect(stdout).toMatch(/^::error file=shop\/a\.toy,/);
});

test("a default workspace that is probably the wrong one is pointed out", async () => {
  const noteIn = async (box, cwd, ...flags) => (await box.cli(["--no-daemon", ...flags, "check"], { cwd })).stderr;
  const ignoring = sandbox({ ".gitignore": "scratch\n", "scratch/a.txt": "", "src/a.txt": "" });
  expect(await noteIn(ignoring, "scratch")).toContain("git ignores this folder");
  expect(await noteIn(ignoring, "src")).toBe("");
  const loose = sandbox({ "package.json": {}, "src/deep/a.txt": "" }, { git: false });
  expect(await noteIn(loose, "src/deep")).toMatch(/add: --root \.\.\/\.\.\n$/);
  expect(await noteIn(loose, "src/deep", "--root", ".")).toBe("");
  expect(await noteIn(loose, ".")).toBe("");
});

test("--texts reads an unsaved edit from standard input", async () => {
  const box = sandbox({ "a.toy": "fine\n" });
  addScripted(box);
  expect(await box.json(["check", "--texts", "-"], { input: '{"a.toy": "BAD"}' })).toMatchObject({ errors: 1 });
  expect(box.read("a.toy")).toBe("fine\n");
});

test("doctor says what works, and how to install what is missing", async () => {
  const box = sandbox({ "a.toy": "", "a.gone": "" });
  addScripted(box);
  box.plugin("gone", { gone: { command: "gone-server", extensions: [".gone"], install: { npm: ["gone-server"] } } });
  const { code, stdout } = await box.cli(["doctor"]);
  expect(code).toBe(3);
  expect(stdout).toMatch(/toy \(1 file\): toy works\n {2}given with --plugin-dir/);
  expect(stdout).toMatch(/gone \(1 file\): no server\n.*gone-server is not installed.*install/);
});

test.each([
  [["refrences", "x"], "Did you mean references?"],
  [["hover"], "missing required argument"],
  [["hover", "x", "--nonsense"], "unknown option"],
  [["hover", "x", "--root"], "argument missing"],
  [["plugin", "validate", "--nonsense"], "unknown option"],
  [["mcp", "extra"], "too many arguments"],
  [[], "A command is missing"],
])("with --json, the wrong usage %j is an error object", async (args, cause) => {
  const { code, stdout } = await sandbox().cli(["--json", ...args]);
  expect([code, JSON.parse(stdout)]).toEqual([
    2,
    { error: { code: "bad_input", message: expect.stringContaining(cause) } },
  ]);
});

test("with --json, a workspace that the daemon refuses is an error object", async () => {
  const { error } = await sandbox().json(["check", "--root", "nowhere"]);
  expect(error).toEqual({ code: "not_found", message: expect.stringContaining("is not a folder") });
});

test("help, the version and a mistyped command start no daemon", async () => {
  const box = sandbox();
  for (const args of [["hover", "--help"], ["help", "check"], ["check", "--version"], ["chek"]]) await box.cli(args);
  expect((await box.json(["status"])).daemon).toBeUndefined();
});

test("a global flag's value is never taken for the command", async () => {
  const box = sandbox({ "plugin/a.toy": "word\n" });
  addScripted(box);
  const { stdout } = await box.cli(["--no-daemon", "--root", "plugin", "--caller", "hook", "hover", "a.toy:1:1"]);
  expect(stdout).toBe("a.toy:1:1: word\n");
});
