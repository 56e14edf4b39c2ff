import { expect, test } from "vitest";
import { start } from "../support.js";

test("a use under another root makes a search partial and refuses a rename; a namesake there does not", async () => {
  const { box, host, ask } = await start({
    "lib/pyproject.toml": "",
    "lib/core.py": "def /*^shared*/shared(): ...\ndef /*^main*/main(): ...\n",
    "app/pyproject.toml": "",
    "app/user.py": "from core import shared\n",
    "app/tool.py": "def main(): ...\n",
  });
  expect(await host.run({ action: "references", ...box.marks.shared })).toMatchObject({
    status: "partial",
    reason: expect.stringContaining("app/user.py"),
  });
  await expect(host.run({ action: "rename", ...box.marks.shared, newName: "other" })).rejects.toThrow("app/user.py");
  expect(await ask("references", box.marks.main)).toEqual(["lib/core.py:2"]);
  await expect(host.run({ action: "rename", ...box.marks.main, newName: "a-b" })).rejects.toThrow("not an identifier");
  box.write({ "app/user.py": "from core import main\n" });
  expect((await host.run({ action: "references", ...box.marks.main })).reason).toContain("app/user.py");
  expect(await ask("references", box.marks.shared)).toEqual(["lib/core.py:1"]);
});
