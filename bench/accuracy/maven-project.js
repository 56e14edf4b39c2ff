// The five libraries of ASM as the modules of one Maven build. Its own build is not published with its sources.
import { spawnSync } from "node:child_process";
import { confineJdtls, reactorOf } from "../../test/fixtures/jdtls.js";
import { filesIn } from "../../test/support/rxjs.js";
import { sourcesFromMaven } from "../downloads.js";

const VERSION = "9.7";
const MODULES = {
  asm: [],
  "asm-tree": ["asm"],
  "asm-analysis": ["asm-tree"],
  "asm-commons": ["asm-tree"],
  "asm-util": ["asm-analysis"],
};
const METHOD = "^ {2}public (?:static |final )*";
const BODY = new RegExp(String.raw`${METHOD}\S+ [a-z]\w*\(.*\) \{\n()`, "dgm");

export const mavenProject = {
  project: `ASM ${VERSION}`,
  edits: 42,
  files: () => Object.assign({}, reactorOf(MODULES), ...Object.keys(MODULES).map(sourcesOf)),
  sources: /\.java$/,
  prepare: confineJdtls,
  compile: javac,
  renames: new RegExp(String.raw`${METHOD}\S+ (?!toString|equals|hashCode|main)([a-z]\w*)\(`, "dgm"),
  kinds: {
    signature: [new RegExp(String.raw`${METHOD}\S+ [a-z]\w*\(()(?=final)`, "dgm"), "Thread added, "],
    "return type": [new RegExp(String.raw`${METHOD}(int|String|boolean) [a-z]\w*\(`, "dgm"), "Thread"],
    "removed export": [new RegExp(String.raw`${METHOD}\S+ ()(?=[a-z]\w*\()`, "dgm"), "renamed"],
    "harmless body": [BODY, "    Thread.yield();\n"],
    "broken body": [BODY, "    missingName();\n"],
    "line shift": [/^()(?=import )/dgm, "// One.\n// Two.\n\n"],
  },
};

function sourcesOf(module) {
  const folder = sourcesFromMaven("org.ow2.asm", module, VERSION);
  return filesIn(folder, (name) => name.endsWith(".java"), `${module}/src/main/java`);
}

/** All modules at once, and on through every stage, where Maven would stop at the first module and stage that fails. */
function javac(box) {
  const files = box.git("ls-files", "*.java").split("\n");
  const deleted = box.git("ls-files", "--deleted").split("\n");
  const flags = [
    "-J-XX:TieredStopAtLevel=1",
    "-Xmaxerrs",
    "100000",
    "-XDshould-stop.ifError=FLOW",
    "-XDshould-stop.ifNoError=FLOW",
  ];
  const args = [...flags, ...files.filter((file) => !deleted.includes(file))];
  const { stderr } = spawnSync("javac", args, { cwd: box.root, env: box.env, encoding: "utf8", maxBuffer: 2 ** 28 });
  return [...stderr.matchAll(/^(\S+\.java):(\d+): error: (.*)/gm)].map(([, path, line, message]) => ({
    path,
    line: pastAnnotations(box.read(path), Number(line)),
    message,
  }));
}

/** javac puts a false `@Override` on the annotation's line, and Eclipse's compiler on that of the method's name. */
function pastAnnotations(text, line) {
  return text.split("\n").findIndex((one, index) => index >= line - 1 && !/^ *@/.test(one)) + 1;
}
