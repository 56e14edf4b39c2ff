import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { typescript } from "../../fixtures/projects.js";
import { addScripted, isAlive, sandbox } from "../../support/index.js";

const HOVER = { action: "hover", path: "a.toy", line: 1, column: 1 };
const FILES = { "a.toy": "word\n", "a.other": "word\n" };

function crashesOnHover(server) {
  server.on["textDocument/hover"] = () => {
    server.fs.writeSync(2, "out of marbles\n");
    process.exit(1);
  };
}

test("nothing starts until a matching file is used, and ten calls at once share one process", async () => {
  const box = sandbox(FILES);
  const server = addScripted(box, (server) => server.gate("start"));
  const host = await box.host();
  expect(await host.status()).toMatchObject([{ name: "toy", state: "not running", origin: "plugin-dir" }]);
  const answers = Promise.all(Array.from({ length: 10 }, () => host.run(HOVER)));
  await expect.poll(() => server.events("start")).toHaveLength(1);
  expect(await host.status()).toMatchObject([{ state: "starting" }]);
  server.open("start");
  expect((await answers).map(({ items }) => items[0].text)).toEqual(Array(10).fill("word"));
  expect(server.events("start")).toHaveLength(1);
});

test("a server that exits at start fails with its own words, and does not wait for the time-out", async () => {
  const box = sandbox(FILES);
  const script = (server) => {
    server.fs.writeSync(2, "no licence file\n");
    process.exit(3);
  };
  addScripted(box, script, { startupTimeout: 2_000_000_000 });
  const { status, reason } = await (await box.host()).run(HOVER);
  expect(status).toBe("unavailable");
  expect(reason).toMatch(/exited with code 3[\s\S]*no licence file[\s\S]*lsphost logs toy/);
});

test("after start-up times out the process is gone, and a retry can succeed", async () => {
  const box = sandbox(FILES);
  const server = addScripted(box, (server) => server.isOpen("second") || server.gate("never"), {
    startupTimeout: 3000,
  });
  const host = await box.host();
  expect((await host.run(HOVER)).reason).toContain("did not answer initialize within 3 s");
  expect(isAlive(server.events("start")[0].pid)).toBe(false);
  server.open("second");
  expect((await host.run(HOVER)).status).toBe("complete");
});

test("a server that ignores every plea ends with the host, and so does its child", async () => {
  const box = sandbox(FILES);
  const script = (server) => {
    process.on("SIGTERM", () => {});
    Object.assign(server.on, { shutdown: server.never, exit: () => setInterval(() => {}, 1000) });
    server.note("child", server.spawn("sleep", ["600"]).pid);
  };
  const server = addScripted(box, script, { shutdownTimeout: 100 });
  const host = await box.host();
  await host.run(HOVER);
  const [{ pid, params: child }] = server.events("child");
  expect([pid, child].map(isAlive)).toEqual([true, true]);
  await host.close();
  expect(isAlive(pid)).toBe(false);
  await expect.poll(() => isAlive(child)).toBe(false);
});

test("it gives up after maxRestarts, with the end of stderr, until a restart", async () => {
  const box = sandbox(FILES);
  const server = addScripted(box, crashesOnHover, { maxRestarts: 2 });
  const host = await box.host();
  for (let call = 0; call < 3; call++) expect((await host.run(HOVER)).reason).toContain("exited with code 1");
  expect((await host.run(HOVER)).reason).toMatch(
    /gave up after 2 restarts[\s\S]*out of marbles[\s\S]*lsphost restart toy/,
  );
  expect(server.events("start")).toHaveLength(3);
  expect(await host.status()).toMatchObject([{ state: "gave up", restarts: 2 }]);
  expect(await host.restart("toy")).toEqual(["toy"]);
  expect(await host.status()).toMatchObject([{ pid: expect.any(Number), restarts: 0 }]);
});

test("restartOnCrash: false gives up at once", async () => {
  const box = sandbox(FILES);
  addScripted(box, crashesOnHover, { restartOnCrash: false });
  const host = await box.host();
  await host.run(HOVER);
  expect((await host.run(HOVER)).reason).toContain("gave up");
});

test("an idle server stops, and that costs no restart", async () => {
  const box = sandbox(FILES);
  box.configure({ timeouts: { serverIdle: 20 } });
  addScripted(box, undefined, { maxRestarts: 0 });
  const host = await box.host();
  await host.run(HOVER);
  await expect.poll(() => host.status()).toMatchObject([{ state: "stopped" }]);
  expect((await host.run(HOVER)).status).toBe("complete");
});

test("past maxServers, the least recently used server stops", async () => {
  const box = sandbox(FILES);
  box.configure({ maxServers: 1 });
  addScripted(box);
  addScripted(box, undefined, { name: "other", extensionToLanguage: { ".other": "other" } });
  const host = await box.host();
  await host.run(HOVER);
  await host.run({ ...HOVER, path: "a.other" });
  expect(await host.status()).toMatchObject([
    { name: "toy", state: "stopped" },
    { name: "other", state: "ready" },
  ]);
});

test("a server sees the allow-list, its own variables and passEnv, and no other secret", async () => {
  const box = sandbox(FILES);
  box.configure({ lsp: { toy: { passEnv: ["TOY_TOKEN"] } } });
  const script = () => console.error(`token ${process.env.TOY_TOKEN}`);
  const server = addScripted(box, script, { env: { MODE: "${CLOUD_KEY:-unset} ${LANG}" } });
  const secrets = { CLOUD_KEY: "hunter2", HTTPS_PROXY: "http://me:hunter2@proxy.invalid", TOY_TOKEN: "open-sesame" };
  const host = await box.host({ env: { ...box.env, ...secrets, LANG: "C" } });
  await host.run(HOVER);
  const { env } = server.events("start")[0].params;
  expect(JSON.stringify(env)).not.toContain("hunter2");
  expect(env).toMatchObject({ MODE: "unset C", TOY_TOKEN: "open-sesame", CLAUDE_PLUGIN_ROOT: server.folder });
  expect(env.PATH.split(path.delimiter)[0]).toBe(path.join(server.folder, "bin"));
  await expect.poll(() => host.logs("toy", 20)[0].lines.join("\n")).toContain("token ***");
});

test("a rustup stand-in with nothing behind it is reported as not installed", async () => {
  const box = sandbox({
    "a.rs": "fn main() {}\n",
    "../bin/rust-analyzer": "#!/bin/sh\necho \"error: Unknown binary 'rust-analyzer'\" >&2\nexit 1\n",
  });
  chmodSync(box.path("../bin/rust-analyzer"), 0o755);
  const host = await box.host({ env: { ...box.env, PATH: box.path("../bin") } });
  expect((await host.run({ ...HOVER, path: "a.rs" })).reason).toMatch(
    /is not installed.*rustup component add rust-analyzer/,
  );
});

test("when typescript-language-server loses tsserver, nothing is called clean or empty, and the next call heals", async () => {
  const box = sandbox(typescript.files);
  box.replace(...typescript.breaksBody);
  const host = await box.host();
  for (const request of [
    { action: "diagnostics", path: typescript.lib },
    { action: "references", ...box.marks.total },
  ]) {
    const right = await host.run(request);
    expect(right.items.length).toBeGreaterThan(0);
    const [{ pid }] = await host.status();
    const workers = spawnSync("pgrep", ["-P", String(pid)], { encoding: "utf8" })
      .stdout.trim()
      .split("\n")
      .map(Number);
    for (const worker of workers) process.kill(worker, "SIGKILL");
    await expect.poll(() => workers.some(isAlive)).toBe(false);
    const next = await host.run(request);
    expect(next).toMatchObject(next.status === "complete" ? right : { status: "unavailable" });
    expect(await host.run(request)).toEqual(right);
  }
});
