// Four packages of TanStack Query, with their published sources and manifests. They import each other through build/.
import fs from "node:fs";
import path from "node:path";
import { filesIn } from "../../test/support/rxjs.js";
import { tsc } from "../compilers.js";
import { fromNpm } from "../downloads.js";

export const TANSTACK_VERSION = "5.62.0";

/** In order of dependency. */
const PACKAGES = [
  "query-core",
  "query-persist-client-core",
  "query-sync-storage-persister",
  "query-async-storage-persister",
];
const OUTPUT = "build/modern";
const compilerOptions = {
  strict: true,
  declaration: true,
  emitDeclarationOnly: true,
  skipLibCheck: true,
  target: "es2020",
  module: "preserve",
  lib: ["es2022", "dom"],
  types: [],
};

const published = (name) => fromNpm(`@tanstack/${name}`, TANSTACK_VERSION);

export function monorepoFiles() {
  const isWanted = (file) => file === "package.json" || (/^src\/.*\.ts$/.test(file) && !file.includes("__tests__"));
  const packages = PACKAGES.map((name) => ({
    ...filesIn(published(name), isWanted, `packages/${name}`),
    [`packages/${name}/tsconfig.json`]: {
      extends: "../../tsconfig.base.json",
      compilerOptions: { rootDir: "src", outDir: OUTPUT },
      include: ["src", "../../env.d.ts"],
    },
  }));
  const top = {
    ".gitignore": "node_modules\nbuild\n",
    "package.json": { private: true, workspaces: ["packages/*"] },
    "tsconfig.base.json": { compilerOptions },
    "env.d.ts": "declare const process: { env: { NODE_ENV?: string } };\n",
  };
  return Object.assign(top, ...packages);
}

export function linkPackages(box) {
  fs.mkdirSync(box.path("node_modules/@tanstack"), { recursive: true });
  for (const name of PACKAGES) fs.symlinkSync(`../../packages/${name}`, box.path(`node_modules/@tanstack/${name}`));
  resetOutput(box);
}

/** Builds every package afresh, each against the new output of those before it. */
export function buildPackages(box, version) {
  removeOutput(box);
  const errors = PACKAGES.flatMap((name) => tsc(box, version, ["-p", `packages/${name}`]));
  resetOutput(box);
  return errors;
}

/** The first package keeps its published output, which an edit makes stale. The others are not built. */
function resetOutput(box) {
  const [first] = PACKAGES;
  removeOutput(box);
  box.write(
    filesIn(path.join(published(first), OUTPUT), (file) => file.endsWith(".d.ts"), `packages/${first}/${OUTPUT}`),
  );
}

function removeOutput(box) {
  box.write(Object.fromEntries(PACKAGES.map((name) => [`packages/${name}/build`, null])));
}
