import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../../support/index.js";
import { addEditor, RENAME, replace, stateOf } from "./support.js";

const UNDO = { action: "undo" };
const SAMPLE = new URL("../../fixtures/undo-history-1", import.meta.url);

async function setUp() {
  const box = sandbox({ "a.toy": "old\n", "b.toy": "old\n", "c.toy": "old\n" });
  const toy = addEditor(box);
  const host = await box.host();
  const edit = (name, options) => {
    toy.steps(toy.change(name, replace(0, 0, 0, "+")));
    return host.run(RENAME, options);
  };
  const ids = async (options) => (await host.run({ ...UNDO, list: true }, options)).items.map(({ id }) => id);
  return { box, toy, host, edit, ids };
}

function historyFolder(box) {
  const edits = path.join(box.lsphostHome, "data/edits");
  return path.join(edits, fs.readdirSync(edits)[0]);
}

test("the command line renames, lists and undoes, across a restart and with no server", async () => {
  const { box, toy } = await setUp();
  toy.steps(toy.change("a.toy"), toy.change("b.toy", replace(0, 0, 3, "BAD")));
  const before = stateOf(box);
  expect((await box.cli(["rename", "a.toy:1:old", "renamed", "--dry-run"])).stdout).toMatch(/^diff --git a\/a.toy/);
  expect(await box.cli(["rename", "a.toy:1:old", "renamed"])).toMatchObject({
    code: 0,
    stdout: `Rename old to renamed: 2 files changed (edit 1).
a.toy:1:1: renamed
b.toy:1:1: BAD
1 new error (3 files checked).
b.toy:1:1: error: BAD word (toy)
`,
  });
  await box.cli(["stop"]);
  expect((await box.cli(["undo", "--list"])).stdout).toMatch(/^1 {2}\S+Z {2}Rename old to renamed \(2 files\)\n$/);
  expect((await box.cli(["undo", "one"])).code).toBe(2);
  expect((await box.cli(["undo", "--dry-run"])).stdout).toContain("-renamed\n+old\n");
  expect(await box.json(["undo", "1"])).toMatchObject({ status: "complete", applied: true, id: 1 });
  expect(stateOf(box)).toEqual(before);
  expect(toy.events("start")).toHaveLength(1);
  expect(await box.cli(["undo"])).toMatchObject({ code: 2, stderr: expect.stringContaining("no edit to undo") });
});

test("undo walks back, picks by id, and never loses a later change", async () => {
  const { box, host, edit, ids } = await setUp();
  for (const name of ["b.toy", "c.toy", "b.toy"]) await edit(name);
  await expect(host.run({ ...UNDO, id: 1 })).rejects.toThrow("would lose later changes to b.toy");
  await host.run({ ...UNDO, id: 2 });
  expect([box.read("b.toy"), box.read("c.toy"), await ids()]).toEqual(["++old\n", "old\n", [3, 1]]);

  box.write({ "b.toy": "++old\r\n" });
  await expect(host.run(UNDO)).rejects.toMatchObject({ code: "refused" });
  box.write({ "b.toy": "++old\n" });
  await host.run(UNDO);
  await host.run(UNDO);
  expect(box.read("b.toy")).toBe("old\n");
  expect(fs.readdirSync(historyFolder(box))).toEqual(["history.json"]);
  expect((await edit("b.toy")).id).toBe(4);
});

test("a caller that may undo only its own edits sees no others", async () => {
  const { box, host, edit, ids } = await setUp();
  const [one, two] = ["one", "two"].map((caller) => ({ caller, undoesOnlyOwn: true }));
  await edit("b.toy", one);
  await edit("c.toy", two);
  expect([await ids(one), await ids(two), await ids()]).toEqual([[1], [2], [2, 1]]);
  await expect(host.run({ ...UNDO, id: 2 }, one)).rejects.toThrow("There is no edit 2 of your own");
  await host.run(UNDO, one);
  expect([box.read("b.toy"), box.read("c.toy")]).toEqual(["old\n", "+old\n"]);
});

test("the history keeps the last 50 edits, for its user alone", async () => {
  const { box, edit, ids } = await setUp();
  for (let count = 0; count < 52; count++) await edit("b.toy");
  expect(await ids()).toEqual(Array.from({ length: 50 }, (_, index) => 52 - index));
  expect(fs.readdirSync(historyFolder(box))).toHaveLength(51);
  expect(fs.statSync(path.join(historyFolder(box), "52.json")).mode & 0o777).toBe(0o600);
});

test("undo does not follow a link that has since been put in a folder's place", async () => {
  const { box, host, edit } = await setUp();
  box.write({ "sub/d.toy": "old\n" });
  await edit("sub/d.toy");
  fs.renameSync(box.path("sub"), box.path("../sub"));
  fs.symlinkSync("../sub", box.path("sub"));
  await expect(host.run(UNDO)).rejects.toThrow("outside the workspace");
  expect(box.read("../sub/d.toy")).toBe("+old\n");
});

test("a lost snapshot or a newer format refuses an undo, and leaves questions alone", async () => {
  const { box, host, edit } = await setUp();
  await edit("b.toy");
  fs.rmSync(path.join(historyFolder(box), "1.json"));
  await expect(host.run(UNDO)).rejects.toThrow("The snapshot of edit 1 is missing");
  box.write({ [path.join(historyFolder(box), "history.json")]: { formatVersion: 2 } });
  await expect(host.run(UNDO)).rejects.toThrow("Upgrade lsphost");
  await expect(edit("b.toy")).rejects.toThrow("Upgrade lsphost");
  expect(box.read("b.toy")).toBe("+old\n");
  expect((await host.run({ action: "diagnostics" })).status).toBe("complete");
});

test("a history in format 1 can still be undone", async () => {
  const { box, host, edit } = await setUp();
  await edit("a.toy");
  fs.cpSync(SAMPLE, historyFolder(box), { recursive: true });
  box.write({ "a.toy": "\ufeffrenamed\r\n", "b.toy": null, "c.toy": null, "moved/b.toy": "two\n" });
  expect((await host.run({ ...UNDO, list: true })).items).toEqual([
    {
      id: 1,
      time: expect.stringMatching(/^20.*Z$/),
      summary: "Rename old to renamed",
      paths: ["a.toy", "b.toy", "c.toy", "moved/b.toy"],
    },
  ]);
  await host.run(UNDO, { caller: "cli", undoesOnlyOwn: true });
  expect(Object.keys(stateOf(box))).toEqual(["a.toy", "b.toy", "c.toy"]);
  expect(["a.toy", "b.toy", "c.toy"].map((name) => box.read(name))).toEqual(["\ufeffold\r\n", "two\n", "three\n"]);
  expect(fs.statSync(box.path("c.toy")).mode & 0o777).toBe(0o755);
});

test("an edit that git has taken back leaves the history, and no longer blocks those before it", async () => {
  const { box, host, edit, ids } = await setUp();
  for (const name of ["a.toy", "b.toy"]) await edit(name);
  box.git("checkout", "b.toy");
  expect(await host.run(UNDO)).toMatchObject({ applied: true, id: 2, items: [] });
  expect([box.read("a.toy"), box.read("b.toy"), await ids()]).toEqual(["+old\n", "old\n", [1]]);
});
