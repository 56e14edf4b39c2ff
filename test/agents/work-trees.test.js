import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { addEditor, RENAME } from "../host/edits/support.js";
import { connectMcp } from "../support/agents.js";
import { addScripted, places, sandbox } from "../support/index.js";

const TREES = ["trees/nested", "../beside"];

function repository(files = { "a.toy": "old\n", "sub/b.toy": "fine\n" }) {
  const box = sandbox(files);
  for (const tree of TREES) box.git("worktree", "add", "--detach", tree);
  return box;
}

describe.each(TREES)("with a break in %s", (tree) => {
  function broken() {
    const box = repository();
    addScripted(box);
    box.write({ [`${tree}/a.toy`]: "BAD\n" });
    return { box, shown: tree.startsWith("..") ? box.path(tree) : tree };
  }

  test("MCP goes by the path or the root, then stays there and says so", async () => {
    const { box } = broken();
    const { lsp } = await connectMcp(box);
    const check = async (places) => (await lsp({ action: "check", ...places })).text;
    const found = `1 new error (2 files checked).\na.toy:1:1: error: BAD word (toy)\nIn the work tree ${box.path(tree)}.`;
    const clean = "No new problems (0 files checked).";
    expect(await check({})).toBe(clean);
    expect(await check({ path: `${tree}/a.toy` })).toContain(found);
    expect(await check({})).toContain(found);
    for (const path of ["a.toy", `${tree}/a.toy`]) expect(await check({ path })).toContain(found);
    expect(await check({ root: box.root })).toBe(clean);
    expect(await check({ root: box.path(`${tree}/sub`) })).toContain(found);
    box.git("worktree", "remove", "--force", tree);
    expect(await check({})).toMatch(/^No new problems.*\nThe work tree .* is gone/);
  });

  test("the library and the command line give paths that lead there from where they were asked", async () => {
    const { box, shown } = broken();
    const host = await box.host();
    const expected = { status: "complete", root: box.path(tree), changed: [`${shown}/a.toy`] };
    expect(await host.run({ action: "check", root: tree })).toMatchObject(expected);
    expect(places(await host.run({ action: "check", path: box.path(tree) }))).toEqual([`${shown}/a.toy:1`]);
    expect(await box.json(["check", `${tree}/a.toy`])).toMatchObject(expected);
    const proposed = { input: JSON.stringify({ [`${tree}/sub/b.toy`]: "BAD\n" }) };
    expect((await box.json(["check", "--texts", "-"], proposed)).errors).toBe(2);
    expect((await box.json(["status"])).items.filter(({ pid }) => pid)).toEqual([]);
  });
});

test("a root outside the repository, and paths in two work trees, are refused", async () => {
  const box = repository();
  box.git("clone", "-q", ".", "../clone");
  const { lsp } = await connectMcp(box);
  const refusal = (cause) => ({ isError: true, text: expect.stringContaining(cause) });
  expect(await lsp({ action: "check", root: "../clone" })).toEqual(refusal(`Choose from: ${box.root}, `));
  expect(await lsp({ action: "check", root: "trees/gone" })).toEqual(refusal("does not exist"));
  expect(await lsp({ action: "check", paths: ["a.toy", "../beside/a.toy"] })).toEqual(refusal("two work trees"));
  expect(await lsp({ action: "check", root: 5 })).toEqual(refusal("root"));
});

test("the library's undo goes to the work tree of its last edit", async () => {
  const box = repository();
  const editor = addEditor(box);
  const host = await box.host();
  for (const path of ["a.toy", "../beside/a.toy"]) {
    editor.steps(editor.change(path));
    await host.run({ ...RENAME, path });
  }
  await host.run({ action: "undo" });
  expect([box.read("a.toy"), box.read("../beside/a.toy")]).toEqual(["renamed\n", "old\n"]);
});

test("a connection follows its client's roots", async () => {
  const box = repository();
  addScripted(box);
  box.write({ "../beside/a.toy": "BAD\n", "trees/nested/a.toy": "ODD\n" });
  let open = "../beside";
  const handlers = { "roots/list": () => ({ roots: [{ uri: pathToFileURL(box.path(open)).href }] }) };
  const { client, lsp } = await connectMcp(box, [], { capabilities: { roots: { listChanged: true } }, handlers });
  expect((await lsp({ action: "check" })).text).toContain("BAD word");
  open = "trees/nested";
  await client.sendRootsListChanged();
  expect((await lsp({ action: "check" })).text).toMatch(/ODD word.*\nIn the work tree/);
});
