// A search by name, and a search in code that a server would pass over.
import { expect, test } from "vitest";
import { start } from "../support.js";

const MODULES = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`m${index}.ts`, "export {};\n"]));

test("a bare name is looked for in every language that holds it", async () => {
  const { box, host, ask } = await start({
    ...MODULES,
    "a.ts": "export function parse() {}\nexport function only() {}\n",
    "report.py": "def parse(): ...\n",
    "tool.rb": "def other; end\n",
  });
  await expect(host.run({ action: "rename", symbol: "parse", newName: "read" })).rejects.toThrow("names 2 symbols");
  expect(await ask("definition", { symbol: "only" })).toEqual(["a.ts:2"]);

  box.write({ "tool.rb": "def only; end\n" });
  expect((await host.run({ action: "definition", symbol: "only" })).gaps).toMatchObject([{ paths: ["tool.rb"] }]);
  await expect(host.run({ action: "rename", symbol: "only", newName: "read" })).rejects.toThrow("as in a.ts:only");
});

test.each([
  ["another platform", 'import sys\nif sys.platform == "plan9":\n    from lib import home\n    home()\n'],
  ["an old Python", "import sys\nif sys.version_info >= (3, 0):\n    pass\nelse:\n    import lib\n    lib.home()\n"],
  ["a return", 'import sys, lib\ndef f():\n    if sys.platform != "plan9":\n        return\n    lib.home()\n'],
])("Python code behind %s is searched and renamed", async (_name, main) => {
  const { box, ask } = await start({ "lib.py": "def home(): ...\n", "main.py": main });
  expect(await ask("references", { path: "lib.py", symbol: "home" })).toHaveLength(main.split("home").length);
  await ask("rename", { path: "lib.py", symbol: "home", newName: "house" });
  expect(box.read("main.py")).toBe(main.replaceAll("home", "house"));
});
