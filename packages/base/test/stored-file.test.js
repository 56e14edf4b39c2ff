import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { StoredFile } from "../src/index.js";

const MIGRATIONS = {
  1: ({ name }) => ({ names: [name] }),
  2: ({ names }) => ({ people: names.map((name) => ({ name })) }),
};

function storeWith(content) {
  const folder = mkdtempSync(path.join(tmpdir(), "lsphost-stored-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(path.join(folder, "people.json"), JSON.stringify(content));
  return new StoredFile(path.join(folder, "people.json"), 3, () => ({ people: [] }), MIGRATIONS);
}

test("an earlier format is migrated step by step, and written only by an update", async () => {
  const store = storeWith({ formatVersion: 1, name: "a" });
  const onDisk = () => JSON.parse(readFileSync(store.file, "utf8"));
  expect(store.read().people).toEqual([{ name: "a" }]);
  expect(onDisk().formatVersion).toBe(1);
  await store.update(({ people }) => people.push({ name: "b" }));
  expect(onDisk()).toEqual({ formatVersion: 3, people: [{ name: "a" }, { name: "b" }] });
});

test.each([4, 0, undefined])("format %s is refused", (formatVersion) => {
  expect(() => storeWith({ formatVersion }).read()).toThrow("this lsphost reads format 3");
});
