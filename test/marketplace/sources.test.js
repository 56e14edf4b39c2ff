import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../support/index.js";
import { catalog, Folder, fakeGitHub, foldersIn, refuse, succeed, toyPlugin, under } from "../support/marketplace.js";
import { startRegistry, tarball } from "../support/registry.js";

/** Adds a marketplace with one entry for each source, by name. */
function offer(box, sources) {
  const entries = Object.entries(sources).map(([name, source]) => ({ name, source }));
  return succeed(box, "marketplace", "add", new Folder(box, "acme", catalog(entries)).root);
}

const npmPackage = (version, fields) => ({
  ...toyPlugin(version),
  "package.json": { name: "toy-lsp", version, ...fields },
});

test("git sources follow ref and sha, and record the commit", async () => {
  const box = sandbox();
  fakeGitHub(box);
  const repository = new Folder(box, "github/acme/toy.git", toyPlugin("1.0.0"));
  const first = repository.commit();
  const second = repository.write(toyPlugin("2.0.0")).commit();
  repository.git("tag", "-a", "v2", "-m", "Version 2");
  const attributes = { ".gitattributes": ".lsp.json export-ignore\n" };
  const third = repository
    .write({ ...toyPlugin("3.0.0"), ...under("in [it]", toyPlugin("4.0.0")), ...attributes })
    .commit();
  await offer(box, {
    head: { source: "github", repo: "acme/toy" },
    tagged: { source: "url", url: repository.url, ref: "v2" },
    pinned: { source: "github", repo: "acme/toy", ref: "main", sha: first },
    subdir: { source: "git-subdir", url: "acme/toy", path: "./in [it]/" },
    "no-ref": { source: "url", url: repository.url, ref: "v9" },
    "no-sha": { source: "url", url: repository.url, sha: "1".repeat(40) },
    "no-path": { source: "git-subdir", url: repository.url, path: "nothing" },
  });
  const install = (name) => box.json(["plugin", "install", name]);
  expect(await install("head")).toMatchObject({ version: "3.0.0", commit: third });
  expect(await install("tagged")).toMatchObject({ version: "2.0.0", commit: second });
  expect(await install("pinned")).toMatchObject({ version: "1.0.0", commit: first });
  const { root, version } = await install("subdir");
  expect([version, readdirSync(root)]).toEqual(["4.0.0", [".claude-plugin", ".lsp.json", "script.mjs"]]);
  expect(await succeed(box, "plugin", "details", "pinned")).toContain(`Commit: ${first}`);
  expect(await refuse(box, "plugin", "install", "no-ref")).toContain("couldn't find remote ref v9");
  expect(await refuse(box, "plugin", "install", "no-sha")).toContain("1".repeat(40));
  expect(await refuse(box, "plugin", "install", "no-path")).toContain('Cannot read "nothing"');
  expect(foldersIn(box, "downloads")).toEqual([]);
});

test("inside a git hook, an install leaves the user's repository alone", async () => {
  const box = sandbox();
  const repository = new Folder(box, "toy", toyPlugin());
  repository.commit();
  await offer(box, { toy: { source: "url", url: repository.url } });
  const before = box.git("count-objects", "-v");
  const env = { GIT_DIR: box.path(".git"), GIT_OBJECT_DIRECTORY: box.path(".git/objects"), GIT_WORK_TREE: box.root };
  expect(await box.cli(["plugin", "install", "toy"], { env })).toMatchObject({ code: 0 });
  expect(box.git("count-objects", "-v")).toBe(before);
});

test("an npm source takes the highest version in range, runs no script, and records the digest", async () => {
  const box = sandbox();
  const mark = path.join(box.base, "ran");
  const scripts = Object.fromEntries(
    ["preinstall", "postinstall", "prepare", "prepack"].map((name) => [name, `touch ${mark}`]),
  );
  const tarballs = Object.fromEntries(
    ["1.0.0", "1.4.0", "2.0.0"].map((version) => [version, tarball(npmPackage(version, { scripts }))]),
  );
  const registry = await startRegistry(box, tarballs);
  await offer(box, {
    toy: { source: "npm", package: "toy-lsp" },
    old: { source: "npm", package: "toy-lsp", version: "~1.0", registry },
    none: { source: "npm", package: "no-such-package" },
  });
  expect(await box.json(["plugin", "install", "toy", "--range", "^1"])).toMatchObject({
    version: "1.4.0",
    integrity: expect.stringMatching(/^sha512-/),
  });
  expect((await box.json(["plugin", "update", "toy", "--range", "*"])).plugins).toMatchObject([{ version: "2.0.0" }]);
  expect(await box.json(["plugin", "install", "old"])).toMatchObject({ version: "1.0.0" });
  expect(await refuse(box, "plugin", "install", "none")).toContain("404");
  expect(existsSync(mark)).toBe(false);
});

test("a tarball that does not match its digest is refused", async () => {
  const box = sandbox();
  await startRegistry(box, { "1.0.0": tarball(npmPackage("1.0.0")) }, { "1.0.0": tarball(npmPackage("6.6.6")) });
  await offer(box, { toy: { source: "npm", package: "toy-lsp" } });
  expect(await refuse(box, "plugin", "install", "toy")).toContain("EINTEGRITY");
});

test("a command source is refused with the reason, and never runs", async () => {
  const box = sandbox();
  const mark = path.join(box.base, "ran");
  await offer(box, { runs: { source: "command", command: `touch ${mark}` }, zip: { source: "archive" } });
  expect(await refuse(box, "plugin", "install", "runs")).toContain('A "command" source would run a program');
  expect(await refuse(box, "plugin", "install", "zip")).toContain('"archive" are not supported');
  expect(existsSync(mark)).toBe(false);
});
