import { describe, expect, test } from "vitest";
import { isMissing } from "../../../support/index.js";
import { start } from "../../support.js";

const manifest = (name, more = "") => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n${more}`;

const FILES = {
  "Cargo.toml": '[workspace]\nmembers = ["base", "app"]\nresolver = "2"\n',
  "base/Cargo.toml": manifest("base"),
  "base/src/lib.rs": "pub fn /*^twice*/twice(n: i32) -> i32 { n * 2 }\n",
  "app/Cargo.toml": manifest(
    "app",
    `[dependencies]
base = { path = "../base" }
[features]
default = ["small"]
small = []
large = []
[[example]]
name = "demo"
required-features = ["large"]
`,
  ),
  "app/src/lib.rs": `#[cfg(all(feature = "small", feature = "large"))]
compile_error!("choose one");
#[cfg(feature = "small")]
pub fn size() -> i32 { 1 }
#[cfg(feature = "large")]
pub mod large;
`,
  "app/src/large.rs": "pub fn size() -> i32 { base::twice(3) }\n",
  "app/examples/demo.rs": "fn main() { app::large::size(); }\n",
  "app/benches/speed.rs": "#[test]\nfn speed() { base::twice(1); }\n",
};

describe.skipIf(isMissing("rust-analyzer", "cargo"))("Rust code behind features", () => {
  test("is checked, though they exclude each other, and the tree is left as it was", async () => {
    const { box, host, ask } = await start(FILES);
    expect(await ask("diagnostics")).toEqual([]);
    box.replace("app/src/large.rs", "size()", "size(_: u8)");
    expect(await ask("check")).toEqual(["app/examples/demo.rs:1"]);
    box.git("checkout", ".");

    box.replace("base/src/lib.rs", "n: i32", "n: i32, _: u8");
    const { items } = await host.run({ action: "check" });
    expect(items.map(({ path, build }) => [path, build])).toEqual([
      ["app/benches/speed.rs", undefined],
      ["app/src/large.rs", "-p app --no-default-features --features large"],
    ]);
    expect(box.git("status", "--porcelain", "--ignored").trim()).toBe("M base/src/lib.rs");
  });

  test("is renamed, and so is code for another system", async () => {
    const forWindows = "#[cfg(windows)]\npub fn four() -> i32 { twice(2) }\n";
    const { box, host } = await start({ ...FILES, "base/src/lib.rs": FILES["base/src/lib.rs"] + forWindows });
    const result = await host.run({ action: "rename", ...box.marks.twice, newName: "double" });
    expect(result).toMatchObject({ diagnostics: [], gaps: [{ kind: "not_in_build", paths: ["base/src/lib.rs"] }] });
    expect(
      Object.keys(FILES)
        .map((file) => box.read(file))
        .join(),
    ).not.toContain("twice");
  }, 180_000);

  test("a broken body is no gap for the crates that cargo then skips", async () => {
    const { box, ask } = await start(FILES);
    box.replace("base/src/lib.rs", "n * 2", 'n * "2"');
    expect(await ask("check")).toEqual(["base/src/lib.rs:1"]);
  });

  test("crates that cargo skips behind a broken function are checked all the same", async () => {
    const { box, ask } = await start({
      ...FILES,
      "base/src/lib.rs": `${FILES["base/src/lib.rs"]}pub fn four() -> i32 {\n  twice(2)\n}\n`,
    });
    box.replace("base/src/lib.rs", "n: i32", "n: i32, _: u8");
    expect(await ask("check")).toEqual(["app/benches/speed.rs:2", "app/src/large.rs:1", "base/src/lib.rs:3"]);
    box.commit();
    box.replace("app/src/lib.rs", "{ 1 }", '{ "1" }');
    expect(await ask("check")).toEqual(["app/src/lib.rs:4"]);
  });
});
