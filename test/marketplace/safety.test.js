import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../support/index.js";
import {
  askToy,
  catalog,
  Folder,
  foldersIn,
  refuse,
  serve,
  succeed,
  toyMarketplace,
  toyPlugin,
  under,
} from "../support/marketplace.js";

async function withInstalledToy() {
  const box = sandbox({ "a.toy": "word\n" });
  const market = toyMarketplace(box);
  await succeed(box, "marketplace", "add", market.root);
  await succeed(box, "plugin", "install", "toy");
  return { box, market };
}

test.each([
  ["broken JSON", { ".lsp.json": "{ oops" }, ".lsp.json:1:3: error: Invalid JSON"],
  ["a later lsphost", toyPlugin("2.0.0", { engines: { lsphost: ">=99" } }), "needs lsphost >=99"],
])("an update to %s leaves the previous version working", async (_, files, reason) => {
  const { box, market } = await withInstalledToy();
  market.write(under("toy", files));
  expect(await refuse(box, "plugin", "update")).toContain(reason);
  expect((await askToy(box)).label).toBe("1.0.0");
  expect(foldersIn(box, "plugins")).toHaveLength(1);
});

test("a plugin over the size limit is refused", async () => {
  const { box, market } = await withInstalledToy();
  market.write({ "toy/huge": "" });
  fs.truncateSync(market.path("toy/huge"), 257 * 2 ** 20);
  expect(await refuse(box, "plugin", "install", "toy")).toContain("limit of 256 MiB");
  expect((await askToy(box)).label).toBe("1.0.0");
});

test("a killed update leaves the previous version working, and its remains are swept later", async () => {
  const { box, market } = await withInstalledToy();
  const requests = [];
  const stalling = await serve((request) => requests.push(request));
  market.write(catalog([{ name: "toy", source: { source: "url", url: `${stalling}/toy.git` } }]));
  const update = box.cli(["plugin", "update"]);
  await expect.poll(() => requests.length).toBe(1);
  update.child.kill("SIGKILL");
  requests[0].destroy();
  await update;
  expect((await askToy(box)).label).toBe("1.0.0");

  expect(foldersIn(box, "plugins")).toHaveLength(2);
  for (const name of foldersIn(box, "plugins")) fs.utimesSync(path.join(box.lsphostHome, "data/plugins", name), 0, 0);
  toyMarketplace(box);
  expect(await succeed(box, "plugin", "update")).toContain("up to date");
  expect(foldersIn(box, "plugins")).toHaveLength(1);
  expect((await askToy(box)).label).toBe("1.0.0");
});

test("concurrent installs and updates all take effect", async () => {
  const box = sandbox({ "a.toy": "word\n" });
  const names = ["a", "b", "c"];
  const market = toyMarketplace(box).write(catalog(names.map((name) => ({ name, source: "./toy" }))));
  market.commit();
  await succeed(box, "marketplace", "add", market.url);
  await Promise.all([...names, "a", "a"].map((name) => succeed(box, "plugin", "install", name)));
  market.write(under("toy", toyPlugin("2.0.0"))).commit();
  await Promise.all(names.map(() => succeed(box, "plugin", "update")));
  const installed = (await box.json(["plugin", "list"])).plugins.filter(({ origin }) => origin === "installed");
  expect(installed.map(({ name, version }) => `${name} ${version}`).sort()).toEqual(["a 2.0.0", "b 2.0.0", "c 2.0.0"]);
  expect(foldersIn(box, "plugins")).toHaveLength(3);
  expect((await askToy(box)).label).toBe("2.0.0");
});

test.each(["root", "url"])("links stay inside a marketplace that is added by its %s", async (address) => {
  const box = sandbox();
  new Folder(box, "outside", { secret: "private", ...toyPlugin() });
  const market = toyMarketplace(box, { ...toyPlugin(), "lib/cli.js": "own", "bin/plain": "#!/bin/sh\n" });
  market.write({
    "shared/notes": "shared",
    ...catalog(["toy", "away"].map((name) => ({ name, source: `./${name}` }))),
  });
  const links = {
    "toy/bin/cli": "../lib/cli.js",
    "toy/shared": "../shared",
    "toy/relative": "../../outside/secret",
    "toy/absolute": path.join(box.base, "outside/secret"),
    "toy/loop": "..",
    "shared/loop": ".",
    away: "../outside",
  };
  for (const [link, target] of Object.entries(links)) fs.symlinkSync(target, market.path(link));
  market.commit();
  await succeed(box, "marketplace", "add", market[address]);
  const { root, leftOut } = await box.json(["plugin", "install", "toy"]);
  expect(fs.readdirSync(root)).toEqual([".claude-plugin", ".lsp.json", "bin", "lib", "script.mjs", "shared"]);
  expect(leftOut).toContain("loop");
  expect(fs.readlinkSync(path.join(root, "bin/cli"))).toBe("../lib/cli.js");
  expect(fs.realpathSync(path.join(root, "shared/notes"))).toBe(path.join(root, "shared/notes"));
  expect(fs.statSync(path.join(root, "bin/plain")).mode & 0o100).toBe(0o100);
  expect(await refuse(box, "plugin", "install", "away")).toContain("is not a folder inside");
});

test("installing starts none of the plugin's programs", async () => {
  const box = sandbox();
  const mark = path.join(box.base, "ran");
  const script = `#!/bin/sh\ntouch ${mark}\n`;
  const hooks = { SessionStart: [{ hooks: [{ type: "command", command: `touch ${mark}` }] }] };
  const plugin = {
    ...toyPlugin("1.0.0", { hooks, server: { command: "toy-ls" } }),
    "bin/toy-ls": script,
    "bin/git": script,
  };
  const market = toyMarketplace(box, plugin);
  market.commit();
  await succeed(box, "marketplace", "add", market.url);
  expect((await box.json(["plugin", "install", "toy"])).servers).toMatchObject([{ state: "ready" }]);
  await succeed(box, "plugin", "update");
  expect(fs.existsSync(mark)).toBe(false);
});
