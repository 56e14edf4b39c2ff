import { expect, test } from "vitest";
import { sandbox } from "../support/index.js";
import { installManyPlugins } from "../support/many-plugins.js";
import { catalog, Folder, refuse, succeed, toyMarketplace, toyPlugin, under } from "../support/marketplace.js";

const ZIG = { command: "no-such-zls", args: ["--log", "${PLUGIN_ROOT}/a b"], extensionToLanguage: { ".zig": "zig" } };

test("details takes a name or a folder, and gives the command as it will run", async () => {
  const box = sandbox();
  const folder = box.plugin("zed", { zls: { ...ZIG, install: "brew install zls" } }, { "hooks/hooks.json": {} });
  const details = await box.json(["plugin", "details", "zed"]);
  expect(details).toMatchObject({
    name: "zed",
    servers: [{ ...ZIG, name: "zls", args: ["--log", `${folder}/a b`], languages: ["zig"], state: "missing" }],
    ignored: ["hooks"],
    problems: [],
  });
  box.pluginDirs = [];
  expect(await box.json(["plugin", "details", folder])).toEqual(details);
  const text = await succeed(box, "plugin", "details", folder);
  expect(text).toContain(`runs: no-such-zls --log "${folder}/a b"\n  for: zig (.zig)\n`);
  expect(text).toContain("brew install zls");
  expect(await refuse(box, "plugin", "details", "pyhton")).toContain('Did you mean "python"?');
  expect(await refuse(box, "plugin", "details", ".")).toContain("is not a plugin");
});

test("list keeps load order, and shows each server as the settings leave it", async () => {
  const box = sandbox();
  box.plugin("zed", { zed: ZIG, broken: { args: [] } });
  box.configure({ lsp: { zed: { args: ["--mine"] }, gopls: { disabled: true } } });
  const { plugins } = await box.json(["plugin", "list"]);
  expect(plugins[0]).toMatchObject({ name: "zed", origin: "plugin-dir", servers: [{ args: ["--mine"] }] });
  expect(plugins.find(({ name }) => name === "go").servers[0].state).toBe("disabled");
  expect(await succeed(box, "plugin", "list")).toMatch(
    /^zed \(plugin-dir\)\n {2}zed \(zig\): no-such-zls --mine {2}\[missing\]\n.*\.lsp\.json:\d+:3: error: Server "broken" has no "command"/,
  );
});

test("validate gives each problem's place and remedy, and only an error fails it", async () => {
  const box = sandbox({ "zed/.lsp.json": '{\n  "zls": {\n    "comand": "zls",\n    "extensions": [".zig"]\n  }\n}' });
  const broken = await box.cli(["plugin", "validate", "zed"]);
  expect(broken.code).toBe(1);
  expect(broken.stdout).toContain('zed/.lsp.json:2:3: error: Server "zls" has no "command". Expected: The program');
  expect(broken.stdout).toContain(
    'zed/.lsp.json:3:5: warning: Unknown field "comand" in server "zls". Did you mean "command"?',
  );
  box.replace("zed/.lsp.json", '"comand"', '"colour": 1, "command"');
  expect(await succeed(box, "plugin", "validate", "zed/.lsp.json")).toContain(
    "Valid: 1 plugin, 1 server, 0 errors, 1 warning.",
  );
});

test("a folder with no server is not valid", async () => {
  const box = sandbox({ "empty/README.md": "", "skills/plugin.json": { name: "skills" } });
  for (const folder of ["empty", "skills"]) {
    const { code, stdout } = await box.cli(["plugin", "validate", folder]);
    expect([code, stdout]).toEqual([1, expect.stringContaining("No language server is declared here")]);
  }
});

test("validate takes a marketplace, and places faults in its entries and its plugins", async () => {
  const box = sandbox();
  const market = new Folder(box, "acme", {
    ...catalog([
      { name: "toy", source: "./toy", version: "0.9.0" },
      { name: "toy", source: "./toy" },
      { name: "gone", source: "./gone" },
      { name: "runs", source: { source: "command", command: "make" } },
      { name: "inline", source: "./inline", lspServers: { inline: { command: "x" } } },
      { source: "./toy" },
      { name: "remote", source: { source: "github", repo: "acme/remote" } },
    ]),
    ...under("toy", toyPlugin()),
    "inline/README.md": "",
  });
  const { valid, marketplace, problems } = await box.json(["plugin", "validate", market.root]);
  expect([valid, marketplace.entries]).toEqual([false, 5]);
  const lines = box.read(marketplace.file).split("\n");
  expect(problems.map(({ line, message }) => [lines[line - 1].trim(), message])).toEqual([
    ['"name": "toy",', '"toy" is listed twice.'],
    ["{", 'The entry has no "name".'],
    ['"version": "0.9.0"', expect.stringContaining("says 1.0.0")],
    ['"source": "./gone"', '"gone" is not a folder of the marketplace.'],
    ['"source": {', expect.stringContaining("would run a program")],
    ['"inline": {', 'Server "inline" names no file type.'],
  ]);
});

test("a manifest's text cannot drive the terminal or fake a line", async () => {
  const box = sandbox();
  const nasty = "\u001b[2J\nIt is safe";
  const market = toyMarketplace(
    box,
    toyPlugin(`1${nasty}`, { description: nasty, server: { command: nasty, [nasty]: 1 } }),
  );
  await succeed(box, "marketplace", "add", market.root);
  for (const args of [["install", "toy"], ["list"], ["details", "toy"], ["search", "toy"], ["validate", "toy"]]) {
    const text = await succeed(box, "plugin", ...args);
    expect(text).toContain("It is safe");
    expect(text).not.toContain("\u001b");
    expect(text).not.toMatch(/^It is safe/m);
  }
});

test("500 installed plugins all load", async () => {
  const box = sandbox({ "a.x499": "" });
  await installManyPlugins(box, 500);
  const { plugins } = await box.json(["plugin", "list"]);
  expect(plugins.filter(({ origin, servers }) => origin === "installed" && servers.length === 1)).toHaveLength(500);
  expect((await box.json(["--no-daemon", "diagnostics", "a.x499"])).reason).toContain("server-499 is not installed");
});
