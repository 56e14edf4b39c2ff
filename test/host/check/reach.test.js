// Layouts in which a server, asked plainly, calls a part of the answer the whole.
import { expect, test } from "vitest";
import { isMissing } from "../../support/index.js";
import { start } from "../support.js";

test("a component that imports a changed export is named", async () => {
  const { box, host } = await start({
    "a.ts": "export const /*^size*/size = 1;\n",
    "App.svelte": '<script>import { size } from "./a";</script>\n',
  });
  const namesIt = { status: "partial", reason: expect.stringContaining("App.svelte") };
  expect(await host.run({ action: "references", ...box.marks.size })).toMatchObject(namesIt);
  box.replace("a.ts", "size", "width");
  expect(await host.run({ action: "check" })).toMatchObject(namesIt);
});

test("check follows a tracked file that .gitignore matches, and sees regenerated code", async () => {
  const { box, ask } = await start({
    ".gitignore": "build/\ngen/\n",
    "build/tool.py": "value = 1\n",
    "gen/api.py": "old = 1\n",
    "a.py": "from gen.api import old\n",
  });
  box.git("add", "-f", "build/tool.py");
  box.commit();
  box.write({ "build/tool.py": "value = missing\n" });
  expect(await ask("check")).toEqual(["build/tool.py:1"]);
  expect(await ask("diagnostics", { path: "a.py" })).toEqual([]);
  box.write({ "gen/api.py": "new = 1\n" });
  expect(await ask("diagnostics", { path: "a.py" })).toEqual(["a.py:1"]);
});

test("check names a changed submodule, and refuses a revision with no common history", async () => {
  const { box, host } = await start({ ".gitmodules": "" });
  box.write({ "sub/a.py": "value = 1\n" });
  for (const args of [
    ["init", "-q"],
    ["add", "-A"],
    ["commit", "-qm", "First"],
  ])
    box.git("-C", "sub", ...args);
  box.commit();
  box.write({ "sub/a.py": "other = 1\n" });
  expect(await host.run({ action: "check" })).toMatchObject({
    status: "partial",
    reason: expect.stringMatching(/sub: .*submodule/),
  });
  const unrelated = box.git("commit-tree", "-m", "Apart", "HEAD^{tree}").trim();
  await expect(host.run({ action: "check", since: unrelated })).rejects.toThrow("git fetch --unshallow");
});

test.skipIf(isMissing("ruff"))("a companion starts once an edit configures it", async () => {
  const { box, ask } = await start({ "pyproject.toml": "", "a.py": "import os\n" });
  expect(await ask("diagnostics", { path: "a.py" })).toEqual([]);
  box.write({ "pyproject.toml": '[tool.ruff.lint]\nselect = ["F"]\n' });
  expect(await ask("diagnostics", { path: "a.py" })).toEqual(["a.py:1"]);
});
