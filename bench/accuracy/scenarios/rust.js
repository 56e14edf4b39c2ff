import { append, harmlessEdits, link, MANY, move } from "./steps.js";

const size = (type) => `pub fn size() -> ${type} {\n    Default::default()\n}\n`;
const user = (from) => `pub fn doubled() -> u8 {\n    ${from}::size()\n}\n`;
const DEPENDENCY = 'sizes = { path = "deps/one" }\n';

function addModules(box, modules) {
  for (const [name, text] of Object.entries(modules)) {
    if (text) box.write({ [`src/${name}.rs`]: text });
    append(box, "src/lib.rs", `pub mod ${name};\n`);
  }
}

function addLinkedModule(box) {
  box.write({ "shared/one.rs": size("u8"), "shared/two.rs": size("f32") });
  link(box, "src/sizes.rs", "../shared/one.rs");
  addModules(box, { sizes: undefined, user: user("crate::sizes") });
}

function addDependency(box) {
  const manifest = '[package]\nname = "sizes"\nversion = "1.0.0"\nedition = "2021"\n';
  box.write({ "deps/one/Cargo.toml": manifest, "deps/one/src/lib.rs": size("u8") });
  box.write({ "deps/two/Cargo.toml": manifest, "deps/two/src/lib.rs": size("f32") });
  append(box, "Cargo.toml", `[dependencies]\n${DEPENDENCY}`);
  addModules(box, { user: user("sizes") });
}

export const RUST_SCENARIOS = {
  build: {
    "a feature is no longer a default": {
      given(box) {
        box.replace("Cargo.toml", 'default = ["std"]', 'default = ["std", "sizes"]\nsizes = []');
        addModules(box, { sizes: `#[cfg(feature = "sizes")]\n${size("u8")}`, user: user("crate::sizes") });
      },
      edit: (box) => box.replace("Cargo.toml", ', "sizes"', ""),
    },
    "Cargo.toml names a feature that does not exist": {
      edit: (box) => box.replace("Cargo.toml", '["std"]', '["std", "absent"]'),
    },
  },
  link: {
    "a file behind a link changes": {
      given: addLinkedModule,
      edit: (box) => box.write({ "shared/one.rs": size("f32") }),
    },
    "a link is pointed elsewhere": {
      given: addLinkedModule,
      edit: (box) => link(box, "src/sizes.rs", "../shared/two.rs"),
    },
  },
  move: {
    "a module's file is renamed": { edit: (box) => move(box, "src/eval.rs", "src/evaluate.rs") },
    "a module with an old error becomes a folder": {
      given: (box) => append(box, "src/eval.rs", 'const _: u8 = "missing_name";\n'),
      edit: (box) => move(box, "src/eval.rs", "src/eval/mod.rs"),
      moved: { "src/eval.rs": "src/eval/mod.rs" },
      breaks: false,
    },
  },
  data: {
    "an included file is deleted": {
      given(box) {
        box.write({ "src/page.html": "<p>\n" });
        addModules(box, { user: 'pub const PAGE: &str = include_str!("page.html");\n' });
      },
      edit: (box) => box.write({ "src/page.html": null }),
    },
  },
  dependency: {
    "a crate is removed": { given: addDependency, edit: (box) => box.replace("Cargo.toml", DEPENDENCY, "") },
    "a crate is replaced": { given: addDependency, edit: (box) => box.replace("Cargo.toml", "deps/one", "deps/two") },
    "a crate cannot be found": { given: addDependency, edit: (box) => box.replace("Cargo.toml", "deps/one", "absent") },
  },
  wide: {
    "a function with hundreds of callers changes its type": {
      given(box) {
        const users = MANY.map((index) => [`user${index}`, user("crate::sizes")]);
        addModules(box, { sizes: size("u8"), ...Object.fromEntries(users) });
      },
      edit: (box) => box.write({ "src/sizes.rs": size("f32") }),
    },
  },
  harmless: harmlessEdits("src/lib.rs", "// A comment."),
};
