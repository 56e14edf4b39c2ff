import path from "node:path";
import { withoutLogin } from "@lsphost/base";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sourceOf } from "../src/sources.ts";

const read = (source, pluginRoot) => sourceOf({ name: "toy", source }, pluginRoot);
const git = (fields) => ({ source: "url", url: "https://example.com/toy.git", ...fields });
const npm = (fields) => ({ source: "npm", package: "toy", ...fields });

test.each([
  ["./", { kind: "folder", path: "." }],
  [".\\plugins\\toy\\", { kind: "folder", path: "plugins/toy" }],
  [{ source: "github", repo: "acme/toy.js" }, { url: "https://github.com/acme/toy.js.git" }],
  [git({ url: "git@example.com:acme/toy.git", ref: "release/1.0+x" }), { kind: "git" }],
  [git({ url: "ssh://git@example.com:2222/toy" }), { kind: "git" }],
  [git({ path: "a/./b", sha: "A".repeat(40) }), { path: "a/b", sha: "a".repeat(40) }],
  [npm({ package: "@acme/toy", version: ">=1 <3" }), { kind: "npm" }],
  [npm({ version: "next" }), { kind: "npm" }],
])("%j is accepted", (source, expected) => expect(read(source)).toMatchObject(expected));

test.each([
  "../up",
  "./a/../../up",
  "..\\up",
  "/root",
  "C:\\Users",
  "C:toy",
  { source: "github", repo: "https://example.com/toy" },
  { source: "github", repo: "-acme/toy" },
  git({ url: "--upload-pack=x" }),
  git({ url: "ext::x" }),
  git({ url: "ssh://-oOption/toy" }),
  git({ url: "git@-oOption:toy" }),
  git({ url: "http://example.com/toy.git" }),
  git({ url: "http://127.0.0.1.example.com/toy.git" }),
  git({ url: "git://example.com/toy.git" }),
  git({ url: undefined }),
  git({ ref: "--upload-pack=x" }),
  git({ ref: "main:refs/heads/x" }),
  git({ ref: "+main" }),
  git({ sha: "abc123" }),
  git({ path: "../up" }),
  git({ path: ":(top)" }),
  npm({ package: "--prefix" }),
  npm({ package: "acme/toy" }),
  npm({ package: "toy.tgz" }),
  npm({ version: "file:../toy" }),
  npm({ version: "acme/toy" }),
  npm({ registry: "http://example.com" }),
])("%j is refused", (source) => expect(read(source).kind).toBe("refused"));

test("pluginRoot applies to bare names only, and cannot lead out", () => {
  expect([read("toy", "./all").path, read("./toy", "./all").path]).toEqual(["all/toy", "toy"]);
  expect(read("toy", "..").kind).toBe("refused");
});

test("an accepted path stays inside its folder on every platform", () => {
  const written = fc.array(fc.constantFrom("..", ".", "/", "\\", "a", "C:", " ")).map((parts) => parts.join(""));
  const staysInside = (source) => {
    const { kind, path: relative } = read(source);
    if (kind === "refused") return;
    expect(`${path.posix.resolve("/market", relative)}/`).toMatch(/^\/market\//);
    expect(`${path.win32.resolve("D:\\market", relative)}\\`).toMatch(/^D:\\market\\/);
  };
  fc.assert(fc.property(written, staysInside), { seed: 6, numRuns: 500 });
});

test("a login in an address is hidden", () => {
  expect(withoutLogin("at https://me:p@ss@example.com/a@b.json?private_token=abc&x=1")).toBe(
    "at https://***@example.com/a@b.json?private_token=***&x=1",
  );
});
