import fs from "node:fs";
import { expect, test, vi } from "vitest";
import { sandbox } from "../../support/index.js";
import { addEditor, RENAME, replace, stateOf } from "./support.js";

const FILES = { "a.toy": "old one\n", "b.toy": "old two\n" };
const WITH_OPERATIONS = { ...RENAME, allowFileOperations: true };

test.each(["changes", "documentChanges"])("a rename that comes as %s changes every file", async (form) => {
  const box = sandbox(FILES);
  const toy = addEditor(box);
  const steps = [toy.change("b.toy"), toy.change("a.toy")];
  const changes = Object.fromEntries(steps.map(({ textDocument, edits }) => [textDocument.uri, edits]));
  toy.answer(form === "changes" ? { changes } : { documentChanges: steps });
  expect(await (await box.host()).run(RENAME)).toMatchObject({
    status: "complete",
    applied: true,
    id: 1,
    items: [
      { path: "a.toy", kind: "modified", line: 1, text: "renamed one" },
      { path: "b.toy", kind: "modified" },
    ],
    diagnostics: [],
  });
  expect([box.read("a.toy"), box.read("b.toy")]).toEqual(["renamed one\n", "renamed two\n"]);
});

test.each([[null], [{}], [{ changes: { "file:///a.toy": [] } }]])("a rename that yields %j fails", async (edit) => {
  const box = sandbox(FILES);
  addEditor(box).answer(edit);
  const { code, stderr } = await box.cli(["--no-daemon", "rename", "a.toy:1:old", "renamed"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("toy finds nothing to rename at a.toy:1:1")]);
});

test("line ends, BOM, mode and links are kept", async () => {
  const box = sandbox({ "a.toy": "\ufeffold\r\nend", "real/b.toy": "\ufeffold\n" });
  fs.chmodSync(box.path("a.toy"), 0o751);
  fs.symlinkSync("real/b.toy", box.path("link.toy"));
  const toy = addEditor(box);
  toy.steps(toy.change("a.toy", replace(0, 0, 3, "one\ntwo")), toy.change("link.toy"), toy.change("real/b.toy"));
  await (await box.host()).run(RENAME);
  expect([box.read("a.toy"), box.read("real/b.toy")]).toEqual(["\ufeffone\r\ntwo\r\nend", "\ufeffrenamed\n"]);
  expect(fs.statSync(box.path("a.toy")).mode & 0o777).toBe(0o751);
  expect(fs.readlinkSync(box.path("link.toy"))).toBe("real/b.toy");
});

test("a dry run writes nothing, and its diff is the edit", async () => {
  const long = (word) => Array.from({ length: 1500 }, (_, index) => `${word} ${index}`).join("\n");
  const files = { ...FILES, "é b.toy": "\ufeffold\r\nx", "long.toy": long("was"), "gone.toy": "x\n" };
  const box = sandbox(files);
  const toy = addEditor(box);
  const everything = { start: { line: 0, character: 0 }, end: { line: 1500, character: 0 } };
  toy.steps(
    toy.change("a.toy"),
    toy.change("é b.toy"),
    toy.change("long.toy", { range: everything, newText: long("is") }),
    toy.change("b.toy"),
    { kind: "rename", oldUri: toy.uri("b.toy"), newUri: toy.uri("moved/b.toy") },
    { kind: "create", uri: toy.uri("empty.toy") },
    { kind: "delete", uri: toy.uri("gone.toy") },
  );
  const host = await box.host();
  const before = stateOf(box);
  const { diff, applied } = await host.run({ ...RENAME, dryRun: true });
  expect([applied, stateOf(box)]).toEqual([false, before]);
  expect(fs.existsSync(`${box.lsphostHome}/data/edits`)).toBe(false);

  await host.run(WITH_OPERATIONS);
  const after = stateOf(box);
  await host.run({ action: "undo" });
  box.write({ "../edit.diff": diff });
  box.git("apply", "../edit.diff");
  expect(stateOf(box)).toEqual(after);
});

test("file operations are refused by name, until they are allowed", async () => {
  const image = Buffer.from([0, 255, 254]);
  const box = sandbox({ ...FILES, "pack/deep/c.toy": "old three\n", "pack/image.bin": image });
  fs.chmodSync(box.path("b.toy"), 0o700);
  const toy = addEditor(box);
  toy.steps(
    { kind: "create", uri: toy.uri("new/d.toy") },
    toy.change("new/d.toy", replace(0, 0, 0, "four\n")),
    { kind: "create", uri: toy.uri("a.toy"), options: { ignoreIfExists: true } },
    { kind: "rename", oldUri: toy.uri("pack"), newUri: toy.uri("crate") },
    toy.change("crate/deep/c.toy", replace(0, 0, 3, "new")),
    { kind: "delete", uri: toy.uri("b.toy") },
  );
  const host = await box.host();
  const before = stateOf(box);
  await expect(host.run(RENAME)).rejects.toThrow(
    "(b.toy: deleted; crate/deep/c.toy: renamed from pack/deep/c.toy; crate/image.bin: renamed from pack/image.bin; new/d.toy: created)",
  );
  expect(stateOf(box)).toEqual(before);

  await host.run(WITH_OPERATIONS);
  expect(fs.readdirSync(box.root).sort()).toEqual([".git", "a.toy", "crate", "new"]);
  expect([box.read("crate/deep/c.toy"), box.read("new/d.toy")]).toEqual(["new three\n", "four\n"]);
  expect(fs.readFileSync(box.path("crate/image.bin"))).toEqual(image);
  await host.run({ action: "undo" });
  expect(stateOf(box)).toEqual(before);
});

test("the result has only what the edit introduced, and the caller's own check loses nothing", async () => {
  const box = sandbox({ ...FILES, "a.toy": "old BAD\n" });
  const toy = addEditor(box);
  toy.steps(toy.change("a.toy", replace(0, 0, 3, "ODD")));
  const host = await box.host();
  await host.run({ action: "check", since: "last" });
  box.write({ "b.toy": "BAD\n" });
  expect(await host.run(RENAME)).toMatchObject({
    diagnostics: [{ path: "a.toy", message: "ODD word" }],
    errors: 0,
    warnings: 1,
  });
  const { items } = await host.run({ action: "check", since: "last" });
  expect(items.map(({ path, message }) => `${path} ${message}`)).toEqual(["b.toy BAD word", "a.toy ODD word"]);
});

test("the approval callback sees the diff before anything is written", async () => {
  const box = sandbox(FILES);
  const toy = addEditor(box);
  toy.steps(toy.change("a.toy"));
  const seen = [];
  const host = await box.host({ approveEdit: (edit) => seen.push({ ...edit, onDisk: box.read("a.toy") }) > 1 });
  await expect(host.run(RENAME)).rejects.toMatchObject({ code: "refused" });
  expect(await host.run(RENAME)).toMatchObject({ applied: true });
  const diff = expect.stringContaining("-old one\n+renamed one\n");
  const expected = { action: "rename", summary: "Rename old to renamed", diff, onDisk: "old one\n" };
  expect(seen).toMatchObject([expected, expected]);
  await expect(host.run({ action: "undo" }, { approveEdit: async () => false })).rejects.toThrow("not approved");
  expect(box.read("a.toy")).toBe("renamed one\n");
});

test("of two hosts that edit the same files at once, one wins whole", async () => {
  const box = sandbox(FILES);
  const toy = addEditor(box);
  toy.steps(toy.change("a.toy"), toy.change("b.toy"));
  let arrived = 0;
  const approveEdit = async () => {
    arrived++;
    await expect.poll(() => arrived).toBe(2);
    return true;
  };
  const hosts = [await box.host({ approveEdit }), await box.host({ approveEdit })];
  const outcomes = await Promise.allSettled(hosts.map((host) => host.run(RENAME)));
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect([box.read("a.toy"), box.read("b.toy")]).toEqual(["renamed one\n", "renamed two\n"]);
  expect((await hosts[0].run({ action: "undo", list: true })).items).toHaveLength(1);
});

test("where the tree is scanned, a file that was just written can be edited", async () => {
  const box = sandbox(FILES);
  const toy = addEditor(box);
  toy.steps(toy.change("a.toy"), toy.change("b.toy"));
  vi.stubEnv("LSPHOST_WATCH", "scan");
  const host = await box.host();
  await host.run({ action: "diagnostics" }).finally(() => vi.unstubAllEnvs());
  box.write({ "b.toy": "old again\n" });
  expect(await host.run(RENAME)).toMatchObject({ applied: true });
  expect(box.read("b.toy")).toBe("renamed again\n");
});
