import { renameSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { isMissing, places } from "../../../support/index.js";
import { start } from "../../support.js";

const manifest = (name, more = "") => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n${more}`;

const WORKSPACE = {
  "Cargo.toml": '[workspace]\nmembers = ["base", "app"]\nresolver = "2"\n',
  "base/Cargo.toml": manifest("base"),
  "base/src/lib.rs": "pub fn twice(n: i32) -> i32 { n * 2 }\npub fn four() -> i32 { twice(2) }\n",
  "app/Cargo.toml": manifest("app", '[dependencies]\nbase = { path = "../base" }\n'),
  "app/src/lib.rs": "pub fn six() -> i32 { base::twice(3) }\n",
};

describe.skipIf(isMissing("rust-analyzer", "cargo"))("when cargo does not get to a file", () => {
  test.each([
    [
      "a dependency that it cannot find",
      { "Cargo.toml": manifest("app", '[dependencies]\nitoa = "=77.0.0"\n') },
      "itoa",
    ],
    ["a broken manifest", { "Cargo.toml": manifest("app", "[lib\n") }, "unclosed table"],
    ["a build script that fails", { "build.rs": 'fn main() { panic!("no libfoo") }\n' }, "no libfoo"],
  ])("%s is told in its words, by check and doctor", async (_name, files, words) => {
    const { box, host } = await start({ "Cargo.toml": manifest("app"), "src/lib.rs": "pub fn one() {}\n", ...files });
    box.write({ "src/lib.rs": 'pub fn one() -> i32 { "one" }\n' });
    const { gaps } = await host.run({ action: "check" });
    expect(gaps).toMatchObject([{ kind: "build_failed", detail: expect.stringContaining(words) }]);
    await box.cli(["trust"]);
    const { stdout } = await box.cli(["doctor"]);
    expect(stdout).toContain(words);
    expect(stdout).not.toContain("rust-analyzer works");
  });

  test("a crate behind a broken one is named, and not counted", async () => {
    const { box, host } = await start({ ...WORKSPACE, "base/src/lib.rs": "pub use nothing::twice;\n" });
    box.write({ "app/src/lib.rs": 'pub fn six() -> i32 { "six" }\n' });
    const result = await host.run({ action: "check" });
    expect(result).toMatchObject({ checked: 0, gaps: [{ kind: "not_in_build", paths: ["app/src/lib.rs"] }] });
    expect(result.reason).toContain("cargo stopped at the errors in base");
  });

  test("an old error that stops the parser hides nothing in silence", async () => {
    const files = {
      "Cargo.toml": manifest("app"),
      "src/lib.rs": "pub mod a;\nfn open( {\n",
      "src/a.rs": "fn one() {}\n",
    };
    const { box, host } = await start(files);
    box.write({ "src/a.rs": 'pub fn one() -> i32 { "one" }\n' });
    const result = await host.run({ action: "check" });
    expect(places(result)).toEqual([]);
    expect(result.gaps.flatMap(({ paths }) => paths).sort()).toEqual(["src/a.rs", "src/lib.rs"]);
  });
});

test.skipIf(isMissing("rust-analyzer", "cargo"))(
  "a file that is replaced by an older one is compiled anew",
  async () => {
    const files = { "src/lib.rs": "pub fn one() {}\n", "old.txt": "pub fn one() -> u8 {}\n" };
    const { box, ask } = await start({ "Cargo.toml": manifest("app"), ...files });
    expect(await ask("diagnostics", { path: "src/lib.rs" })).toEqual([]);
    renameSync(box.path("old.txt"), box.path("src/lib.rs"));
    expect(await ask("diagnostics", { path: "src/lib.rs" })).toEqual(["src/lib.rs:1"]);
  },
);

test.skipIf(isMissing("rust-analyzer", "cargo"))("an error is shown in the crate that has it", async () => {
  const { box, ask } = await start({
    ...WORKSPACE,
    "base/src/lib.rs": "#[macro_export]\nmacro_rules! call { ($f:ident) => { $f(1) } }\n",
    "app/src/lib.rs": 'fn one(_: u8) {}\npub fn two() { base::call!(one) }\ninclude!("more.in");\n',
    "app/src/more.in": "pub fn three() { one(3) }\n",
  });
  box.replace("app/src/lib.rs", "u8", "bool");
  expect(await ask("check", { severity: "error" })).toEqual(["app/src/lib.rs:1", "app/src/lib.rs:2"]);
});

test.skipIf(isMissing("rust-analyzer", "cargo"))("the compiler's suggestions are quick fixes", async () => {
  const text = 'pub fn name() -> (&\'static str, String) { ("😀", "b") }\n';
  const { box, host } = await start({ "Cargo.toml": manifest("app"), "src/lib.rs": text });
  await host.run({ action: "apply_code_action", path: "src/lib.rs", line: 1, title: "try using a conversion method" });
  expect(box.read("src/lib.rs")).toBe(text.replace('"b"', '"b".to_string()'));
});
