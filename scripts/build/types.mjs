import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import path from "node:path";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";

const EMITTED = path.resolve("node_modules/.cache/lsphost/types");

/** The library's types as one file. TypeScript 7 emits them much faster than the bundler's own compiler would. */
export async function libraryTypes() {
  rmSync(EMITTED, { recursive: true, force: true });
  const emit = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly", "--stripInternal"];
  const tsc = ["node_modules/typescript-7/bin/tsc", ...emit, "--rootDir", "packages", "--outDir", EMITTED];
  execFileSync(process.execPath, tsc, { stdio: "inherit" });
  const bundle = await rollup({
    input: path.join(EMITTED, "host/src/library.d.ts"),
    plugins: [{ name: "emitted-files", resolveId }, dts()],
    external: (id) => !id.startsWith(".") && !id.startsWith("@lsphost/") && !path.isAbsolute(id),
    treeshake: { moduleSideEffects: false },
  });
  const [{ code, imports }] = (await bundle.generate({})).output;
  if (imports.length > 0) {
    const remedy = "Keep them out of the public types, or mark the member that uses them @internal.";
    throw new Error(`The library's types import ${imports.join(", ")}, which its users may lack. ${remedy}`);
  }
  return code;
}

function resolveId(id, importer) {
  if (id.startsWith("@lsphost/")) return path.join(EMITTED, id.slice("@lsphost/".length), "src/index.d.ts");
  // tsc emits nothing for a generated module that is JavaScript, and no public type comes from one.
  if (id.endsWith("/validators.js")) return false;
  return importer && path.resolve(path.dirname(importer), id.replace(/\.js$/, ".d.ts"));
}
