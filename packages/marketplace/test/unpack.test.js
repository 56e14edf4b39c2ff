import { lstatSync, readdirSync } from "node:fs";
import path from "node:path";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { sandbox } from "../../../test/support/index.js";
import { tarball } from "../../../test/support/registry.js";
import { unpack } from "../src/fetch/unpack.ts";

function unpackInSandbox(entriesFor) {
  const box = sandbox({ "outside/kept": "kept" }, { git: false });
  const bytes = tarball({ "a.txt": "a" }, entriesFor(box.path("outside")));
  return { box, unpacking: unpack(Readable.from([bytes]), box.path("files"), 1) };
}

test.each([
  ["a path with ..", () => [{ path: "package/../outside/new" }]],
  ["an absolute path", (outside) => [{ path: `package/${outside}/new` }]],
  [
    "a file under a link",
    (outside) => [{ path: "package/link", type: "SymbolicLink", linkpath: outside }, { path: "package/link/new" }],
  ],
  [
    "a file over a link",
    () => [
      { path: "package/link", type: "SymbolicLink", linkpath: "../outside/kept" },
      { path: "package/link", content: "new" },
    ],
  ],
  [
    "a file over a hard link",
    () => [
      { path: "package/link", type: "Link", linkpath: "package/../outside/kept" },
      { path: "package/link", content: "new" },
    ],
  ],
])("%s writes nothing outside the folder", async (_, entriesFor) => {
  const { box, unpacking } = unpackInSandbox(entriesFor);
  await unpacking.catch((error) => expect(error.code).toBe("refused"));
  expect([readdirSync(box.root), readdirSync(box.path("outside"))]).toEqual([["files", "outside"], ["kept"]]);
  expect([box.read("outside/kept"), lstatSync(box.path("outside/kept")).nlink]).toEqual(["kept", 1]);
});

test("a link that leads out is named, and the rest is unpacked", async () => {
  const { box, unpacking } = unpackInSandbox(() => [
    { path: "package/link", type: "SymbolicLink", linkpath: "../outside" },
  ]);
  expect(await unpacking).toEqual(["link"]);
  expect(readdirSync(box.path("files"))).toEqual(["a.txt"]);
});

test("an entry over the limit is refused before it is written", async () => {
  const { box, unpacking } = unpackInSandbox(() => [{ path: "package/huge", size: 257 * 2 ** 20 }]);
  await expect(unpacking).rejects.toMatchObject({ code: "limit" });
  expect(readdirSync(box.path("files"))).not.toContain("huge");
});

test("a cut-off archive is refused", async () => {
  const box = sandbox({}, { git: false });
  const bytes = tarball({ "a.txt": path.sep.repeat(5000) });
  await expect(unpack(Readable.from([bytes.subarray(0, -20)]), box.path("files"))).rejects.toThrow("Cannot unpack");
});
