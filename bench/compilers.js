// Each function runs a compiler over a whole project and returns its errors as `{ path, line, message }`. A build that
// fails and names no place in a source gives one error with no path.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { packageFolder } from "../test/support/rxjs.js";

const GO_ERROR = /^(?<file>\S+\.go):(?<line>\d+):\d+: (?<message>.*)/gm;
const C_ERROR = /^(?<file>\S+?):(?<line>\d+):\d+: (?:fatal )?error: (?<message>.*)/gm;
/** An error in a header, after the chain of #include lines that led to it. The first is in the file being compiled. */
const C_INCLUDED_ERROR =
  /^In file included from (?<file>\S+?):(?<line>\d+):\n(?:In file included from .*\n)*\S+ (?:fatal )?error: (?<message>.*)/gm;

export function tsc(box, version = "typescript", args = ["--noEmit"]) {
  const output = run(box, process.execPath, [
    path.join(packageFolder(version), "bin/tsc"),
    ...args,
    "--pretty",
    "false",
  ]);
  return parse(output, /^(?<file>\S+)\((?<line>\d+),\d+\): error (?<message>.*(?:\n .*){0,3})/gm);
}

export function pyright(box) {
  const { generalDiagnostics } = JSON.parse(
    run(box, process.execPath, [path.join(packageFolder("pyright"), "index.js"), "--outputjson"]).stdout,
  );
  return generalDiagnostics
    .filter(({ severity }) => severity === "error")
    .map(({ file, range, message }) => ({ path: path.relative(box.root, file), line: range.start.line + 1, message }));
}

/** `go vet` names only a package's first error, so the compiler lists the rest. */
export function goVet(box) {
  const vetted = errorsIn(
    run(box, "go", ["vet", "./..."]).text,
    /^vet: (?<file>\S+\.go):(?<line>\d+):\d+: (?<message>.*)/gm,
  );
  const built = parse(run(box, "go", ["build", "-gcflags=-e", "./..."]), GO_ERROR);
  return [
    ...built,
    ...vetted.filter((error) => !built.some(({ path, line }) => path === error.path && line === error.line)),
  ];
}

/** Go's tools skip a package once one that it imports has failed. This runs Go's own type checker on every package. */
export function goTypes(box) {
  const program = fileURLToPath(new URL("gotypes/main.go", import.meta.url));
  const { text, failed } = run(box, "go", ["run", program, box.root], path.dirname(program));
  if (failed) throw new Error(`gotypes failed: ${text}`);
  return errorsIn(text, GO_ERROR);
}

export function cargoCheck(box, flags = []) {
  // cargo goes by modification times, and so would miss a link that now leads to an older file.
  box.write({ "../target/debug/.fingerprint": null });
  const output = run(box, "cargo", [
    "check",
    ...flags,
    "--all-targets",
    "--keep-going",
    "--message-format=short",
    "--target-dir",
    box.path("../target"),
  ]);
  return parse(output, /^(?<file>\S+\.rs):(?<line>\d+):\d+: error(?<message>.*)/gm);
}

export function clang(box) {
  return compileCommandsOf(box).flatMap(({ flags, files }) => parse(runClang(box, [...flags, ...files]), C_ERROR));
}

/**
 * What clang says where a build does not ask it: past a missing header, for which it gets an empty one; of each header
 * on its own; and at each #include that leads to an error. An editor's server shows all three.
 */
export function clangFurther(box) {
  const standIns = box.path("../stand-ins");
  const headers = fs.readdirSync(box.root, { recursive: true }).filter((file) => file.endsWith(".h"));
  const commands = compileCommandsOf(box);
  commands[0].files.push(...headers.filter((header) => fs.existsSync(box.path(header))));
  const compileAll = () =>
    commands.map(({ flags, files }) => runClang(box, [...flags, "-idirafter", standIns, ...files]).text).join("");
  box.write({ [standIns]: null });
  let output = "";
  for (let isStopped = true; isStopped; ) {
    const text = compileAll();
    const missing = [...text.matchAll(/fatal error: '(.+)' file not found/g)].map(([, name]) => name);
    const standInsNeeded = missing.map((name) => path.join(standIns, name)).filter((file) => !fs.existsSync(file));
    box.write(Object.fromEntries(standInsNeeded.map((file) => [file, ""])));
    isStopped = standInsNeeded.length > 0;
    output += text;
  }
  return [...errorsIn(output, C_ERROR), ...errorsIn(output, C_INCLUDED_ERROR)];
}

/** The files that exist, grouped by their flags. */
function compileCommandsOf(box) {
  const groups = new Map();
  for (const { file, arguments: words } of JSON.parse(box.read("compile_commands.json"))) {
    const flags = words.slice(1, words.indexOf("-c"));
    if (!groups.has(flags.join())) groups.set(flags.join(), { flags, files: [] });
    if (fs.existsSync(box.path(file))) groups.get(flags.join()).files.push(file);
  }
  return [...groups.values()];
}

function runClang(box, args) {
  return run(box, "clang", [
    "-fsyntax-only",
    "-ferror-limit=0",
    "-fno-caret-diagnostics",
    "-Wno-pragma-once-outside-header",
    ...args,
  ]);
}

function run(box, command, args, cwd = box.root) {
  const options = { cwd, env: box.env, encoding: "utf8", maxBuffer: 2 ** 28 };
  const { stdout, stderr, status, error } = spawnSync(command, args, options);
  if (error) throw error;
  return { stdout, text: stdout + stderr, failed: status !== 0 };
}

function parse({ text, failed }, pattern) {
  const errors = errorsIn(text, pattern);
  return failed && errors.length === 0 ? [{ message: text.trim() }] : errors;
}

function errorsIn(text, pattern) {
  return [...text.matchAll(pattern)].map(({ groups }) => ({
    path: path.normalize(groups.file),
    line: Number(groups.line),
    message: groups.message,
  }));
}
