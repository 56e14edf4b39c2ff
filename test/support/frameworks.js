import { existsSync, realpathSync, symlinkSync } from "node:fs";
import path from "node:path";

/** .ci/install-servers puts a link of this name on PATH, to a node_modules with each framework and its server. */
export const FRAMEWORKS = "framework-packages";

/** Installs the frameworks in the sandbox's project, with their servers. */
export function addFrameworks(box) {
  symlinkSync(frameworkPackages(), box.path("node_modules"));
  addFrameworkServers(box);
}

export function addFrameworkServers(box) {
  box.env.PATH += path.delimiter + path.join(frameworkPackages(), ".bin");
  box.env.ASTRO_TELEMETRY_DISABLED = "1";
}

function frameworkPackages() {
  const candidates = process.env.PATH.split(path.delimiter).map((bin) => path.join(bin, FRAMEWORKS));
  return realpathSync(candidates.find(existsSync));
}
