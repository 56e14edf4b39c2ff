// An edit stays in its own work tree, and off what git ignores.
import { describe, expect, test } from "vitest";
import { places, sandbox } from "../../support/index.js";
import { addEditor, RENAME, replace, stateOf } from "./support.js";

const SHOP = {
  "pyproject.toml": "",
  "shop/__init__.py": "",
  "shop/maths.py": "def twice(n: int) -> int:\n    return n * 2\n",
  "shop/use.py": "from shop.maths import twice\n",
};
const TWICE = { path: "shop/maths.py", symbol: "twice" };

describe("whatever a server asks for", () => {
  async function start() {
    const box = sandbox({ ".gitignore": "out\ntrees\n", "a.toy": "old\n", "out/kept.toy": "old\n" });
    box.git("add", "-f", "out/kept.toy");
    box.commit();
    box.git("worktree", "add", "-q", "trees/one");
    box.write({ "out/b.toy": "old\n", "out/c.toy": "old\n", "private.toy": "old\n", "../ignore": "private.toy\n" });
    box.git("config", "core.excludesFile", box.path("../ignore"));
    const editor = addEditor(box);
    const host = await box.host();
    const rename = (path, steps) => {
      editor.steps(editor.change(path), ...steps);
      return host.run({ ...RENAME, path, allowFileOperations: true });
    };
    return { box, editor, rename };
  }

  test.each([
    ["a.toy", "trees/one/a.toy", "another work tree"],
    ["trees/one/a.toy", "a.toy", "another work tree"],
    ["a.toy", "out/b.toy", "git ignores"],
    ["a.toy", "private.toy", "git ignores"],
    ["out/b.toy", "out/c.toy", "git ignores"],
  ])("an edit at %s does not delete %s", async (named, other, cause) => {
    const { box, editor, rename } = await start();
    const before = stateOf(box);
    await expect(rename(named, [{ kind: "delete", uri: editor.uri(other) }])).rejects.toThrow(cause);
    expect(stateOf(box)).toEqual(before);
  });

  test("it may change the ignored file that it names, and one that git tracks", async () => {
    const { editor, rename } = await start();
    expect(places(await rename("out/b.toy", [editor.change("out/kept.toy")]))).toEqual([
      "out/b.toy:1",
      "out/kept.toy:1",
    ]);
  });

  test.each(["delete", "rename"])("it may not change a file after a %s", async (kind) => {
    const { box, editor, rename } = await start();
    const before = stateOf(box);
    const uri = editor.uri("out/kept.toy");
    const steps = [
      { kind, uri, oldUri: uri, newUri: editor.uri("moved.toy") },
      editor.change("out/kept.toy", replace(0, 0, 0, "header\n")),
    ];
    await expect(rename("a.toy", steps)).rejects.toThrow("does not exist at that point");
    expect(stateOf(box)).toEqual(before);
  });
});

test("searches and renames pass over ignored copies and nested work trees", async () => {
  const box = sandbox({ ...SHOP, ".gitignore": "build\n", "build/lib/shop/use.py": SHOP["shop/use.py"] });
  box.git("worktree", "add", "-q", "trees/one");
  const host = await box.host();
  const own = ["shop/maths.py:1", "shop/use.py:1"];
  expect(places(await host.run({ action: "references", ...TWICE }))).toEqual(own);
  const result = await host.run({ action: "rename", ...TWICE, newName: "double" });
  expect([result.status, places(result)]).toEqual(["complete", own]);
});

test("a rename names generated code that it left, and is refused if that declares the name", async () => {
  const box = sandbox({
    ...SHOP,
    ".gitignore": "gen\n",
    "gen/api.py": "from shop.maths import twice\ndef fetch(): ...\n",
    "app.py": "from gen.api import fetch\n",
  });
  const host = await box.host();
  const fetch = { action: "rename", path: "app.py", line: 1, symbol: "fetch", newName: "load" };
  await expect(host.run(fetch)).rejects.toThrow("gen/api.py, which git ignores");
  expect(await host.run({ action: "rename", ...TWICE, newName: "double" })).toMatchObject({
    status: "partial",
    reason: expect.stringContaining("gen/api.py"),
  });
  expect(box.read("gen/api.py")).toContain("twice");
});

test("the path of an import is not renamed as if it were a name", async () => {
  const box = sandbox({
    "tsconfig.json": { compilerOptions: { types: [], lib: ["es5"], module: "preserve" } },
    "user.ts": "export interface User { id: string }\n",
    "index.ts":
      'export * from "./user";\nimport type { User } from "./user";\nexport type Lazy = import("./user").User;\n',
  });
  const host = await box.host();
  for (const line of [1, 2, 3]) {
    const request = { action: "rename", path: "index.ts", line, symbol: "user", newName: "person" };
    await expect(host.run({ ...request, allowFileOperations: true })).rejects.toThrow("Nothing was changed");
  }
  expect(box.git("status", "--porcelain")).toBe("");
});
