import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { bundledPlugins, derivedFiles, RECORD } from "../../scripts/catalogue.mjs";
import { isMissing, sandbox } from "../support/index.js";

const plugins = bundledPlugins();

test("the docs' table and the marketplace file are current (run: node scripts/catalogue.mjs)", () => {
  for (const [file, text] of Object.entries(derivedFiles())) expect(readFileSync(file, "utf8")).toBe(text);
});

test("server names are unique, and the record of real runs names no other", () => {
  const names = plugins.flatMap(({ servers }) => Object.keys(servers));
  expect(names).toEqual([...new Set(names)]);
  expect(names).toEqual(expect.arrayContaining(Object.keys(JSON.parse(readFileSync(RECORD, "utf8")))));
});

test("every plugin loads with no error or warning", async () => {
  const host = await sandbox().host({ pluginDirs: plugins.map(({ folder }) => folder) });
  expect(host.problems).toEqual([]);
  const loaded = (await host.status()).filter(({ origin }) => origin === "plugin-dir");
  expect(new Set(loaded.map(({ plugin }) => plugin))).toEqual(new Set(plugins.map(({ name }) => name)));
});

test.each(plugins)("$name has root markers, a recipe and a sample with a known error", ({ name, folder, servers }) => {
  expect(path.basename(folder)).toBe(name);
  const marked = readdirSync(path.join(folder, "samples"), { recursive: true, withFileTypes: true })
    .filter(
      (entry) =>
        entry.isFile() && readFileSync(path.join(entry.parentPath, entry.name), "utf8").includes("expect-error"),
    )
    .map((entry) => entry.name);
  for (const { rootMarkers, install, extensionToLanguage, filenames = {} } of Object.values(servers)) {
    const { url, ...ways } = install;
    expect([rootMarkers.length > 0, url.startsWith("https://"), Object.keys(ways).length > 0]).toEqual([
      true,
      true,
      true,
    ]);
    expect(marked.filter((file) => file in filenames || path.extname(file) in extensionToLanguage)).not.toEqual([]);
  }
});

describe("plugins pass their own test with the real server", () => {
  const needs = {
    typescript: [],
    python: ["pylsp"],
    ruff: ["ruff"],
    deno: ["deno"],
    go: ["gopls", "go"],
    cpp: ["clangd"],
    rust: ["rust-analyzer", "cargo"],
  };
  for (const [name, programs] of Object.entries(needs)) {
    test.skipIf(isMissing(...programs))(name, { timeout: 180_000 }, async () => {
      const { code, stdout } = await sandbox().cli(["plugin", "test", name]);
      expect(stdout).toMatch(/sample +\S+: (error|warning) on line/);
      expect(code, stdout).toBe(0);
    });
  }
});

test.skipIf(isMissing("ruff"))("a companion starts only in a project that configures it", async () => {
  const box = sandbox({ "a.py": "import os\n", "pyproject.toml": '[project]\nname = "a"\n' });
  const host = await box.host();
  const codes = async () => (await host.run({ action: "diagnostics", path: "a.py" })).items.map(({ code }) => code);
  expect(await codes()).not.toContain("F401");
  box.write({ "ruff.toml": '[lint]\nselect = ["F"]\n' });
  expect(await codes()).toContain("F401");
});

test("data and prose files with no server leave a project's answer complete", async () => {
  const box = sandbox({
    "a.py": "print(1)\n",
    "README.md": "# A\n",
    "a.toml": "",
    Dockerfile: "",
    "CMakeLists.txt": "",
  });
  const host = await box.host({ env: { ...box.env, PATH: "" } });
  expect(await host.run({ action: "diagnostics" })).toMatchObject({ status: "complete", checked: 1 });
});
