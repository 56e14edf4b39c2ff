import { VERSION } from "@lsphost/base";
import satisfies from "semver/functions/satisfies.js";
import validRange from "semver/ranges/valid.js";
import type { Manifest } from "../generated/plugin.js";
import { validateManifest } from "../generated/validators.js";
import { HOST_FOLDER, OTHER_MANIFESTS, OTHER_SERVER_FILES } from "../other-hosts.js";
import { type Report, skippingServer } from "../reading/report.js";
import { checkSchema } from "../reading/schema-errors.js";

export const OWN_MANIFEST = ".lsphost-plugin/plugin.json";
export const SERVER_FILES: string[] = [".lsp.json", ...OTHER_SERVER_FILES];

/** The places where a manifest may be, best first, in a folder that holds `names`. */
export function manifestPlaces(names: string[]): string[] {
  const ofHosts = names.filter((name) => HOST_FOLDER.test(name)).map((name) => `${name}/plugin.json`);
  return [OWN_MANIFEST, ...ofHosts.sort(), ...OTHER_MANIFESTS];
}

/** The manifest without the fields that break its schema. */
export function validFields(raw: Record<string, unknown>, report: Report): Manifest {
  const broken = new Set<unknown>();
  checkSchema(validateManifest, raw, "the manifest", (severity, at, message, remedy) => {
    if (severity === "error") broken.add(at[0]);
    (at[0] === "lspServers" ? skippingServer(report) : report)(severity, at, message, remedy);
  });
  return Object.fromEntries(Object.entries(raw).filter(([field]) => !broken.has(field)));
}

export function suitsThisVersion(range: string | undefined, report: Report): boolean {
  if (range === undefined || satisfies(VERSION, range, { includePrerelease: true })) return true;
  const at = ["engines", "lsphost"];
  if (validRange(range)) report("error", at, `The plugin needs lsphost ${range}; this is ${VERSION}.`, "Upgrade one.");
  else report("error", at, `"${range}" is not a semver range.`, `Write, for example, ">=${VERSION}".`);
  return false;
}
