import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { REPOSITORY } from "./sandbox.js";

/** The files under `folder` that `isWanted` picks, as sandbox files under `prefix`. */
export function filesIn(folder, isWanted, prefix = "") {
  const names = readdirSync(folder, { recursive: true }).sort();
  const wanted = names.filter((name) => isWanted(name) && statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(wanted.map((name) => [path.join(prefix, name), readFileSync(path.join(folder, name))]));
}

export function packageFolder(name) {
  return realpathSync(path.join(REPOSITORY, "node_modules", name));
}

/** The 251 source files that ship in rxjs 7, with a configuration that TypeScript 5 and 7 both accept. */
export function rxjsFiles() {
  const compilerOptions = {
    strict: true,
    noImplicitReturns: true,
    noEmit: true,
    target: "esnext",
    module: "preserve",
    lib: ["esnext", "dom"],
    types: [],
  };
  const sources = filesIn(path.join(packageFolder("rxjs"), "src"), (name) => name.endsWith(".ts"), "src");
  return { ...sources, "tsconfig.json": { compilerOptions, include: ["src"] } };
}
