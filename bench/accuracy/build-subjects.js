// Projects that are compiled in several ways. Each is judged by its compiler, run once for each of them.
import path from "node:path";
import { filesIn } from "../../test/support/rxjs.js";
import { cargoCheck, goTypes, goVet } from "../compilers.js";
import { fromCrates, vendoredFromGoProxy } from "../downloads.js";

/** That of the published crate, less the features that need a nightly compiler or a large dependency. */
const TINYVEC_MANIFEST = `[package]
name = "tinyvec"
version = "1.8.0"
edition = "2018"
[dependencies]
tinyvec_macros = { path = "macros", optional = true }
[features]
alloc = ["tinyvec_macros"]
std = ["alloc"]
experimental_write_impl = []
grab_spare_slice = []
rustc_1_55 = []
rustc_1_57 = ["rustc_1_55"]
rustc_1_61 = []
`;

/** `go` and `rust` are the subjects with one build, whose kinds of edit these share. */
export function subjectsWithBuilds({ go, rust }) {
  return {
    "go-tags": {
      project: "zerolog 1.33.0",
      edits: 28,
      files: zerologFiles,
      sources: /^(?!vendor|not_go112).*\.go$/,
      plantsIn: /^(hlog|journald|pkgerrors)\/\w+\.go$/,
      compile: withEachTag(goVet),
      compileFurther: withEachTag(goTypes),
      kinds: go.kinds,
      renames: /^func (?:\((?:e Encoder|\w+ \*(?:Event|Array))\) )?(?!init|main|Append)(\w+)\(/gm,
    },
    "rust-features": {
      project: "tinyvec 1.8.0",
      edits: 28,
      files: tinyvecFiles,
      sources: /^src\/(?!array\/generated).*\.rs$/,
      neverDeleted: "src/lib.rs",
      compile: (box) => inEach([[], ["--all-features"]], (flags) => cargoCheck(box, flags)),
      kinds: rust.kinds,
      // Its methods are forwarded by a macro that gives one name to two functions, which no rename can get right.
      renames: /^pub (?:struct|enum|trait) (\w+)/gm,
    },
  };
}

function zerologFiles() {
  const folder = vendoredFromGoProxy("github.com/rs/zerolog", "v1.33.0");
  const files = filesIn(folder, (name) => !/_test\.go$|^\./.test(name));
  // For a module this old, vendoring drops the release of Go that x/sys needs.
  const modules = String(files["vendor/modules.txt"]).replace(/^# golang.org\/x\/sys .*\n/m, "$&## go 1.17\n");
  return { ...files, "vendor/modules.txt": modules };
}

function tinyvecFiles() {
  const folder = fromCrates("tinyvec", "1.8.0");
  const macros = fromCrates("tinyvec_macros", "0.1.1");
  return {
    ...filesIn(path.join(folder, "src"), (name) => name.endsWith(".rs"), "src"),
    ...filesIn(macros, (name) => /\.rs$|^Cargo\.toml$/.test(name), "macros"),
    "Cargo.toml": TINYVEC_MANIFEST,
    ".gitignore": "Cargo.lock\n",
  };
}

function withEachTag(compile) {
  return ({ root, env }) => inEach(["", "-tags=binary_log"], (GOFLAGS) => compile({ root, env: { ...env, GOFLAGS } }));
}

/** The errors of all builds. One that an earlier build has is left out. */
function inEach(builds, compile) {
  const errors = [];
  for (const build of builds) {
    const known = new Set(errors.map((error) => JSON.stringify(error)));
    errors.push(...compile(build).filter((error) => !known.has(JSON.stringify(error))));
  }
  return errors;
}
