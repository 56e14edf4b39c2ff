// Each function runs a compiler over a whole project and returns its errors as `{ path, line, message }`.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { packageFolder } from "../test/support/rxjs.js";

export function tsc(box, version = "typescript") {
  const output = run(box, process.execPath, [
    path.join(packageFolder(version), "bin/tsc"),
    "--noEmit",
    "--pretty",
    "false",
  ]);
  return parse(output, /^(?<file>\S+)\((?<line>\d+),\d+\): error (?<message>.*(?:\n .*){0,3})/gm);
}

export function pyright(box) {
  const { generalDiagnostics } = JSON.parse(
    run(box, process.execPath, [path.join(packageFolder("pyright"), "index.js"), "--outputjson"]),
  );
  return generalDiagnostics
    .filter(({ severity }) => severity === "error")
    .map(({ file, range, message }) => ({ path: path.relative(box.root, file), line: range.start.line + 1, message }));
}

/** `go vet` names only a package's first error, so the compiler lists the rest. */
export function goVet(box) {
  const vetted = parse(run(box, "go", ["vet", "./..."]), /^vet: (?<file>\S+\.go):(?<line>\d+):\d+: (?<message>.*)/gm);
  const built = parse(
    run(box, "go", ["build", "-gcflags=-e", "./..."]),
    /^(?<file>\S+\.go):(?<line>\d+):\d+: (?<message>.*)/gm,
  );
  return [
    ...built,
    ...vetted.filter((error) => !built.some(({ path, line }) => path === error.path && line === error.line)),
  ];
}

/** Go's tools skip a package once one that it imports has failed. */
export function skippedByGo(box, errors, file) {
  const imported = run(box, "go", [
    "list",
    "-e",
    "-deps",
    "-f",
    "{{if .DepOnly}}{{.Dir}}{{end}}",
    `./${path.dirname(file)}`,
  ]).split("\n");
  return errors.some((error) => imported.includes(box.path(path.dirname(error.path))));
}

export function cargoCheck(box) {
  const output = run(box, "cargo", [
    "check",
    "--all-targets",
    "--keep-going",
    "--message-format=short",
    "--target-dir",
    box.path("../target"),
  ]);
  return parse(output, /^(?<file>\S+\.rs):(?<line>\d+):\d+: error(?<message>.*)/gm);
}

export function clang(box) {
  const files = JSON.parse(box.read("compile_commands.json")).map(({ file }) => file);
  const output = run(box, "clang", [
    "-fsyntax-only",
    "-ferror-limit=0",
    ...files.filter((file) => existsSync(box.path(file))),
  ]);
  return parse(output, /^(?<file>\S+\.[ch]):(?<line>\d+):\d+: (?:fatal )?error: (?<message>.*)/gm);
}

function run(box, command, args) {
  const { stdout, stderr, error } = spawnSync(command, args, {
    cwd: box.root,
    env: box.env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (error) throw error;
  return stdout + stderr;
}

function parse(output, pattern) {
  return [...output.matchAll(pattern)].map(({ groups }) => ({
    path: path.normalize(groups.file),
    line: Number(groups.line),
    message: groups.message,
  }));
}
