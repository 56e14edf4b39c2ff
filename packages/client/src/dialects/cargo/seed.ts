import { constants, existsSync, readFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import path from "node:path";

/** cargo writes a unit's fingerprint last, so copying those first is safe while it is building. */
const PARTS = [".fingerprint", "build", "deps"];

/**
 * Gives a new build folder the downloaded packages that are compiled in `source` already, which is most of the work.
 * The project's own packages get no fingerprint, and so are compiled anew.
 */
export async function seedBuildFolder(folder: string, source: string, lockFile: string): Promise<void> {
  if (!existsSync(lockFile)) return;
  const packages = [...readFileSync(lockFile, "utf8").matchAll(/^name = "(.*)"\r?\n.*\r?\n(source = )?/gm)];
  const local = new Set(packages.flatMap(([, name, origin]) => (origin ? [] : name)));
  const downloaded = new Set(packages.flatMap(([, name]) => (local.has(name) ? [] : name)));
  if (downloaded.size === 0) return;
  const filter = (file: string): boolean =>
    path.basename(path.dirname(file)) !== ".fingerprint" || downloaded.has(path.basename(file).replace(/-\w+$/, ""));
  const options = { recursive: true, preserveTimestamps: true, mode: constants.COPYFILE_FICLONE, filter };
  for (const part of PARTS) {
    // Whatever is missing gets compiled.
    await cp(path.join(source, "debug", part), path.join(folder, "debug", part), options).catch(() => {});
  }
}
