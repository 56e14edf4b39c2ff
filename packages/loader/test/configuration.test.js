import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { FileTypes, loadConfiguration, overlapsOf, setTrust } from "../src/index.ts";
import { namesOf, pluginOf, scratch, ZIG } from "./scratch.js";

/** `own` is the user's settings file. A `plugin/` among `files` is loaded as with --plugin-dir. */
function project(files = {}, own, ownName = "config.json") {
  const { root, folders } = scratch(files);
  mkdirSync(folders.config);
  if (own) writeFileSync(path.join(folders.config, ownName), typeof own === "string" ? own : JSON.stringify(own));
  const pluginDirs = Object.keys(files).some((file) => file.startsWith("plugin/")) ? [path.join(root, "plugin")] : [];
  return { root, folders, load: () => loadConfiguration(root, pluginDirs, folders) };
}

function claimants(servers, file) {
  return new FileTypes(servers).claimsOn(file).map(({ spec }) => spec.name);
}

function scriptClaims({ servers }, program) {
  return new FileTypes(servers).claimsOnScript(program).map(({ spec, languageId }) => `${spec.name}:${languageId}`);
}

describe("interpreters", () => {
  test.each([
    ["python3.12", "basedpyright:python"],
    ["/usr/bin/python3.13t", "basedpyright:python"],
    ["node", "tsc:javascript"],
    ["/bin/sh", "bash-language-server:shellscript"],
    ["ruby-3.2", "ruby-lsp:ruby"],
    ["pythonista", undefined],
    ["shc", undefined],
    ["constructor", undefined],
  ])("%s is claimed by %s", (program, first) => {
    expect(scriptClaims(project().load(), program)[0]).toBe(first);
  });

  test("other servers take the bundled ones, under their own language id, unless they name their own", () => {
    const servers = {
      shell: { command: "a", extensionToLanguage: { ".sh": "bash" } },
      none: { command: "b", extensionToLanguage: { ".py": "python" }, interpreters: {} },
    };
    const config = project({ "plugin/.lsp.json": servers }, { lsp: { python: { command: "ty" } } }).load();
    expect(scriptClaims(config, "bash")).toEqual(["shell:bash", "bash-language-server:shellscript"]);
    expect(scriptClaims(config, "python3").slice(0, 2)).toEqual(["python:python", "basedpyright:python"]);
  });

  test("a language that is turned off loses its scripts", () => {
    const config = project({}, { lsp: { javascript: { disabled: true } } }).load();
    expect(scriptClaims(config, "node")).toEqual([]);
    expect(scriptClaims(config, "tsx")).toContain("tsc:typescript");
  });
});

test("build files are the server's own, else its root markers, else those of its language", () => {
  const servers = {
    own: { ...ZIG, rootMarkers: ["a"], buildFiles: ["*.b"] },
    marked: { ...ZIG, rootMarkers: ["a", ".git"] },
    bare: ZIG,
  };
  const lsp = { gopls: { build_files: ["x"], memory_baseline: true, requires: ["go"] } };
  const config = project({ "plugin/.lsp.json": servers }, { lsp }).load();
  expect(config.problems).toEqual([]);
  expect(Object.fromEntries(config.servers.map((spec) => [spec.name, spec]))).toMatchObject({
    own: { buildFiles: ["*.b"] },
    marked: { buildFiles: ["a"] },
    bare: { buildFiles: ["build.zig", "build.zig.zon"] },
    gopls: { buildFiles: ["x"], memoryBaseline: true, requires: ["go"] },
  });
});

describe("absent servers", () => {
  test.each([
    [{ python: { disabled: true } }, "a.py", "pyright"],
    [{ ruff: { disabled: true } }, "a.py", "ruff"],
    ["off", "a.go", "gopls"],
  ])("%j in a project's file counts until it is trusted", async (lsp, file, server) => {
    const { root, folders, load } = project({ ".lsphost.json": { lsp } });
    expect(claimants(load().absent.disabledByProject, file)).toContain(server);
    await setTrust(root, folders, true);
    expect(load().absent.disabledByProject).toEqual([]);
  });

  test("only what the project took away counts", () => {
    const shared = { lsp: { javascript: { disabled: true }, go: { disabled: true } } };
    const { absent } = project({ ".lsphost.json": shared }, { lsp: { go: { disabled: true } } }).load();
    const counts = ["a.js", "a.ts", "a.go"].map((file) => claimants(absent.disabledByProject, file).length > 0);
    expect(counts).toEqual([true, false, false]);
  });

  test("an untrusted project weakens nothing else, and its own servers wait", () => {
    const lsp = { gopls: { diagnostics: false }, toy: { command: "toy", extensions: [".toy"] } };
    const { servers, absent, problems } = project({ ".lsphost.json": { lsp } }).load();
    expect(servers.find(({ name }) => name === "gopls").diagnostics).toBeUndefined();
    expect(namesOf(absent.awaitingTrust)).toEqual(["toy"]);
    expect(problems.map(({ code }) => code)).toEqual(["not_trusted", "not_trusted"]);
  });

  test("a server waits for its option", () => {
    const userConfig = { key: { type: "string", required: true } };
    const lspServers = { zls: { ...ZIG, args: ["${user_config.key}"] } };
    const { absent, plugins } = project({ "plugin/plugin.json": { name: "zed", userConfig, lspServers } }).load();
    expect(namesOf(absent.awaitingOptions)).toEqual(["zls"]);
    expect(plugins[0].problems).toMatchObject([{ code: "option_missing" }]);
  });
});

describe("load failures", () => {
  const entries = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`s${n}`, ZIG]));
  test.each([
    ["broken settings", {}, '{"lsp": {', ["unreadable"]],
    ["a faulty entry", {}, { lsp: { toy: { command: 1 } } }, ["server_skipped"]],
    ["a misspelt command", {}, { lsp: { toy: { comand: "a", extensions: [".toy"] } } }, ["server_skipped"]],
    ["501 entries", {}, { lsp: entries(501) }, ["server_skipped"]],
    ["500 entries", {}, { lsp: entries(500) }, []],
    ["a broken plugin", { "plugin/.lsp.json": "{" }, undefined, ["unreadable"]],
    ["a faulty server", { "plugin/.lsp.json": { zls: { command: "zls" } } }, undefined, ["server_skipped"]],
    ["a faulty list", { "plugin/plugin.json": { name: "a", lspServers: 1 } }, undefined, ["server_skipped"]],
    [
      "another version",
      { "plugin/plugin.json": { name: "a", engines: { lsphost: "<0" } } },
      undefined,
      ["server_skipped"],
    ],
    ["a faulty time-out", {}, { timeouts: { check: "long" } }, []],
    ["a faulty description", { "plugin/plugin.json": { name: "a", description: 1 } }, undefined, []],
    ["a broken plugin while servers are off", { "plugin/.lsp.json": "{" }, { lsp: "off" }, []],
  ])("%s", (_, files, own, codes) => {
    expect([
      ...new Set(
        project(files, own)
          .load()
          .loadFailures.map(({ code }) => code),
      ),
    ]).toEqual(codes);
  });

  test("a link to settings that are gone", () => {
    const { folders, load } = project();
    symlinkSync("gone.json", path.join(folders.config, "config.json"));
    expect(load().loadFailures).toMatchObject([{ code: "unreadable" }]);
  });

  // The file itself, "lsp", "pyright" and "settings" are the first four levels.
  test.each([
    ["a table header", (depth) => `[lsp.pyright.settings${".a".repeat(depth - 4)}]`],
    ["a list of tables", (depth) => `[[lsp.pyright.settings${".a".repeat(depth - 5)}]]`],
    ["a dotted key", (depth) => `lsp.pyright.settings${".a".repeat(depth - 3)} = 1`],
    ["a dotted key in braces", (depth) => `lsp.pyright.settings = { a${".a".repeat(depth - 4)} = 1 }`],
    ["brackets", (depth) => `lsp.pyright.settings.a = ${"[".repeat(depth - 4)}${"]".repeat(depth - 4)}`],
  ])("TOML may be nested 64 deep by %s, and no deeper", (_, nested) => {
    const failures = (depth) => project({}, `# Mine\n${nested(depth)}`, "config.toml").load().loadFailures;
    expect(failures(64)).toEqual([]);
    for (const depth of [65, 20_000]) {
      expect(failures(depth)).toMatchObject([{ line: 2, message: "Values are nested past the limit of 64." }]);
    }
  });
});

test("a server with a condition outranks a new plugin without hiding what the plugin displaces", () => {
  const special = { ...ZIG, when: [{ file: "special.cfg" }] };
  const config = project({ "plugin/.lsp.json": { special } }).load();
  expect(overlapsOf(pluginOf({ ".lsp.json": { mine: ZIG } }, { origin: "installed" }), config)).toMatchObject({
    outrankedBy: [{ server: "special" }],
    displaces: [{ server: "zls", fileTypes: [".zig"] }],
  });
});
