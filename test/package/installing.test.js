// Each way to install gives a working command and library outside the checkout. These tests use the npm registry.
import { execFile } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { REPOSITORY, Sandbox } from "../support/index.js";

const USE = `import { createHost, type Item, LsphostError } from "lsphost";
const host = await createHost({ root: "../project" });
const { items, errors } = await host.run({ action: "diagnostics", path: "a.ts" });
const first: Item | undefined = items[0];
console.log(errors, first?.code, LsphostError.name);
await host.close();
`;
let box;
let source;

async function run(command, args, cwd, env = box.env) {
  return (await promisify(execFile)(command, args, { cwd: box.path(cwd), env })).stdout;
}

/** npm keeps this machine's registry settings, but none of the variables of the `npm test` around it. */
function npm(args, cwd) {
  const isFromOuterRun = (name) =>
    /^npm_(package|lifecycle|command|config_(local_prefix|global_prefix|prefix))/.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isFromOuterRun(name)));
  return run("npm", args, cwd, {
    ...env,
    PATH: box.env.PATH,
    LSPHOST_HOME: box.lsphostHome,
    npm_config_audit: "false",
  });
}

async function expectWorkingCommand(command) {
  const expected = "a.py:1:5: def add(a, b): ...\n";
  expect(await run(box.path(command), ["definition", "a.py:2:add"], ".")).toBe(expected);
  await run(box.path(command), ["stop"], ".");
}

beforeAll(async () => {
  box = new Sandbox({ "a.ts": 'export const one: number = "1";\n', "a.py": "def add(a, b): ...\nadd(1, 2)\n" });
  source = box.path("../source");
  const listed = await run(
    "git",
    ["ls-files", "-z", "--cached", "--others", "--exclude-standard"],
    REPOSITORY,
    process.env,
  );
  for (const file of listed.split("\0").filter((name) => name && existsSync(REPOSITORY + name)))
    cpSync(REPOSITORY + file, `${source}/${file}`);
  for (const args of [
    ["init", "-q"],
    ["add", "-A"],
    ["commit", "-qm", "All"],
  ])
    box.git("-C", source, ...args);
});
afterAll(() => box.close());

test("a fresh clone answers with one command, and stays clean", async () => {
  const answer = await npm(
    ["start", "-s", "--", "--no-daemon", "--root", box.root, "definition", "a.py:2:add"],
    source,
  );
  expect(answer).toBe("a.py:1:5: def add(a, b): ...\n");
  expect(box.git("-C", source, "status", "--porcelain")).toBe("");
});

test("the tarball gives the command, and the library with its types", async () => {
  const tarball = (await npm(["pack", "-s"], source)).trim();
  box.write({ "../user-of/package.json": { type: "module" }, "../user-of/use.ts": USE });
  await npm(["install", `${source}/${tarball}`], "../user-of");
  await expectWorkingCommand("../user-of/node_modules/.bin/lsphost");
  await run(
    "node_modules/.bin/tsc",
    ["--strict", "--module", "nodenext", "--target", "es2022", "use.ts"],
    "../user-of",
  );
  expect(await run(process.execPath, ["use.js"], "../user-of")).toBe("1 2322 LsphostError\n");
});

test("a global install from git gives the command", async () => {
  await npm(["install", "-g", "--prefix", box.path("../global"), `git+file://${source}`], "..");
  await expectWorkingCommand("../global/bin/lsphost");
});

test("an install from git into a project gives the library", async () => {
  box.write({ "../from-git/package.json": {} });
  await npm(["install", `git+file://${source}`], "../from-git");
  const script = 'import("lsphost").then(({ createHost }) => console.log(createHost.name))';
  expect(await run(process.execPath, ["-e", script], "../from-git")).toBe("createHost\n");
});
