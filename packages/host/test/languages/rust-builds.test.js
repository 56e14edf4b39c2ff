import { expect, test } from "vitest";
import { keepsItsSurface } from "../../src/languages/rust/surface.js";
import { languageFor, scratchFiles } from "../support.js";

const on = (feature) => `#[cfg(feature = "${feature}")]`;

/** The extra builds that the files of a package need, by their flags. */
function buildsFor(features, code, more = {}) {
  const manifest = `[package]\nname = "p"\n[features]\n${features.replaceAll("; ", "\n")}\n`;
  const { files, at } = scratchFiles({ "Cargo.toml": manifest, "src/lib.rs": code, ...more });
  const snapshot = files.snapshot();
  const sources = { snapshot, files: snapshot.filesWhere((file) => file.endsWith(".rs")) };
  const launch = { env: {}, initializationOptions: { lsphost: { runsCargo: true } } };
  const plan = languageFor(".rs").planBuilds({ root: at(""), launch, sources, owns: () => true, changes: [] });
  const names = sources.files.flatMap((file) => plan.neededBy(file)).map(({ name }) => name.replace("-p p ", ""));
  return [...new Set(names)].sort();
}

const MANY = "a = []; b = []; c = []; d = []";
const each = (declare) => [..."abcd"].map((name) => `${on(name)} ${declare(name)}`).join("\n");

test.each([
  ["no condition", "a = []", "#[cfg(test)] mod tests {}", []],
  ["a default feature", 'default = ["b"]; a = []; b = ["a"]', `${on("a")} fn f() {}`, []],
  ["a feature that it lacks", "a = []", `${on("z")} fn f() {}`, []],
  [
    "a condition in a comment or string",
    "a = []",
    `/* /* */ ${on("a")} fn f() {} */ const A: &str = r#"${on("a")} x"#;`,
    [],
  ],
  ["a field", "a = []", `struct S<'a> { b: char, ${on("a")} a: &'a u8 }`, ["--features a"]],
  ["an attribute", "a = []", '#[cfg_attr(feature = "a", derive(Clone))] struct S;', ["--features a"]],
  [
    "the lack of a default",
    'default = ["a"]; a = []',
    '#[cfg(not(feature = "a"))] fn f() {}',
    ["--no-default-features"],
  ],
  [
    "one name, twice",
    'default = ["a"]; a = []; b = []',
    `${on("a")} fn f() {} ${on("b")} fn f() {}`,
    ["--no-default-features --features b"],
  ],
  [
    "cfg_if",
    'default = ["a"]; a = []',
    `cfg_if! { if ${on("a")} { fn f() {} } else { fn f() {} } }`,
    ["--no-default-features"],
  ],
  ["a nightly feature", "a = []", `#![cfg_attr(feature = "a", feature(test))] ${on("a")} fn f() {}`, []],
  ["many features", MANY, each((name) => `fn ${name}() {}`), ["--features a,b,c,d"]],
  [
    "many, of which two clash",
    MANY,
    `${each((name) => `fn ${name}() {}`)} #[cfg(all(feature = "a", feature = "d"))] compile_error!("");`,
    ["--features a,b,c", "--features d"],
  ],
])("the builds for %s", (_name, features, code, expected) => {
  expect(buildsFor(features, code)).toEqual(expected);
});

test("a module's conditions join those of its declaration, also through a macro", () => {
  const code = `macro_rules! with_a { ($($item:item)*) => { $(${on("a")} $item)* } }\nwith_a! { #[path = "x/y.rs"] mod m; }`;
  expect(buildsFor(MANY, code, { "src/x/y.rs": `${on("b")} fn f() {}` })).toContain("--features a,b");
});

test.each([
  ["fn f() -> u8 { 1 }", true],
  ["impl S { pub fn f(g: fn()) { 1 } }", true],
  ["const fn f() -> u8 { 1 }", false],
  ["async fn f() { 1 }", false],
  ["fn f() -> impl Copy { 1 }", false],
  ["fn f() { impl T for S { const A: u8 = 1; } }", false],
  ["const F: fn() = { 1 };", false],
  ["macro_rules! m { () => { fn f() { 1 } } }", false],
])("in %s, other crates cannot see the number: %s", (before, expected) => {
  expect(keepsItsSurface({ before, after: before.replace("1", "2") })).toBe(expected);
});
