import { readFileSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { sandbox } from "../support/index.js";
import {
  catalog,
  Folder,
  fakeGitHub,
  foldersIn,
  refuse,
  serve,
  succeed,
  toyMarketplace,
  toyPlugin,
  under,
} from "../support/marketplace.js";

const idsOf = ({ plugins }) => plugins.map(({ id }) => id);

test("a git marketplace is a copy: it changes on update, and outlives its source", async () => {
  const box = sandbox();
  const market = toyMarketplace(box);
  const first = market.commit();
  const added = await box.cli(["--json", "marketplace", "add", market.url]);
  expect(JSON.parse(added.stdout)).toMatchObject({ name: "acme", kind: "git", commit: first, plugins: 1 });
  expect(added.stderr).toBe(`Fetching ${market.url}\n`);

  const second = market.write(under("toy", toyPlugin("2.0.0"))).commit();
  const offered = async () => (await box.json(["plugin", "search", "toy"])).plugins[0].version;
  expect(await offered()).toBe("1.0.0");
  expect((await box.json(["marketplace", "update"])).marketplaces).toMatchObject([{ commit: second }]);
  expect(foldersIn(box, "marketplaces")).toHaveLength(1);

  rmSync(market.root, { recursive: true });
  expect(await refuse(box, "marketplace", "update", "acme")).toContain("Cannot fetch");
  expect(await offered()).toBe("2.0.0");
  expect(await box.json(["plugin", "install", "toy"])).toMatchObject({ version: "2.0.0", commit: second });

  expect(await box.json(["marketplace", "remove", "acme"])).toEqual({ name: "acme", stillInstalled: ["toy@acme"] });
  expect(await box.json(["marketplace", "list"])).toEqual({ marketplaces: [] });
  expect(foldersIn(box, "marketplaces")).toEqual([]);
});

test("an update that breaks the file keeps the last copy", async () => {
  const box = sandbox();
  const market = toyMarketplace(box);
  const commit = market.commit();
  await succeed(box, "marketplace", "add", market.url);
  market.write({ ".claude-plugin/marketplace.json": '{\n  "name" "acme"' }).commit();
  expect(await refuse(box, "marketplace", "update")).toContain("acme/.claude-plugin/marketplace.json:2:10: error");
  expect((await box.json(["marketplace", "list"])).marketplaces).toMatchObject([{ commit, plugins: 1 }]);
});

test("owner/repo means GitHub, and --ref follows a branch", async () => {
  const box = sandbox();
  fakeGitHub(box);
  const market = toyMarketplace(box, toyPlugin(), "github/acme/plugins.git");
  const stable = market.commit();
  market.git("branch", "stable");
  market.commit();
  expect(await box.json(["marketplace", "add", "acme/plugins", "--ref", "stable"])).toMatchObject({
    location: "https://github.com/acme/plugins.git",
    commit: stable,
  });
});

test("a git server that gives only whole histories works too", async () => {
  const box = sandbox();
  const market = toyMarketplace(box);
  const commit = market.commit();
  market.git("update-server-info");
  const address = await serve((request, response) => {
    try {
      response.end(readFileSync(market.path(new URL(request.url, "http://localhost").pathname)));
    } catch {
      response.writeHead(404).end();
    }
  });
  const url = `${address.replace("//", "//user:hunter2@")}/.git`;
  const { stdout, stderr } = await box.cli(["marketplace", "add", url]);
  expect(stdout).toContain(commit.slice(0, 12));
  expect(stdout + stderr + (await succeed(box, "marketplace", "list", "--json"))).not.toContain("hunter2");
});

test("a URL of a .json file serves remote sources, and explains relative ones", async () => {
  const box = sandbox();
  const repository = new Folder(box, "toy", toyPlugin());
  repository.commit();
  const plugins = [
    { name: "toy", source: { source: "url", url: repository.url } },
    { name: "near", source: "./near" },
  ];
  const bodies = {
    "/m.json": JSON.stringify({ name: "web", plugins }),
    "/page.json": "<html>",
    "/big.json": " ".repeat(17 * 2 ** 20),
  };
  const address = await serve(({ url }, response) => response.writeHead(bodies[url] ? 200 : 404).end(bodies[url]));
  await succeed(box, "marketplace", "add", `${address}/m.json`);
  await succeed(box, "plugin", "install", "toy@web");
  expect(await refuse(box, "plugin", "install", "near")).toContain("added as a single file");
  expect(await refuse(box, "marketplace", "add", `${address}/none.json`)).toContain("HTTP 404");
  expect(await refuse(box, "marketplace", "add", `${address}/page.json`)).toContain(
    "page.json:1:1: error: Invalid JSON",
  );
  expect(await refuse(box, "marketplace", "add", `${address}/big.json`)).toContain("limit of 16 MiB");
  expect(foldersIn(box, "marketplaces")).toHaveLength(1);
});

test("--name settles a clash, and NAME@MARKETPLACE picks among plugins of one name", async () => {
  const box = sandbox();
  const [one, other] = [toyMarketplace(box), toyMarketplace(box, toyPlugin("2.0.0"), "fork")];
  await succeed(box, "marketplace", "add", one.root);
  await succeed(box, "marketplace", "add", one.root);
  expect(await refuse(box, "marketplace", "add", other.root)).toContain("--name");
  expect(await refuse(box, "marketplace", "add", other.root, "--name", "../up")).toContain("cannot be a name");
  expect(await refuse(box, "marketplace", "add", other.root, "--name", "bundled")).toContain("is taken");
  await succeed(box, "marketplace", "add", other.root, "--name", "fork");
  expect(await refuse(box, "plugin", "install", "toy")).toContain("toy@acme, toy@fork");
  await succeed(box, "plugin", "install", "toy@acme");
  expect(await box.json(["plugin", "install", "toy@fork"])).toMatchObject({
    version: "2.0.0",
    displaces: [{ server: "toy" }],
  });
  expect(await refuse(box, "plugin", "uninstall", "toy")).toContain("toy@fork, toy@acme");
  expect(await refuse(box, "plugin", "disable", "toy")).toContain("toy@fork, toy@acme");
});

test("a marketplace that takes over a name cannot update the old one's plugins", async () => {
  const box = sandbox();
  await succeed(box, "marketplace", "add", toyMarketplace(box).root);
  await succeed(box, "plugin", "install", "toy");
  await succeed(box, "marketplace", "remove", "acme");
  await succeed(box, "marketplace", "add", toyMarketplace(box, toyPlugin("2.0.0"), "fork").root);
  expect((await box.json(["plugin", "update"])).plugins).toMatchObject([{ outcome: "held", version: "1.0.0" }]);
});

test.each([
  ["./nowhere", "does not exist"],
  [".", "has no marketplace file"],
  ["not a source", "is not a git URL"],
])("adding %s is refused", async (source, reason) => {
  expect(await refuse(sandbox(), "marketplace", "add", source)).toContain(reason);
});

test("search puts language servers first, and matches extensions, language ids and words", async () => {
  const box = sandbox();
  const remote = { source: "github", repo: "acme/remote" };
  const market = new Folder(box, "acme", {
    ...catalog([
      { name: "quux", source: "./skill", description: "Skills for writing it" },
      { name: "far", source: remote, description: "A Quux language server" },
      { name: "listed", source: remote, languages: ["quux"], fileTypes: [".qx"] },
      { name: "near", source: "./near" },
    ]),
    "skill/skills/a.md": "",
    "near/.lsp.json": { qls: { command: "qls", extensionToLanguage: { ".qx": "quux" } } },
  });
  await succeed(box, "marketplace", "add", market.root);
  const search = async (...words) => idsOf(await box.json(["plugin", "search", ...words]));
  expect(await search("Quux")).toEqual(["listed@acme", "near@acme", "far@acme", "quux@acme"]);
  expect(await search(".qx")).toEqual(["listed@acme", "near@acme"]);
  expect(await search("qx", "qls")).toEqual(["near@acme"]);
  expect(await search("pyi")).toContain("python@bundled");
  expect(await search("typescriptreact")).toContain("typescript@bundled");
  expect(await search("(.*")).toEqual([]);
  expect(await succeed(box, "plugin", "search", "quux", "--limit", "1")).toBe(
    "listed@acme (.qx)\n3 more. Add a word, or raise --limit.\nTo install: lsphost plugin install listed@acme\n",
  );
});

test("one bad entry or missing marketplace leaves the rest usable", async () => {
  const box = sandbox();
  const gone = toyMarketplace(box, toyPlugin(), "gone");
  await succeed(box, "marketplace", "add", gone.root, "--name", "gone");
  rmSync(gone.root, { recursive: true });
  const entries = [null, { name: "../up", source: "./toy" }, { name: "toy", source: "toy" }];
  const [file] = Object.values(catalog(entries, { metadata: { pluginRoot: "./all" }, renames: { old: "toy" } }));
  const asSavedOnWindows = `\ufeff// Ours\r\n${JSON.stringify(file, null, "\t").replaceAll("\n", "\r\n")}`;
  const market = new Folder(box, "acme", {
    ".github/plugin/marketplace.json": asSavedOnWindows,
    ...under("all/toy", toyPlugin()),
  });
  expect(await box.json(["marketplace", "add", market.root])).toMatchObject({ plugins: 1, problems: [{}, {}] });
  const found = await box.json(["plugin", "search", "toy"]);
  expect([idsOf(found), found.unreadable]).toEqual([["toy@acme"], [expect.stringContaining("gone was left out")]]);
  expect(await refuse(box, "plugin", "install", "old")).toContain('now called "toy"');
  await succeed(box, "plugin", "install", "toy");
});
