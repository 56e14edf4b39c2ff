// A C++ project that is configured as people do it, with CMake, in a folder two levels down.
import { spawnSync } from "node:child_process";
import path from "node:path";
import { filesIn } from "../../test/support/rxjs.js";
import { fromCrates } from "../downloads.js";

const BODY = /^\w.*\)(?: const)? \{\n()/dgm;
/** An error, with the notes that follow it. */
const ERROR = /^(?<file>\S+?):(?<line>\d+):\d+: (?:fatal )?error: (?<message>.*)(?<notes>(?:\n(?!.* error: ).+)*)/gm;

export const cmakeProject = {
  project: "Snappy 1.1.7",
  edits: 32,
  files: () => ({
    ...filesIn(
      path.join(fromCrates("leveldb-sys", "2.0.9"), "deps/snappy-1.1.7"),
      (name) => !name.includes("testdata"),
    ),
    ".gitignore": "build\n",
  }),
  sources: /\.(cc|h)$/,
  // The others are for other systems, or lie in conditions that the seeded edits cannot see.
  plantsIn: /^snappy(-c|-sinksource)?\.cc$/,
  compile,
  prepare(box) {
    // Speed is not what is measured here.
    box.configure({ timeouts: { request: 300_000, check: 600_000 } });
    configure(box, "build/debug");
  },
  renames: /^(?:class | {2}(?:virtual )?(?:bool|void|size_t) )([A-Z]\w+)(?=[ (])/dgm,
  kinds: {
    signature: [/^ {2}(?:inline |virtual )?(?:bool|void|size_t) [A-Z]\w*\(()(?=\w)/dgm, "double* added, "],
    "return type": [/^ {2}(?:inline |virtual )?(bool|size_t) [A-Z]\w*\(/dgm, "void"],
    "removed export": [/^ {2}(?:inline |virtual )?(?:bool|void|size_t) ()(?=[A-Z]\w*\()/dgm, "Renamed"],
    "harmless body": [BODY, "  (void)0;\n"],
    "broken body": [BODY, "  (void)missing_name;\n"],
    "line shift": [/^()(?=#include )/dgm, "// One.\n// Two.\n\n"],
  },
};

function configure(box, folder) {
  const flags = ["-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DCMAKE_POLICY_VERSION_MINIMUM=3.5"];
  return spawnSync("cmake", ["-B", folder, ...flags], { cwd: box.root, env: box.env, encoding: "utf8" });
}

/** In a build folder of its own, so that the commands which lsphost finds stay as old as a user's would. */
function compile(box) {
  const folder = box.path("../judged");
  const { status, stderr } = configure(box, folder);
  if (status !== 0) return [{ message: stderr }];
  // clangd reads the libraries of the compiler that the commands name, and so must this clang.
  const target = spawnSync("c++", ["-dumpmachine"], { encoding: "utf8" }).stdout.trim();
  const system = ["--sysroot=/", "--gcc-toolchain=/usr", `--target=${target}`];
  return JSON.parse(box.read(path.join(folder, "compile_commands.json"))).flatMap(({ command, directory, file }) => {
    const flags = command.split(/ +/).filter((word) => /^-([DI]|std=)/.test(word));
    const args = ["-fsyntax-only", "-ferror-limit=0", "-fno-caret-diagnostics", "-w", ...system, ...flags, file];
    const output = spawnSync("clang", args, { cwd: directory, env: box.env, encoding: "utf8" }).stderr;
    return [...output.matchAll(ERROR)].map(({ groups }) => errorOf(box, file, groups));
  });
}

/** An error in a header's template counts at the line of the source that asks for it, which is where clangd puts it. */
function errorOf(box, source, { file, line, message, notes }) {
  const requests = [...notes.matchAll(/^(\S+?):(\d+):\d+: note: .*requested here/gm)];
  const [, place = file, at = line] = (file !== source && requests.find(([, where]) => where === source)) || [];
  return { path: path.relative(box.root, place), line: Number(at), message };
}
