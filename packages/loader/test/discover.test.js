import { createHash } from "node:crypto";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { installedPlugins, loadPlugins, pluginDataFolder, pluginFoldersIn } from "../src/index.ts";
import { namesOf, scratch, ZIG } from "./scratch.js";

const SERVERS = { zls: ZIG };

function install(folders, ...names) {
  const records = names.map((name) => ({
    name,
    marketplace: "acme",
    folder: `plugins/${name}`,
    enabled: true,
    entry: {},
  }));
  return installedPlugins(folders).update(({ plugins }) => plugins.push(...records));
}

test("a folder is one plugin if it has a manifest or a server file", () => {
  const { root } = scratch({ ".lsp.json": SERVERS, "inner/.lsp.json": SERVERS });
  expect(pluginFoldersIn(root)).toEqual([root]);
});

test("otherwise its children and those of plugins/ are, in order of name, linked ones included", () => {
  const { root } = scratch({
    "b (old) [1]/.lsp.json": SERVERS,
    "a/.claude-plugin/plugin.json": { name: "a" },
    "a/.lsp.json": SERVERS,
    "plugins/é/plugin.json": { name: "é" },
    "docs/README.md": "",
    "too/deep/.lsp.json": SERVERS,
    ".claude-plugin/marketplace.json": {},
  });
  symlinkSync("too/deep", path.join(root, "c"));
  const expected = ["a", "b (old) [1]", "c", "plugins/é"];
  expect(pluginFoldersIn(root)).toEqual(expected.map((name) => path.join(root, name)));
});

test("a --plugin-dir that is no folder is refused", () => {
  const { root } = scratch({ file: "" });
  for (const name of ["file", "missing", "file/below"])
    expect(() => pluginFoldersIn(path.join(root, name))).toThrow("is not a folder");
});

test("the order is --plugin-dir as given, installed, bundled; a given plugin hides an installed namesake", async () => {
  const { root, folders } = scratch({ "a/.lsp.json": SERVERS, "b/.lsp.json": SERVERS });
  await install(folders, "c", "a");
  const plugins = loadPlugins([path.join(root, "b"), root], folders);
  expect(plugins.slice(0, 3).map(({ id }) => id)).toEqual(["b", "a", "c@acme"]);
  expect(new Set(plugins.slice(3).map(({ origin }) => origin))).toEqual(new Set(["bundled"]));
});

test("a broken plugin, or an installed one whose files are gone, takes no other down", async () => {
  const { root, folders } = scratch({ "a/.lsp.json": "{", "b/.lsp.json": SERVERS });
  await install(folders, "gone");
  const [broken, sound, gone] = loadPlugins([root], folders);
  expect([broken, sound, gone].map(({ servers }) => namesOf(servers))).toEqual([[], ["zls"], []]);
  expect(gone.problems[0].remedy).toContain("lsphost plugin install gone@acme");
});

test("a stored file of a later format is refused, and left as it is", async () => {
  const { folders } = scratch({ "../home/data/installed.json": '{"formatVersion":2}' });
  expect(() => loadPlugins([], folders)).toThrow("Upgrade lsphost");
  await expect(install(folders, "a")).rejects.toThrow("Upgrade lsphost");
  expect(readFileSync(installedPlugins(folders).file, "utf8")).toBe('{"formatVersion":2}');
});

test("no two plugins share a data folder, even where file names have no case", () => {
  const { folders } = scratch({});
  const ids = ["a-b@c", "a@b-c", "a-b-c", "a.b@c", "A-B-C", ".."];
  const names = ids.map((id) => path.relative(path.join(folders.data, "plugin-data"), pluginDataFolder(folders, id)));
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(ids.length);
  for (const name of names) expect(name).toMatch(/^[\w-][\w.@-]*$/);
});

test("the cache of installed plugins gives what a fresh read does, and yields to an edit or to damage", async () => {
  const { folders } = scratch({ "../home/data/plugins/a/.lsp.json": SERVERS });
  await install(folders, "a");
  const load = () => loadPlugins([], folders)[0];
  const cache = path.join(folders.cache, "installed-plugins.json");
  const fresh = load();
  expect(load()).toEqual(fresh);
  const changed = JSON.parse(readFileSync(cache, "utf8").replace('"command":"zls"', '"command":"cached"'));
  writeFileSync(cache, JSON.stringify(changed));
  expect(load()).toEqual(fresh);
  // With a digest that fits, the same change shows that the cache is what answers.
  const digest = createHash("sha256").update(JSON.stringify(changed.plugins)).digest("hex");
  writeFileSync(cache, JSON.stringify({ ...changed, digest }));
  expect(load().servers[0].command).toBe("cached");

  writeFileSync(path.join(fresh.root, ".lsp.json"), JSON.stringify({ edited: ZIG }));
  expect(namesOf(load().servers)).toEqual(["edited"]);
  writeFileSync(cache, "{ torn");
  expect(namesOf(load().servers)).toEqual(["edited"]);
});
