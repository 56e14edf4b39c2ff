import { expect, test } from "vitest";
import { Unreadable } from "../../src/files/disk.js";
import { scratchFiles } from "../support.js";

const length = (text) => text.length;

test("a snapshot keeps what it has read, while a later one sees the change", async () => {
  const { files, at, write } = scratchFiles({ "a.txt": "old" });
  const first = files.snapshot();
  expect([first.text(at("a.txt")), first.derive(at("a.txt"), length)]).toEqual(["old", 3]);
  write("a.txt", "newer");
  await files.sync();
  const second = files.snapshot();
  expect([second.text(at("a.txt")), second.derive(at("a.txt"), length)]).toEqual(["newer", 5]);
  expect([first.text(at("a.txt")), first.derive(at("a.txt"), length)]).toEqual(["old", 3]);
});

test("overrides change, add and remove files, and leave the disk's snapshot alone", () => {
  const { files, at } = scratchFiles({ "a.txt": "a", "b.txt": "b" });
  const disk = files.snapshot();
  const overrides = { "a.txt": "changed", "b.txt": null, "c.txt": "c" };
  const other = disk.with(new Map(Object.entries(overrides).map(([name, text]) => [at(name), text])));
  const all = () => true;
  expect(other.filesWhere(all).map((file) => other.derive(file, length))).toEqual([7, 1]);
  expect(disk.filesWhere(all).map((file) => disk.text(file))).toEqual(["a", "b"]);
});

test("a file that cannot be read is not an empty one", () => {
  const { files, at } = scratchFiles({ "a.txt": "\0\0\0\0" });
  expect(files.snapshot().read(at("a.txt"))).toBeInstanceOf(Unreadable);
  expect(() => files.snapshot().text(at("a.txt"))).toThrow("binary");
});
