import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { expect, onTestFinished, test, vi } from "vitest";
import { typescript } from "../../fixtures/projects.js";
import { addScripted, places, sandbox } from "../../support/index.js";

function many(count, fileOf, text) {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [fileOf(index), text]));
}

test("a checkout of 5,000 files, and back, is in the next answer", async () => {
  const box = sandbox(typescript.files);
  box.git("switch", "-qc", "big");
  box.write({ ...many(5000, (index) => `src/m${index % 50}/f${index}.ts`, "export {};\n"), ...typescript.newCaller });
  box.commit();
  const host = await box.host();
  for (const [branch, count] of [
    ["main", 3],
    ["big", 5],
    ["main", 3],
  ]) {
    box.git("switch", "-q", branch);
    const { status, items } = await host.run({ action: "references", ...box.marks.total });
    expect([status, items.length]).toEqual(["complete", count]);
    expect(await host.run({ action: "check", since: "last" })).toMatchObject({ status: "complete", items: [] });
  }
});

test("a write is seen behind more events than the kernel queues", async () => {
  const box = sandbox({ "a.toy": "fine\n", "noise/.keep": "" });
  addScripted(box);
  const host = await box.host();
  await host.run({ action: "diagnostics" });
  box.write({ ...many(20_000, (index) => `noise/${index}.txt`, "x"), "a.toy": "BAD\n", "b.toy": "BAD\n" });
  expect(places(await host.run({ action: "check" }))).toEqual(["a.toy:1", "b.toy:1"]);
});

test("when the watch limit is exhausted, changes are still seen", async () => {
  const { watch } = fs;
  let left = 3;
  const limited = vi.spyOn(fs, "watch").mockImplementation((...args) => {
    if (left-- > 0) return watch(...args);
    throw Object.assign(new Error("System limit for number of file watchers reached"), { code: "ENOSPC" });
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    limited.mockRestore();
    syncBuiltinESMExports();
  });
  const box = sandbox(many(10, (index) => `d${index}/a.toy`, "fine\n"));
  addScripted(box);
  const host = await box.host();
  await host.run({ action: "check" });
  box.write({ "d0/a.toy": "BAD\n", "d9/new.toy": "BAD\n" });
  expect(places(await host.run({ action: "check" }))).toEqual(["d0/a.toy:1", "d9/new.toy:1"]);
  expect(left).toBeLessThan(0);
});

test("50,000 files work with 100 descriptors", () => {
  const box = sandbox({ ...many(50_000, (index) => `p${index % 1000}/${index}.txt`, ""), "p7/a.toy": "fine\n" });
  addScripted(box);
  box.write({ "p7/a.toy": "BAD\n" });
  const args = ["-c", 'ulimit -n 100; "$@" || true', "sh", process.execPath, ...box.command("--no-daemon", "check")];
  expect(execFileSync("sh", args, { cwd: box.root, env: box.env, encoding: "utf8" })).toMatch(
    /^1 new error.*\np7\/a\.toy:1:1/,
  );
});

const GIGABYTE = Symbol("a sparse file");
test.each([
  ["a source file", "a.toy", GIGABYTE, ["diagnostics", "a.toy"], "limit of 10 MiB"],
  ["a changed source file", "a.toy", GIGABYTE, ["check"], "limit of 10 MiB"],
  ["settings", ".lsphost.json", GIGABYTE, ["status"], "limit of 1 MiB"],
  ["a manifest", "big/.lsp.json", GIGABYTE, ["plugin", "validate", "big"], "limit of 1 MiB"],
  ["a marketplace", "big/marketplace.json", GIGABYTE, ["marketplace", "add", "./big"], "limit of 16 MiB"],
  ["nesting in JSON", ".lsphost.json", "[".repeat(500_000), ["status"], "limit of 64"],
  ["nesting in TOML", ".lsphost.toml", `a = ${"[".repeat(500_000)}`, ["status"], "nested"],
])("%s past its limit is refused within 48 MB of heap", (_, file, content, args, limit) => {
  const box = sandbox({ "a.toy": "" });
  addScripted(box);
  box.write({ [file]: content === GIGABYTE ? "" : content });
  if (content === GIGABYTE) fs.truncateSync(box.path(file), 2 ** 30);
  const command = ["--max-old-space-size=48", ...box.command("--no-daemon", ...args)];
  const { stdout, stderr, signal } = spawnSync(process.execPath, command, {
    cwd: box.root,
    env: box.env,
    encoding: "utf8",
  });
  expect([signal, stdout + stderr]).toEqual([null, expect.stringContaining(limit)]);
});
