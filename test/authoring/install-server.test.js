import { chmodSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { addScripted, sandbox } from "../support/index.js";

// Stands in for npm and brew: it notes its call, and "installs" a toy-ls that is Node under another name.
const MANAGER = `#!${process.execPath}
const fs = require("node:fs");
const args = process.argv.slice(2);
fs.appendFileSync(__filename + ".calls", JSON.stringify({ args, cwd: process.cwd() }) + "\\n");
console.log("added 1 package");
if (args.includes("--prefix")) {
  const bin = args[args.indexOf("--prefix") + 1] + "/node_modules/.bin";
  fs.mkdirSync(bin, { recursive: true });
  if (process.env.FAIL) process.exit(9);
  for (const name of args.filter((arg) => arg.startsWith("toy-"))) fs.symlinkSync(process.execPath, bin + "/" + name);
}
`;

function setUp(install, entry = {}) {
  const box = sandbox({ "a.toy": "BAD\n" });
  addScripted(box, undefined, { command: "toy-ls", install, ...entry });
  const bin = path.join(box.base, "bin");
  for (const name of ["npm", "brew"]) {
    box.write({ [path.join(bin, name)]: MANAGER });
    chmodSync(path.join(bin, name), 0o755);
  }
  const calls = (name) => {
    const file = path.join(bin, `${name}.calls`);
    return existsSync(file) ? readFileSync(file, "utf8").trim().split("\n").map(JSON.parse) : [];
  };
  const installServer = (args, env) => box.cli(["install-server", ...args], { env: { PATH: bin, ...env } });
  return { box, calls, installServer };
}

test("a missing server is installed into the data folder, and the running daemon uses it", async () => {
  const { box, calls, installServer } = setUp({ cargo: ["toy"], npm: ["toy-ls"] });
  expect((await box.json(["diagnostics", "a.toy"])).reason).toContain("lsphost install-server toy");
  expect(calls("npm")).toEqual([]);

  const { code, stdout, stderr } = await installServer(["toy", "--json"]);
  expect(code).toBe(0);
  expect(stderr).toMatch(/^npm install --prefix .* toy-ls\nadded 1 package/);
  expect(JSON.parse(stdout)).toMatchObject({ folder: path.join(box.lsphostHome, "data/servers/toy-ls"), missing: [] });
  expect(calls("npm")[0].cwd).not.toContain(box.root);
  expect(await box.json(["diagnostics", "a.toy"])).toMatchObject({ status: "complete", errors: 1 });
});

test("a server counts as missing until the programs that it requires are there too", async () => {
  const { box, installServer } = setUp({ npm: ["toy-ls", "toy-lint"] }, { requires: ["toy-lint"] });
  expect((await box.json(["diagnostics", "a.toy"])).reason).toContain("needs toy-lint, which is not installed");
  await installServer(["toy"]);
  expect(await box.json(["diagnostics", "a.toy"])).toMatchObject({ status: "complete", errors: 1 });
});

test("a failed update leaves the previous installation working", async () => {
  const { box, installServer } = setUp({ npm: ["toy-ls"] });
  await installServer(["toy"]);
  const { code, stderr } = await installServer(["toy"], { FAIL: "1" });
  expect(code).toBe(2);
  expect(stderr).toContain("exited with code 9");
  expect(await box.json(["diagnostics", "a.toy"])).toMatchObject({ status: "complete", errors: 1 });
});

test("--dry-run shows a bundled recipe, found by language, and runs nothing", async () => {
  const { calls, installServer } = setUp();
  const { stdout } = await installServer(["typescript", "--dry-run"]);
  expect(stdout).toMatch(/^npm install .* typescript-language-server@5 typescript@5\n$/);
  expect(calls("npm")).toEqual([]);
});

test("a system-wide manager runs only when it is named, and gets each package as one word", async () => {
  const { calls, installServer } = setUp({ brew: ["toy; touch $HOME/x"] });
  expect(await installServer(["toy"])).toMatchObject({ code: 2, stderr: expect.stringContaining("--with brew") });
  expect(calls("brew")).toEqual([]);
  const { code, stdout } = await installServer(["toy", "--with", "brew"]);
  expect([code, stdout]).toEqual([3, expect.stringContaining("toy-ls, which is not on PATH")]);
  expect(calls("brew")[0].args).toEqual(["install", "toy; touch $HOME/x"]);
});

test.each([
  [{ npm: ["toy-ls"] }, ["tyo"], "toy"],
  [{ npm: ["toy-ls"] }, ["toy", "--with", "pip"], "Choose from: npm"],
  [{ npm: ["other"] }, ["toy"], "The packages hold no toy-ls"],
  [{ npm: ["--global", "toy-ls"] }, ["toy"], 'is called "toy"'],
  [{ go: ["toy"], url: "https://example.com/toy" }, ["toy"], "go, which is not on PATH. Install that, or see https://"],
  ["brew install toy", ["toy"], "no recipe that lsphost can run. To install it: brew install toy"],
])("recipe %j with %j is refused", async (install, args, message) => {
  const { box, installServer } = setUp(install);
  expect(await installServer(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(existsSync(path.join(box.lsphostHome, "data/servers/toy-ls"))).toBe(false);
});
