import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { LIBRARY, LIBRARY_SOURCE } from "../../scripts/build/options.mjs";
import { REPOSITORY } from "./sandbox.js";

/** A script that imports "lsphost", joined with the library's source into a file that Node can run. */
export async function bundled(url) {
  const script = fileURLToPath(url);
  // The library finds its plugins and schemas in a folder above its own file.
  const outfile = path.join(REPOSITORY, "node_modules/.cache/lsphost", `${path.parse(script).name}.mjs`);
  await build({ ...LIBRARY, entryPoints: [script], alias: { lsphost: LIBRARY_SOURCE }, outfile, write: true });
  return outfile;
}
