import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { sandbox } from "../support/index.js";
import { catalog, Folder, refuse, succeed, toyPlugin, under } from "../support/marketplace.js";

const PUBLISHED = [".claude-plugin", ".claude-plugin/plugin.json", ".lsp.json", "script.mjs"];

function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => !file.endsWith(".gitignore"))
    .sort();
}

function release(plugin, ...flags) {
  return ["plugin", "release", plugin, "--marketplace", "acme", ...flags];
}

test.each(["outside", "inside"])("%s a repository, no ignored file is published", async (where) => {
  const box = sandbox();
  const work = new Folder(box, "work", {
    ".gitignore": "*.pem\n",
    ...under("toy", {
      ...toyPlugin(),
      ".gitignore": "\ufeffprivate/\r\n*.log\r\n!keep.log\r\n",
      "lib/.gitignore": "/clé.txt\n",
      "vendor/.gitignore": "login\n",
      ...Object.fromEntries(
        [".env", ".env.production", ".env.example", "a.pem", "a.log", "keep.log", "mine.txt", "private/key"]
          .concat("lib/clé.txt", "vendor/login", "vendor/code.js")
          .map((file) => [file, "text"]),
      ),
    }),
  });
  box.write({ [work.path("../excludes")]: "mine.txt\n" });
  box.git("config", "--global", "core.excludesFile", work.path("../excludes"));
  symlinkSync("private/key", work.path("toy/link"));
  work.git("init", "-q", "toy/vendor");
  if (where === "inside") work.git("init", "-q");
  expect(await box.json(release(work.path("toy")))).toMatchObject({ leftOut: ["link"] });
  expect(filesIn(box.path("acme/plugins/toy"))).toEqual(
    [...PUBLISHED, ".env.example", "keep.log", "lib", "vendor", "vendor/code.js"].sort(),
  );
});

test("where git cannot tell what is private, nothing is published", async () => {
  const box = sandbox({ ".gitignore": "drafts/\n", ...under("drafts/toy", toyPlugin()), ...under("toy", toyPlugin()) });
  expect(await refuse(box, ...release("drafts/toy"))).toContain("git ignores");
  expect((await box.cli(release("toy"), { env: { PATH: "" } })).stderr).toContain("git is not on PATH");
  expect(existsSync(box.path("acme"))).toBe(false);
});

test("no login in --url is written or shown", async () => {
  const box = sandbox();
  const repository = new Folder(box, "toy", toyPlugin());
  repository.commit();
  for (const [url, written] of [
    ["https://me:hunter2@git.example.invalid/toy.git", "https://git.example.invalid/toy.git"],
    ["https://hunter2@git.example.invalid/toy.git", "https://git.example.invalid/toy.git"],
    ["https://me:a/b@hunter2@git.example.invalid/toy.git", "https://git.example.invalid/toy.git"],
    ["https://git.example.invalid/toy.git?private_token=hunter2", "https://git.example.invalid/toy.git"],
    ["ssh://git:hunter2@git.example.invalid/toy.git", "ssh://git@git.example.invalid/toy.git"],
    ["git@git.example.invalid:toy.git", "git@git.example.invalid:toy.git"],
  ]) {
    box.write(under("acme", catalog([])));
    expect(await succeed(box, ...release(repository.root, "--url", url))).not.toContain("hunter2");
    expect(JSON.parse(box.read("acme/.claude-plugin/marketplace.json")).plugins[0].source.url).toBe(written);
  }
  box.write(under("acme", catalog([])));
  for (const url of ["ftp://me:hunter2@git.example.invalid/toy.git", "me:hunter2@git.example.invalid:toy.git"]) {
    expect(await refuse(box, ...release(repository.root, "--url", url))).not.toContain("hunter2");
  }
});

test("a release keeps files that it did not write, and replaces a changed one only once it is committed", async () => {
  const box = sandbox(under("toy", { ...toyPlugin(), "old/a.txt": "a", "edited.txt": "a" }));
  await succeed(box, ...release("toy"));
  box.write(under("toy", { ...toyPlugin("2.0.0"), "old/a.txt": null, "edited.txt": null }));
  box.write(under("acme/plugins/toy", { "notes/review.md": "mine", "edited.txt": "mine", "script.mjs": "patched" }));
  expect(await refuse(box, ...release("toy"))).toContain("script.mjs");
  expect(box.read("acme/plugins/toy/old/a.txt")).toBe("a");

  box.git("add", "acme/plugins/toy/script.mjs");
  box.git("commit", "-q", "-m", "Patch");
  expect(await box.json(release("toy"))).toMatchObject({ kept: ["edited.txt", "notes/review.md"] });
  expect(filesIn(box.path("acme/plugins/toy"))).toEqual(
    [...PUBLISHED, "edited.txt", "notes", "notes/review.md"].sort(),
  );
  expect(box.read("acme/plugins/toy/script.mjs")).toContain("2.0.0");
});

test("a release goes into no folder of other files, of another plugin, or behind a link", async () => {
  const box = sandbox({
    ...under("toy", toyPlugin("2.0.0")),
    ...under("acme/other", toyPlugin("1.0.0", { name: "other" })),
    ...under("elsewhere/toy", toyPlugin()),
    "acme/docs/guide.md": "mine",
  });
  symlinkSync("../elsewhere", box.path("acme/linked"));
  for (const source of ["./docs", "./docs/guide.md", "./other", "./linked/toy"]) {
    box.write(under("acme", catalog([{ name: "toy", version: "1.0.0", source }])));
    expect(await refuse(box, ...release("toy"))).toContain("in other use");
  }
});
