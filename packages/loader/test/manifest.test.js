import { symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { readPlugin } from "../src/index.ts";
import { namesOf, pluginOf, problemsOf, scratch, ZIG } from "./scratch.js";

test.each([".lsphost-plugin", ".claude-plugin", ".any-plugin", ".plugin", ".github/plugin", "."])(
  "the manifest may be in %s",
  (folder) => {
    const plugin = pluginOf({ [`${folder}/plugin.json`]: { name: "zig", version: "1.0.0", lspServers: { zls: ZIG } } });
    expect(plugin).toMatchObject({ name: "zig", version: "1.0.0", servers: [{ name: "zls" }], problems: [] });
  },
);

test("lsphost's own manifest comes first, and with none the folder names the plugin", () => {
  const both = { ".a-plugin/plugin.json": { name: "theirs" }, ".lsphost-plugin/plugin.json": { name: "ours" } };
  expect([pluginOf(both).name, pluginOf({}).name]).toEqual(["ours", "zed"]);
});

test.each([".lsp.json", "lsp.json", ".github/lsp.json", "lsp-config/servers.json"])(
  "%s holds servers, bare or wrapped",
  (file) => {
    for (const content of [{ $schema: "any", zls: ZIG }, { lspServers: { zls: ZIG } }]) {
      expect(pluginOf({ [file]: content })).toMatchObject({ servers: [{ name: "zls" }], problems: [] });
    }
  },
);

test("lspServers mixes paths and maps, and a later server replaces its namesake", () => {
  const { servers, problems } = pluginOf({
    "plugin.json": { lspServers: ["./.lsp.json", "./more.json", { first: { ...ZIG, command: "inline" } }] },
    ".lsp.json": { first: ZIG },
    "more.json": { second: ZIG },
  });
  expect([servers.map(({ name, command }) => `${name} ${command}`), problems]).toEqual([
    ["first inline", "second zls"],
    [],
  ]);
});

test("lspServers cannot name a file outside the plugin, directly or through a link", () => {
  const { root, folders } = scratch({
    "plugin.json": { lspServers: ["../out.json", "./link.json"] },
    "../out.json": { zls: ZIG },
  });
  symlinkSync("../out.json", path.join(root, "link.json"));
  const plugin = readPlugin(root, { origin: "plugin-dir", folders });
  expect(plugin.servers).toEqual([]);
  expect(problemsOf(plugin)).toEqual(Array(2).fill(expect.stringContaining("is not a file inside the plugin")));
});

test("a marketplace entry supplies what the folder lacks, and no more", () => {
  const entry = { name: "zig", version: "1.0.0", description: "Listed", lspServers: { listed: ZIG } };
  const manifest = { "plugin.json": { version: "2.0.0" } };
  expect(pluginOf({}, { entry })).toMatchObject({ version: "1.0.0", servers: [{ name: "listed" }] });
  expect(pluginOf(manifest, { entry })).toMatchObject({
    version: "2.0.0",
    description: "Listed",
    servers: [{ name: "listed" }],
  });
  expect(namesOf(pluginOf({ ...manifest, ".lsp.json": { own: ZIG } }, { entry }).servers)).toEqual(["own"]);
});

test("a wrong field of the manifest is dropped alone", () => {
  const plugin = pluginOf({
    "plugin.json": { name: "../up", version: 2, description: "Zig" },
    ".lsp.json": { zls: ZIG },
  });
  expect(plugin).toMatchObject({ name: "zed", version: undefined, description: "Zig", servers: [{ name: "zls" }] });
  expect(plugin.problems.map(({ line }) => line)).toEqual([2, 3]);
});

test.each([
  [">=0.1.0", undefined],
  [">=99", "needs lsphost >=99"],
  ["newest", "not a semver range"],
])("engines.lsphost %s", (range, fault) => {
  const plugin = pluginOf({ "plugin.json": { engines: { lsphost: range, node: ">=99" } }, ".lsp.json": { zls: ZIG } });
  expect([namesOf(plugin.servers), problemsOf(plugin)]).toEqual(
    fault ? [[], [expect.stringContaining(fault)]] : [["zls"], []],
  );
});

test.each([
  ["zls --stdio", 1],
  ["node ./server.js", 1],
  ["my tools/zls", 0],
  ["/opt/my tools/zls", 0],
])("the command %j gets %i warnings about its spaces", (command, count) => {
  const { problems } = pluginOf({ ".lsp.json": { zls: { ...ZIG, command } } });
  expect(problems.filter(({ message }) => message.includes("No shell splits"))).toHaveLength(count);
});

test.each([
  [{ extensions: ["zig", ".zon", "*.zir"] }, { extensionToLanguage: { ".zig": "zig", ".zon": "zon", ".zir": "zir" } }],
  [{ fileExtensions: { zon: "zig" } }, { extensionToLanguage: { ".zon": "zig" } }],
  [{ filenames: { Zigfile: "zig" } }, { filenames: { Zigfile: "zig" } }],
  [
    { ...ZIG, command: ["zls", "a"], args: ["b"] },
    { command: "zls", args: ["a", "b"] },
  ],
  [
    { ...ZIG, root_markers: ["a"], initialization_options: { snake_case: 1 } },
    { rootMarkers: ["a"], initializationOptions: { snake_case: 1 } },
  ],
  [
    { ...ZIG, rootUri: "src", requestTimeoutMs: 5, warmupTimeoutMs: 6 },
    { workspaceFolder: "src", requestTimeout: 5, startupTimeout: 6 },
  ],
])("the spelling %j takes effect", (written, spec) => {
  expect(pluginOf({ ".lsp.json": { zls: { command: "zls", ...written } } })).toMatchObject({
    servers: [spec],
    problems: [],
  });
});

test.each([
  { languageServers: { theirs: { command: "gopls", languages: ["go"] } } },
  { languages: { go: { command: "gopls" } } },
])("%j takes the bundled plugins' file types, with warnings", (content) => {
  const { servers, problems } = pluginOf({ ".lsp.json": content });
  expect(servers).toMatchObject([{ extensionToLanguage: { ".go": "go" } }]);
  expect(problems.map(({ severity }) => severity)).toEqual(["warning", "warning"]);
});

test.each([
  [{ extensions: [".zig"] }, 'has no "command"'],
  [{ command: "zls" }, "names no file type"],
  [{ command: "zls", languages: ["no-such-language"] }, "names no file type"],
  [{ ...ZIG, args: "--stdio" }, "must be of type array"],
  [{ ...ZIG, env: { DEBUG: 1 } }, "must be of type string"],
  [{ ...ZIG, startupTimeout: 0 }, "must be at least 1"],
  [{ ...ZIG, transport: "tcp" }, "must be one of"],
  [null, "must be of type object"],
])("the entry %j is skipped with its reason, and its sibling loads", (bad, reason) => {
  const plugin = pluginOf({ ".lsp.json": { bad, good: ZIG } });
  expect([namesOf(plugin.servers), problemsOf(plugin)]).toEqual([["good"], [expect.stringContaining(reason)]]);
});

test("an unknown field is a warning with a guess", () => {
  const plugin = pluginOf({ ".lsp.json": { zls: { ...ZIG, rootMarker: [] } } });
  expect(namesOf(plugin.servers)).toEqual(["zls"]);
  expect(problemsOf(plugin)).toEqual([
    'warning: Unknown field "rootMarker" in server "zls". Did you mean "rootMarkers"?',
  ]);
});
