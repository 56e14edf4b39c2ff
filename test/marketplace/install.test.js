import { existsSync, rmSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { isAlive, sandbox } from "../support/index.js";
import {
  askToy,
  catalog,
  Folder,
  foldersIn,
  refuse,
  succeed,
  toyMarketplace,
  toyPlugin,
  toyServer,
  under,
} from "../support/marketplace.js";

async function withToy(plugin) {
  const box = sandbox({ "a.toy": "word\n" });
  const market = toyMarketplace(box, plugin);
  await succeed(box, "marketplace", "add", market.root);
  const publish = (...args) => market.write(under("toy", toyPlugin(...args)));
  return { box, market, publish };
}

test("a running daemon follows install, update, disable, enable and uninstall", async () => {
  const { box, publish } = await withToy();
  const isServed = async () => (await box.json(["hover", "a.toy:1:1"])).status === "complete";
  expect(await isServed()).toBe(false);
  await succeed(box, "plugin", "install", "toy");
  const first = await askToy(box);
  expect(first.label).toBe("1.0.0");
  box.write({ [path.join(first.env.PLUGIN_DATA, "cache")]: "kept" });

  expect(await succeed(box, "plugin", "update")).toBe("toy@acme 1.0.0 is up to date.\n");
  expect((await askToy(box)).pid).toBe(first.pid);
  publish("1.1.0");
  await succeed(box, "plugin", "update", "toy");
  const second = await askToy(box);
  expect(second.label).toBe("1.1.0");
  expect(box.read(path.join(second.env.PLUGIN_DATA, "cache"))).toBe("kept");
  await expect.poll(() => isAlive(first.pid)).toBe(false);
  expect(foldersIn(box, "plugins")).toHaveLength(1);

  await succeed(box, "plugin", "disable", "toy");
  publish("1.2.0");
  await succeed(box, "plugin", "update");
  expect(await isServed()).toBe(false);
  await succeed(box, "plugin", "enable", "toy@acme");
  expect((await askToy(box)).label).toBe("1.2.0");
  await succeed(box, "plugin", "uninstall", "toy");
  expect(await isServed()).toBe(false);
  expect([foldersIn(box, "plugins"), existsSync(second.env.PLUGIN_DATA)]).toEqual([[], false]);
});

test("a plugin that is only a README, with its server in the entry, serves files offline", async () => {
  const box = sandbox({ "a.ts": "export const answer = 42;\n" });
  const server = {
    command: "typescript-language-server",
    args: ["--stdio"],
    extensionToLanguage: { ".ts": "typescript" },
  };
  const entry = { name: "ts-lsp", version: "1.0.0", source: "./ts", strict: false, lspServers: { theirs: server } };
  const market = new Folder(box, "acme", { ...catalog([entry]), "ts/README.md": "# TypeScript\n" });
  await succeed(box, "marketplace", "add", market.root);
  const text = await succeed(box, "plugin", "install", "ts-lsp");
  expect(text).toContain("runs: typescript-language-server --stdio");
  expect(text).toContain("It displaces typescript-language-server (plugin typescript) for .ts\n");
  rmSync(market.root, { recursive: true });
  expect((await box.json(["hover", "a.ts:answer"])).items[0].text).toContain("const answer: 42");
  expect(await succeed(box, "status")).toContain("theirs");
  await succeed(box, "plugin", "validate", "ts-lsp");
});

test("an update shows the commands again only if they change", async () => {
  const { box, publish } = await withToy();
  await succeed(box, "plugin", "install", "toy");
  publish("1.1.0");
  expect(await succeed(box, "plugin", "update")).toMatch(/^Updated toy@acme 1\.1\.0 \(was 1\.0\.0, sha256:\w{64}\)\n$/);
  publish("1.2.0", { server: { env: { NODE_OPTIONS: "--no-warnings" } } });
  const preview = await succeed(box, "plugin", "update", "--dry-run");
  expect(preview).toMatch(/^Would update.*What it launches has changed.*runs: .*with: NODE_OPTIONS=--no-warnings/s);
  expect(await succeed(box, "plugin", "update")).toBe(preview.replace("Would update", "Updated"));
});

test("--dry-run installs nothing", async () => {
  const { box } = await withToy();
  expect(await succeed(box, "plugin", "install", "toy", "--dry-run")).toMatch(/^Would install toy@acme.*runs: /s);
  expect(foldersIn(box, "plugins")).toEqual([]);
  expect(await refuse(box, "plugin", "update", "toy")).toContain("No installed plugin");
});

test("updates keep to the range, and never go back unasked", async () => {
  const { box, publish } = await withToy();
  const update = async (...args) => (await box.json(["plugin", "update", ...args])).plugins[0];
  expect(await refuse(box, "plugin", "install", "toy", "--range", "new")).toContain("not a semver range");
  expect(await refuse(box, "plugin", "install", "toy", "--range", "^2")).toContain("outside the range ^2");
  await succeed(box, "plugin", "install", "toy", "--range", "^1");
  publish("1.5.0");
  expect(await update()).toMatchObject({ outcome: "updated", version: "1.5.0", range: "^1" });
  publish("2.0.0");
  expect(await update()).toMatchObject({ outcome: "held", version: "1.5.0" });
  expect(await update("toy", "--range", "*")).toMatchObject({ outcome: "updated", version: "2.0.0" });
  publish("1.9.0");
  expect(await update()).toMatchObject({ outcome: "held", reason: expect.stringContaining("older") });
  expect(await box.json(["plugin", "install", "toy"])).toMatchObject({ version: "1.9.0" });
});

test("other hosts' components are named as ignored, and a plugin of nothing else is refused", async () => {
  const { box, market } = await withToy({ ...toyPlugin(), "hooks/hooks.json": {}, "skills/a/SKILL.md": "" });
  expect(await succeed(box, "plugin", "install", "toy")).toContain("only language servers: hooks, skills\n");
  market.write({ "toy/.lsp.json": null });
  expect(await refuse(box, "plugin", "install", "toy")).toMatch(/no language server.*hooks, skills/);
});

test("a server from the settings still comes first, and the install says so", async () => {
  const { box } = await withToy();
  box.configure({ lsp: { mine: toyServer() } });
  expect(await succeed(box, "plugin", "install", "toy")).toContain("It yields to mine (your settings) for .toy");
});

test("defaultEnabled: false installs it disabled", async () => {
  const { box } = await withToy(toyPlugin("1.0.0", { defaultEnabled: false }));
  expect(await succeed(box, "plugin", "install", "toy")).toContain("lsphost plugin enable toy@acme");
  expect((await box.json(["hover", "a.toy:1:1"])).status).toBe("unavailable");
});

test("a bundled plugin can be turned off and on, but not installed or removed", async () => {
  const box = sandbox({ "a.py": "a = 1\n" });
  await succeed(box, "plugin", "disable", "python");
  expect((await box.json(["hover", "a.py:1:1"])).status).toBe("unavailable");
  expect(await succeed(box, "plugin", "search", "py")).toContain("lsphost plugin enable python@bundled");
  await succeed(box, "plugin", "enable", "python@bundled");
  expect((await box.json(["plugin", "details", "python"])).enabled).toBe(true);
  expect(await refuse(box, "plugin", "uninstall", "python")).toContain("lsphost plugin disable python");
  expect(await refuse(box, "plugin", "install", "python")).toContain("comes with lsphost");
});
