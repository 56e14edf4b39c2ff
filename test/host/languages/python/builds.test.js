// Python as pyright's own command sees it, in each project of a repository.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "vitest";
import { isMissing, places } from "../../../support/index.js";
import { start } from "../../support.js";

const USE = "from shop import twice\ntwice(2)\n";
const SHOP = { "shop.py": "def twice(n): ...\n" };
const TWICE = { path: "shop.py", symbol: "twice" };

test.each([
  ["exclude", { "pyrightconfig.json": '\ufeff{ // Old code\r\n"exclude": ["./legacy/",], }' }],
  ["include", { "pyproject.toml": '[tool.pyright]\ninclude = ["*.py"]\n' }],
  [
    "a base",
    { "pyrightconfig.json": { extends: "config/base.json" }, "config/base.json": { exclude: ["../**/legacy"] } },
  ],
])("files that are left out by %s get no errors, and are still renamed", async (_name, configuration) => {
  const { box, host, ask } = await start({ ...configuration, ...SHOP, "use.py": USE, "legacy/old.py": USE });
  box.write({ "shop.py": "def twice(n, by): ...\n", "legacy/new.py": "missing\n" });
  const result = await host.run({ action: "check" });
  expect([result.status, places(result), result.skipped]).toEqual(["complete", ["use.py:2"], ["legacy/new.py"]]);
  expect(await ask("diagnostics")).toEqual(["use.py:2"]);
  expect(await ask("rename", { ...TWICE, newName: "double" })).toEqual(["legacy/old.py:1", "shop.py:1", "use.py:1"]);
});

test("the errors of a file that is no longer excluded are new", async () => {
  const { box, ask } = await start({ "pyrightconfig.json": { exclude: ["legacy"] }, "legacy/old.py": "missing\n" });
  box.write({ "pyrightconfig.json": {} });
  expect(await ask("check")).toEqual(["legacy/old.py:1"]);
});

test("a script in a dot folder is searched and checked, and a notebook is named", async () => {
  const { box, host, ask } = await start({ "pyproject.toml": "", ...SHOP, ".github/release.py": USE });
  expect(await ask("references", TWICE)).toEqual([".github/release.py:1", ".github/release.py:2", "shop.py:1"]);
  box.write({ "study.ipynb": { cells: [{ cell_type: "code", source: `x = 1\n${USE}` }] } });
  box.commit();
  await expect(host.run({ action: "rename", ...TWICE, newName: "double" })).rejects.toThrow("study.ipynb");
  box.replace("shop.py", "(n)", "(n, by)");
  expect(await host.run({ action: "check" })).toMatchObject({
    items: [{ path: ".github/release.py" }],
    gaps: [{ paths: ["study.ipynb"] }],
  });
});

test.skipIf(isMissing("python3"))("members of a uv workspace have their own settings, and see each other", async () => {
  const member = '[project]\nname = "member"\n[tool.pyright]\nextraPaths = ["lib"]\n';
  const { box, ask } = await start({
    ".gitignore": ".venv\n",
    "pyproject.toml": '[tool.uv.workspace]\nmembers = ["core", "api"]\n',
    "uv.lock": "",
    "core/pyproject.toml": member,
    "core/lib/shop.py": SHOP["shop.py"],
    "api/pyproject.toml": member,
    "api/lib/tools.py": "",
    "api/tests/use.py": `${USE}import tools\n`,
  });
  execFileSync("python3", ["-m", "venv", "--without-pip", box.path(".venv")]);
  box.write({ [`.venv/lib/${fs.readdirSync(box.path(".venv/lib"))[0]}/site-packages/core.pth`]: box.path("core/lib") });
  expect(await ask("diagnostics")).toEqual([]);
  box.replace("core/lib/shop.py", "(n)", "(n, by)");
  expect(await ask("check")).toEqual(["api/tests/use.py:2"]);
  box.write({ "core/lib/shop.py": null });
  expect(await ask("check")).toEqual(["api/tests/use.py:1"]);
  box.git("checkout", ".");
  const twice = { ...TWICE, path: "core/lib/shop.py" };
  expect(await ask("references", twice)).toEqual(["api/tests/use.py:1", "api/tests/use.py:2", "core/lib/shop.py:1"]);
  expect(await ask("rename", { ...twice, newName: "double" })).toEqual(["api/tests/use.py:1", "core/lib/shop.py:1"]);
});
