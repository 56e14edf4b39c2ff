import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { addScripted, isAlive, REPOSITORY, sandbox } from "../support/index.js";

const FILES = { "src/a.toy": "word BAD\n", "a.other": "word\n" };
const HOVER = ["hover", "src/a.toy:1:1"];
const ANSWER = { code: 0, stdout: "src/a.toy:1:1: word\n", stderr: "" };

async function daemonOf(box) {
  return (await box.json(["status"])).daemon?.pid;
}

function hoversAtTheGate(server) {
  const hover = server.on["textDocument/hover"];
  server.on["textDocument/hover"] = (params) => server.gate("hover").then(() => hover(params));
}

test("twenty callers racing, from a long path, share one daemon and one server", async () => {
  const box = sandbox(FILES, { name: "long-name/".repeat(30) });
  const server = addScripted(box);
  const unused = addScripted(box, undefined, { name: "other", extensionToLanguage: { ".other": "other" } });
  expect(await Promise.all(Array.from({ length: 20 }, () => box.cli(HOVER)))).toEqual(Array(20).fill(ANSWER));
  expect(server.events("initialize").map(({ params }) => params.processId)).toEqual([await daemonOf(box)]);
  expect(unused.events()).toEqual([]);
  expect(statSync(`/tmp/lsphost-${process.getuid()}`).mode & 0o777).toBe(0o700);
});

test("a subfolder reaches the same daemon, with paths from there or from the workspace", async () => {
  const box = sandbox(FILES);
  const server = addScripted(box);
  expect(await box.cli(HOVER)).toEqual(ANSWER);
  expect(await box.cli(["hover", "a.toy:1:1"], { cwd: "src" })).toEqual(ANSWER);
  expect(await box.cli(HOVER, { cwd: "src" })).toEqual(ANSWER);
  expect(server.events("start")).toHaveLength(1);
});

test("--no-daemon and status start no daemon, and leave no server", async () => {
  const box = sandbox(FILES);
  const server = addScripted(box);
  expect(await box.cli([...HOVER, "--no-daemon"])).toEqual(ANSWER);
  expect(isAlive(server.events("start")[0].pid)).toBe(false);
  expect(await daemonOf(box)).toBeUndefined();
});

test("where sockets are denied the call runs in process, and says so", async () => {
  const box = sandbox(FILES);
  addScripted(box);
  const denied =
    'require("net").Socket.prototype.connect = function () { return this.destroy(Object.assign(new Error("connect EPERM"), { code: "EPERM" })); };';
  box.write({ "../deny.cjs": denied });
  const result = await box.cli(HOVER, { env: { NODE_OPTIONS: `--require ${box.path("../deny.cjs")}` } });
  expect(result).toEqual({ ...ANSWER, stderr: expect.stringMatching(/without the daemon.*EPERM/) });
});

/** A copy of the package, which `box.cli()` runs from then on. Returns the path of its main bundle. */
function installCopy(box) {
  for (const part of ["dist", "schemas", "plugins", "package.json"])
    cpSync(REPOSITORY + part, box.path(`../install/${part}`), { recursive: true });
  box.script = box.path("../install/dist/lsphost.cjs");
  return box.path("../install/dist/main.cjs");
}

function runInDaemonOnly(box, code) {
  // Only the daemon has a channel to its parent.
  appendFileSync(installCopy(box), `\nif (process.send) { ${code} }`);
}

test.each([
  ['throw new Error("no such luck")', /daemon failed to start \(no such luck\)/],
  ["process.exit(7)", /daemon failed to start \(it exited with code 7\)/],
  ['throw Object.assign(new Error("listen EPERM"), { code: "EPERM" })', /without the daemon.*listen EPERM/],
])("when the daemon starts with `%s`, the call runs in process and names the cause", async (code, note) => {
  const box = sandbox(FILES);
  addScripted(box);
  runInDaemonOnly(box, code);
  expect(await box.cli(HOVER)).toEqual({ ...ANSWER, stderr: expect.stringMatching(note) });
});

test("with --json, a lost daemon is an error object", async () => {
  const box = sandbox(FILES);
  runInDaemonOnly(box, 'process.kill(process.pid, "SIGKILL")');
  const { code, stdout } = await box.cli(["--json", ...HOVER]);
  expect([code, JSON.parse(stdout).error.code]).toEqual([3, "daemon_lost"]);
});

test("a killed daemon takes its servers along, and a question in flight is asked again", async () => {
  const box = sandbox(FILES);
  const server = addScripted(
    box,
    `(server) => { (${hoversAtTheGate})(server); server.on.exit = () => setInterval(() => {}, 1000); }`,
    { shutdownTimeout: 50 },
  );
  const asking = box.cli(HOVER);
  await expect.poll(() => server.events("textDocument/hover")).toHaveLength(1);
  process.kill(await daemonOf(box), "SIGKILL");
  await expect.poll(() => isAlive(server.events("start")[0].pid)).toBe(false);
  server.open("hover");
  expect(await asking).toEqual(ANSWER);
});

test("a slow server holds up no other, and a caller that leaves has its request cancelled", async () => {
  const box = sandbox(FILES);
  const slow = addScripted(box, hoversAtTheGate);
  addScripted(box, undefined, { name: "other", extensionToLanguage: { ".other": "other" } });
  const waiting = box.cli(HOVER);
  await expect.poll(() => slow.events("textDocument/hover")).toHaveLength(1);
  expect((await box.cli(["hover", "a.other:1:1"])).code).toBe(0);
  waiting.child.kill("SIGINT");
  await expect.poll(() => slow.events("cancelled")).toMatchObject([{ params: { method: "textDocument/hover" } }]);
});

test("idle servers stop, and then the daemon", async () => {
  const box = sandbox(FILES);
  box.configure({ timeouts: { serverIdle: 20, daemonIdle: 20 } });
  const server = addScripted(box);
  expect(await box.cli(HOVER)).toEqual(ANSWER);
  const [{ pid, params }] = server.events("initialize");
  await expect.poll(() => [pid, params.processId].map(isAlive)).toEqual([false, false]);
});

test("after an upgrade a new daemon answers, and the old one ends", async () => {
  const box = sandbox(FILES);
  const server = addScripted(box);
  const bundle = installCopy(box);
  symlinkSync(`${REPOSITORY}node_modules`, box.path("../install/node_modules"));
  const args = box.command(...HOVER);
  const ask = async () => (await once(spawn(process.execPath, args, { cwd: box.root, env: box.env }), "close"))[0];
  expect(await ask()).toBe(0);
  utimesSync(bundle, new Date(), new Date());
  expect(await ask()).toBe(0);
  const [old, current] = server.events("initialize").map(({ params }) => params.processId);
  await expect.poll(() => [old, current].map(isAlive)).toEqual([false, true]);
});

test.runIf(process.platform === "linux")(
  "the daemon runs scrubbed, and servers get the environment of the caller that starts them",
  async () => {
    const box = sandbox(FILES);
    const server = addScripted(box);
    await box.cli(["logs"], { env: { CLOUD_KEY: "hunter2", LANG: "first" } });
    await box.cli(HOVER, { env: { CLOUD_KEY: "hunter2", LANG: "second" } });
    expect(readFileSync(`/proc/${await daemonOf(box)}/environ`, "utf8")).not.toContain("hunter2");
    expect(server.events("start")[0].params.env).toMatchObject({ LANG: "second" });
    expect(server.events("start")[0].params.env).not.toHaveProperty("CLOUD_KEY");
  },
);

test("warm, status, logs, restart and stop", async () => {
  const box = sandbox(FILES);
  const server = addScripted(box, (server) => server.gate("start"));
  expect(await box.cli(["warm", "src/a.toy"])).toMatchObject({ code: 0, stdout: "toy: starting\n" });
  server.open("start");
  await expect
    .poll(async () => (await box.cli(["status"])).stdout)
    .toMatch(/^toy: ready \(plugin-dir, root \., pid \d+, \d+ MB\)\ndaemon: running/);
  await box.cli(["logs", "--trace"]);
  await box.cli(HOVER);
  expect((await box.cli(["logs", "toy"])).stdout).toMatch(/--> .*textDocument\/hover/);
  expect((await box.cli(["restart", "toy"])).stdout).toBe("Restarted toy.\n");
  expect(await box.cli(["restart", "toi"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean "toy"?'),
  });
  const daemon = await daemonOf(box);
  expect((await box.cli(["stop"])).stdout).toBe("Stopped toy, daemon.\n");
  expect(server.events("start").map(({ pid }) => isAlive(pid))).toEqual([false, false]);
  await expect.poll(() => isAlive(daemon)).toBe(false);
});
