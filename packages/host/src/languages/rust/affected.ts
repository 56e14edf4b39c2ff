import path from "node:path";
import type { TextChange } from "../../model/text.js";
import type { Affected, Sources } from "../language.js";
import { filesOfLinkedModules } from "../linked-modules.js";
import { Packages } from "./packages.js";
import { keepsItsSurface } from "./surface.js";

/** One `cargo check` covers the workspace. Narrowing spares the extra builds, and the gaps, of what a change cannot reach. */
export async function affectedBy(changes: TextChange[], sources: Sources): Promise<Affected> {
  const packages = new Packages(sources);
  const reached = changes.map((change) => reachedBy(change, packages));
  if (reached.every((files) => files !== undefined)) return { files: [...new Set(reached.flat())] };
  const changed = changes.map(({ file }) => file);
  return { wholeRoot: true, files: filesOfLinkedModules(changed, sources, "Cargo.toml", pathDependencies) };
}

/** Undefined for a file that is not plainly part of a crate. */
function reachedBy(change: TextChange, packages: Packages): string[] | undefined {
  const owner = packages.of(change.file);
  const memberships = owner?.members.get(change.file);
  // Another package can take a file in with `#[path]`.
  const isBorrowed = packages.all.some((other) => other !== owner && other.members.has(change.file));
  if (!owner || !memberships || isBorrowed) return undefined;
  const isIn = (wanted: string): boolean => memberships.some(({ kind }) => kind === wanted);
  const runsInBuild = isIn("build") || [...packages.withDependents(owner)].some(({ manifest }) => manifest.isProcMacro);
  if (isIn("build") || (isIn("lib") && (runsInBuild || !keepsItsSurface(change))))
    return [...packages.withDependents(owner)].flatMap(({ files, members }) => [...files, ...members.keys()]);
  const crates = new Set(memberships.map(({ crate }) => crate));
  return [...owner.members].flatMap(([file, others]) => (others.some(({ crate }) => crates.has(crate)) ? file : []));
}

function pathDependencies(text: string, manifest: string): string[] {
  return [...text.matchAll(/\bpath\s*=\s*["']([^"']+)/g)].map(([, folder = ""]) =>
    path.resolve(manifest, "..", folder),
  );
}
