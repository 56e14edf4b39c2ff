import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { sandbox } from "../support/index.js";
import { catalog, Folder, refuse, succeed, toyPlugin, under } from "../support/marketplace.js";

const INIT = [
  "plugin",
  "init",
  "zed",
  "--command",
  "zls",
  "--arg=--stdio",
  "--extensions",
  "zig,*.zon",
  "--language",
  "zig",
];

test("init writes a valid plugin, whose $schema lines lead to schemas that accept it", async () => {
  const box = sandbox();
  expect(await succeed(box, ...INIT, "--root-markers", "build.zig")).toContain("zed/samples/example.zig");
  expect(await box.json(["plugin", "validate", "zed"])).toMatchObject({
    problems: [],
    plugins: [{ name: "zed", servers: [{ args: ["--stdio"], extensionToLanguage: { ".zig": "zig", ".zon": "zig" } }] }],
  });
  for (const file of ["zed/.lsp.json", "zed/.lsphost-plugin/plugin.json"]) {
    const content = JSON.parse(box.read(file));
    const schema = JSON.parse(box.read(path.join(path.dirname(file), content.$schema)));
    expect(new Ajv({ strict: false }).validate(schema, content)).toBe(true);
  }
});

test("init overwrites nothing, and with no terminal says which flags it needs", async () => {
  const box = sandbox({ "zed/.lsp.json": "mine" });
  expect(await refuse(box, ...INIT)).toContain("holds a plugin already");
  expect(box.read("zed/.lsp.json")).toBe("mine");
  expect(await refuse(box, "plugin", "init", "other")).toContain("--command and --extensions");
  expect(await refuse(box, ...INIT, "--name", "two words")).toContain("cannot be a name");
  expect(existsSync(box.path("other"))).toBe(false);
});

test("release needs a valid plugin and a higher semver version", async () => {
  const box = sandbox(under("toy", toyPlugin("1.9.0")));
  const release = ["plugin", "release", "toy", "--marketplace", "acme"];
  await succeed(box, ...release);
  const before = box.read("acme/.lsphost-plugin/marketplace.json");
  for (const [plugin, reason] of [
    [toyPlugin("1.9.0"), "for example to 1.9.1"],
    [toyPlugin("1.9.0-beta"), "must be higher"],
    [toyPlugin("two"), "semver"],
    [toyPlugin("2.0.0", { server: { args: "--stdio" } }), "must be of type array"],
  ]) {
    box.write(under("toy", plugin));
    expect(await refuse(box, ...release)).toContain(reason);
  }
  expect(box.read("acme/.lsphost-plugin/marketplace.json")).toBe(before);
  box.write(under("toy", toyPlugin("1.10.0")));
  expect(await box.json(release)).toMatchObject({
    previousVersion: "1.9.0",
    entry: { source: "./plugins/toy", fileTypes: [".toy"] },
  });
  await succeed(box, "plugin", "validate", "acme");
});

test("a copy replaces the last release, leaves out what git ignores, and never replaces another folder", async () => {
  const box = sandbox({ ".gitignore": ".env\n", ...under("toy", { ...toyPlugin(), ".env": "KEY=1", "old.txt": "" }) });
  await succeed(box, "plugin", "release", "toy", "--marketplace", "acme");
  box.write(under("toy", { ...toyPlugin("2.0.0"), "old.txt": null }));
  await succeed(box, "plugin", "release", "toy", "--marketplace", "acme");
  expect(readdirSync(box.path("acme/plugins"))).toEqual(["toy"]);
  expect(readdirSync(box.path("acme/plugins/toy"))).toEqual([".claude-plugin", ".lsp.json", "script.mjs"]);

  box.write({ "unlisted/plugins/toy/notes.txt": "mine", ...under("whole", catalog([{ name: "toy", source: "./" }])) });
  for (const marketplace of ["unlisted", "whole"]) {
    expect(await refuse(box, "plugin", "release", "toy", "--marketplace", marketplace)).toContain("in other use");
  }
  expect(box.read("unlisted/plugins/toy/notes.txt")).toBe("mine");
});

test("release keeps the marketplace file's comments, line ends and other fields", async () => {
  const entry =
    '\t\t{\n\t\t\t"name": "toy", // Ours\n\t\t\t"category": "fun",\n\t\t\t"version": "0.1.0",\n\t\t\t"source": "./toy"\n\t\t}';
  const text = `\ufeff{\n\t"name": "acme",\n\t"plugins": [\n${entry}\n\t]\n}\n`.replaceAll("\n", "\r\n");
  const box = sandbox({ ".claude-plugin/marketplace.json": text, ...under("toy", toyPlugin()) });
  expect(await box.json(["plugin", "release", "toy", "--marketplace", "."])).not.toHaveProperty("copiedTo");
  const written = box.read(".claude-plugin/marketplace.json");
  expect(written.startsWith(text.slice(0, text.indexOf('"./toy"')).replace("0.1.0", "1.0.0"))).toBe(true);
  expect(written).not.toMatch(/[^\r]\n|^ /m);
  await succeed(box, "plugin", "validate");
});

test("--url pins a commit of the plugin's own repository, and later releases move the pin", async () => {
  const box = sandbox();
  const repository = new Folder(box, "tools", under("lsp", toyPlugin()));
  const release = ["plugin", "release", repository.path("lsp"), "--marketplace", "acme"];
  const sha = repository.commit();
  const { entry } = await box.json([...release, "--url", repository.url]);
  expect(entry.source).toEqual({ source: "git-subdir", url: repository.url, path: "lsp", sha });
  repository.write(under("lsp", toyPlugin("2.0.0")));
  expect(await refuse(box, ...release)).toContain("commit everything");
  const commit = repository.commit();
  await succeed(box, ...release);
  await succeed(box, "marketplace", "add", "acme");
  expect(await box.json(["plugin", "install", "toy"])).toMatchObject({ version: "2.0.0", commit });
});
