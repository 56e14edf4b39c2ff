import fs from "node:fs";
import { expect, test } from "vitest";
import { addScripted, sandbox } from "../../support/index.js";
import { addEditor, RENAME, replace, stateOf } from "./support.js";

const FILES = { "a.toy": "old one\n", "b.toy": "old two\n" };
const anything = replace(0, 0, 1, "x");

test.each([
  ["overlapping edits", (toy) => toy.change("b.toy", replace(0, 0, 3, "x"), replace(0, 2, 5, "y")), "edits overlap"],
  ["a path outside", (toy) => toy.change("../outside.toy"), "outside the workspace"],
  ["a link to a file outside", (toy) => toy.change("out.toy"), "outside the workspace"],
  ["a link to a folder outside", (toy) => ({ kind: "create", uri: toy.uri("up/new.toy") }), "outside the workspace"],
  ["a link to nothing", (toy) => toy.change("dangling.toy", anything), "not a regular file"],
  ["another scheme", () => ({ kind: "create", uri: "untitled:new" }), "outside the workspace"],
  ["a file in .git", (toy) => toy.change(".git/config", anything), "into .git"],
  ["a link into .git", (toy) => toy.change("git/config", anything), "into .git"],
  [".git in another case", (toy) => ({ kind: "create", uri: toy.uri("sub/.GIT/hooks/x") }), "into .git"],
  [
    "a folder that holds a .git",
    (toy) => ({ kind: "delete", uri: toy.uri("sub"), options: { recursive: true } }),
    ".git",
  ],
  ["the workspace itself", (toy) => ({ kind: "delete", uri: toy.uri("."), options: { recursive: true } }), "outside"],
  ["a move out", (toy) => ({ kind: "rename", oldUri: toy.uri("b.toy"), newUri: toy.uri("../b.toy") }), "outside"],
  ["deleting a link", (toy) => ({ kind: "delete", uri: toy.uri("link.toy") }), "the link link.toy"],
  ["creating a file that exists", (toy) => ({ kind: "create", uri: toy.uri("b.toy") }), "b.toy, which exists"],
  ["deleting what is not there", (toy) => ({ kind: "delete", uri: toy.uri("no.toy") }), "does not exist"],
  ["an unknown operation", (toy) => ({ kind: "copy", uri: toy.uri("b.toy") }), "does not know"],
  ["a Latin-1 file", (toy) => toy.change("latin.toy"), "latin.toy is not UTF-8"],
  ["a UTF-16 file", (toy) => toy.change("wide.toy"), "wide.toy is not UTF-8"],
  ["a name that is not where the server says", (toy) => toy.change("b.toy", replace(0, 4, 7, "renamed")), "b.toy:1:5"],
  [
    "an older version of an open file",
    (toy) => ({ textDocument: { uri: toy.uri("a.toy"), version: 999 }, edits: [replace(0, 4, 5, "x")] }),
    "a.toy has changed since the server saw it",
  ],
])("%s refuses the whole edit", async (_, step, cause) => {
  const box = sandbox({
    ...FILES,
    "../outside.toy": "old\n",
    "latin.toy": Buffer.from("old café\n", "latin1"),
    "wide.toy": Buffer.from("old\n", "utf16le"),
  });
  box.write({ "sub/.git/HEAD": "x" });
  const links = { "out.toy": "../outside.toy", up: "..", git: ".git", "link.toy": "b.toy", "dangling.toy": "../no" };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, box.path(name));
  const toy = addEditor(box);
  toy.steps(toy.change("a.toy"), step(toy));
  const state = () => [stateOf(box), box.read("../outside.toy"), box.read(".git/config")];
  const before = state();
  await expect((await box.host()).run({ ...RENAME, allowFileOperations: true })).rejects.toMatchObject({
    code: "refused",
    message: expect.stringContaining(cause),
  });
  expect(state()).toEqual(before);
});

test.each([
  ["an open file changes", { "a.toy": "old, and mine\n" }],
  ["a closed file changes", { "b.toy": "old, and mine\n" }],
  ["a closed file is deleted", { "b.toy": null }],
])("when %s while the server works, nothing is written", async (_, writes) => {
  const box = sandbox(FILES);
  const toy = addEditor(box, { waits: true });
  toy.steps(toy.change("a.toy"), toy.change("b.toy"));
  const renaming = (await box.host()).run(RENAME);
  await expect.poll(() => toy.events("textDocument/rename")).toHaveLength(1);
  box.write(writes);
  const before = stateOf(box);
  toy.open("answer");
  await expect(renaming).rejects.toThrow(`${Object.keys(writes)} has changed since the server saw it`);
  expect(stateOf(box)).toEqual(before);
});

test("a file that changes during approval is not overwritten", async () => {
  const box = sandbox(FILES);
  const toy = addEditor(box);
  toy.steps(toy.change("a.toy"), toy.change("b.toy"));
  const approveEdit = () => {
    box.write({ "b.toy": "mine\n" });
    return true;
  };
  await expect((await box.host()).run(RENAME, { approveEdit })).rejects.toThrow("b.toy changed before the edit");
  expect([box.read("a.toy"), box.read("b.toy")]).toEqual(["old one\n", "mine\n"]);
});

test("a rename is refused while the server is still indexing", async () => {
  const box = sandbox(FILES);
  const script = (server) => {
    server.capabilities.renameProvider = true;
    server.on.initialized = () => server.notify("experimental/serverStatus", { quiescent: false });
  };
  const toy = addScripted(box, script, { requestTimeout: 300 });
  await expect((await box.host()).run(RENAME)).rejects.toThrow("A rename could miss uses: toy is still loading");
  expect(toy.events("textDocument/rename")).toEqual([]);
});

test("a malformed edit is the server's failure", async () => {
  const box = sandbox(FILES);
  const toy = addEditor(box);
  toy.steps(toy.change("a.toy"), toy.change("b.toy", { newText: "x" }));
  expect(await (await box.host()).run(RENAME)).toMatchObject({
    status: "unavailable",
    applied: false,
    reason: expect.stringContaining("toy sent a malformed edit"),
  });
  expect(box.read("a.toy")).toBe("old one\n");
});

test.each([
  [{ ...RENAME, newName: undefined }, "needs a newName"],
  [{ ...RENAME, newName: "two\nlines" }, "needs a newName"],
  [{ ...RENAME, newName: "old" }, "called old already"],
  [{ action: "format" }, "needs a path"],
  [{ action: "apply_code_action", path: "a.toy", line: 1 }, "needs a title"],
  [{ action: "code_actions", path: "a.toy", line: 1, column: 4, endColumn: 2 }, "ends before it starts"],
  [{ action: "code_actions", path: "a.toy", line: 1, endLine: 9 }, "has no line 9"],
])("%j is bad input", async (request, cause) => {
  const box = sandbox(FILES);
  addEditor(box);
  await expect((await box.host()).run(request)).rejects.toMatchObject({
    code: "bad_input",
    message: expect.stringContaining(cause),
  });
});
