// The projects, and how to edit each. One of `kinds` replaces the last group of a pattern's match, or inserts there.
// `compile` gives the errors that must be reported, and `compileFurther` more that may be.
import path from "node:path";
import { installTypeScript7, writeCompileCommands } from "../../test/fixtures/servers.js";
import { filesIn, rxjsFiles } from "../../test/support/rxjs.js";
import { cargoCheck, clang, clangFurther, goTypes, goVet, pyright, tsc } from "../compilers.js";
import { fromCrates } from "../downloads.js";
import { clickFiles, goldmarkFiles } from "../projects.js";
import { cmakeProject } from "./cmake-project.js";
import { mavenProject } from "./maven-project.js";
import { C_SCENARIOS } from "./scenarios/c.js";
import { GO_SCENARIOS } from "./scenarios/go.js";
import { PYTHON_SCENARIOS } from "./scenarios/python.js";
import { RUST_SCENARIOS } from "./scenarios/rust.js";
import { TYPESCRIPT_SCENARIOS } from "./scenarios/typescript.js";
import { buildPackages, linkPackages, monorepoFiles, TANSTACK_VERSION } from "./typescript-monorepo.js";

const TYPESCRIPT_BODY = /^(?:export )?function \w+.*\{\n()/dgm;
const PYTHON_BODY = /^ *def \w+\(.*:\n( +)/dgm;
const GO_BODY = /^func .*\{\n()/dgm;
const RUST_BODY = /^ *(?:pub\S* )?fn .*\{\n()/dgm;
const C_BODY = /^\w.*\) \{\n()/dgm;

const typescript = {
  project: "rxjs 7.8.2",
  edits: 105,
  files: rxjsFiles,
  scenarios: TYPESCRIPT_SCENARIOS,
  sources: /\.ts$/,
  compile: tsc,
  kinds: {
    signature: [
      /^(?:export function \w+(?:<[^(]*>)?| {2}(?:next|error|complete|schedule|add))\(()/dgm,
      "added: symbol, ",
    ],
    "return type": [/^(?:export function \w+| {2}\w+)(?:<.*>)?\(.*\): ([\w<>, ]+)(?= \{$|;$)/dgm, "symbol"],
    "inferred type": [
      /^export (?:function \w+(?:<.*>)?\([^)]*\) \{\n|const \w+ = )()/dgm,
      (match) => (match.endsWith("= ") ? 'Math.random() ? "other" : ' : 'if (Math.random()) return "other";\n'),
    ],
    "removed export": [/^(export )(?=class|interface|type|const|function)/dgm, ""],
    "harmless body": [TYPESCRIPT_BODY, "  void 0;\n"],
    "broken body": [TYPESCRIPT_BODY, "  void missingName;\n"],
    "line shift": [/^()(?=import |export )/dgm, "// One.\n// Two.\n\n"],
  },
};

const monorepo = {
  project: `TanStack Query ${TANSTACK_VERSION}`,
  edits: 40,
  files: monorepoFiles,
  prepare: linkPackages,
  sources: /src\/.*\.ts$/,
  compile: (box) => buildPackages(box, "typescript"),
  renames: /^export (?:function|class|interface|type|const) (\w+)/dgm,
  kinds: {
    ...typescript.kinds,
    signature: [/^(?:export function \w+(?:<[^(]*>)?| {2}(?:get|set|find|subscribe)\w*)\(()/dgm, "added: symbol, "],
  },
};

export const SUBJECTS = {
  typescript,
  typescript7: { ...typescript, edits: 40, prepare: installTypeScript7, compile: (box) => tsc(box, "typescript-7") },
  monorepo,
  monorepo7: {
    ...monorepo,
    prepare(box) {
      installTypeScript7(box);
      linkPackages(box);
    },
    compile: (box) => buildPackages(box, "typescript-7"),
  },
  python: {
    project: "click 8.1.7",
    scenarios: PYTHON_SCENARIOS,
    edits: 105,
    files: clickFiles,
    sources: /\.py$/,
    compile: pyright,
    kinds: {
      signature: [/^(?:def \w+\(| {4}def \w+\(self, )()(?!\))/dgm, "added: bytes, "],
      "return type": [/^ *(?:def \w+\(.*)?\) -> (.+)(?=:$)/dgm, "complex"],
      "inferred type": [/^ {8}self\.\w+ = ()(?=\w+$)/dgm, "1j if id(self) else "],
      "removed export": [/^(?:def|class) ()/dgm, "renamed_"],
      "harmless body": [PYTHON_BODY, (_, indent) => `${indent}id(0)\n${indent}`],
      "broken body": [PYTHON_BODY, (_, indent) => `${indent}id(missing_name)\n${indent}`],
      "line shift": [/^()(?=import |class )/dgm, "# One.\n# Two.\n\n"],
    },
  },
  go: {
    project: "goldmark 1.7.8",
    scenarios: GO_SCENARIOS,
    edits: 28,
    files: goldmarkFiles,
    sources: /\.go$/,
    // An old error in a package that others import would blind the compiler to all of them.
    plantsIn: /^(extension|testutil)\/\w+\.go$/,
    compile: goVet,
    compileFurther: goTypes,
    kinds: {
      signature: [/^func (?:\(.*?\) )?[A-Z]\w*\(()(?=\w+ )/dgm, "added complex64, "],
      "return type": [/^func (?:\(.*?\) )?[A-Z]\w*\([^()]*\) ([\w.*[\]]+)(?= \{$)/dgm, "complex64"],
      "removed export": [/^(?:func|type) ()(?=[A-Z])/dgm, "renamed"],
      "harmless body": [GO_BODY, "\t_ = 0\n"],
      "broken body": [GO_BODY, "\t_ = missingName\n"],
      "line shift": [/^()(?=import |type )/dgm, "// One.\n// Two.\n\n"],
    },
  },
  rust: {
    project: "semver 1.0.27",
    scenarios: RUST_SCENARIOS,
    edits: 28,
    files: () => ({
      ...filesIn(path.join(fromCrates("semver", "1.0.27"), "src"), (name) => name !== "serde.rs", "src"),
      "Cargo.toml":
        '[package]\nname = "semver"\nversion = "1.0.27"\nedition = "2018"\n[features]\ndefault = ["std"]\nstd = []\nserde = []\n',
      ".gitignore": "target\nCargo.lock\n",
    }),
    sources: /\.rs$/,
    neverDeleted: "src/lib.rs",
    compile: cargoCheck,
    kinds: {
      signature: [/^ *(?:pub\S* )?(?:const |unsafe )?fn \w+\((?:&self, )?()(?=\w+:)/dgm, "_added: f32, "],
      "return type": [/^ *(?:pub\S* )?(?:const |unsafe )?fn \w+\(.*\) -> (.+)(?= \{$)/dgm, "f32"],
      "removed export": [/^ *(pub(?:\(crate\))? )(?=fn|struct|enum)/dgm, ""],
      "harmless body": [RUST_BODY, "    let _ = 0;\n"],
      "broken body": [RUST_BODY, '    let _: u8 = "missing_name";\n'],
      "line shift": [/^()(?=use |impl )/dgm, "// One.\n// Two.\n\n"],
    },
  },
  c: {
    project: "Lua 5.4.7",
    scenarios: C_SCENARIOS,
    edits: 28,
    files: () => ({
      ...filesIn(path.join(fromCrates("lua-src", "547.0.0"), "lua-5.4.7"), (name) => /\.[ch]$/.test(name)),
      ".gitignore": ".cache\ncompile_commands.json\n",
    }),
    prepare: (box, sources) =>
      writeCompileCommands(
        box,
        sources.filter((file) => file.endsWith(".c")),
        ["-ferror-limit=0"],
      ),
    sources: /\.[ch]$/,
    compile: clang,
    compileFurther: clangFurther,
    kinds: {
      signature: [/^LUAI_FUNC .*? \(()(?=lua_State)/dgm, "double added, "],
      "return type": [/^LUAI_FUNC (int|void) /dgm, "double"],
      "removed export": [/^LUAI_FUNC \w+ \*?()(?=lua)/dgm, "renamed_"],
      "harmless body": [C_BODY, "  (void)0;\n"],
      "broken body": [C_BODY, "  (void)missing_name;\n"],
      "line shift": [/^()(?=#include )/dgm, "/* One. */\n/* Two. */\n\n"],
    },
  },
  cpp: cmakeProject,
  java: mavenProject,
};
