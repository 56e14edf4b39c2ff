// rustc lists the files of each crate that it has parsed in a `.d` file, even if it then finds errors.
import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { CargoTarget } from "./messages.js";

/** The list beside the output of a crate that compiled. */
export function listBeside(output: string, target: CargoTarget): string[] {
  const folder = path.dirname(output);
  const hash = /-([0-9a-f]{16})\b/.exec(path.basename(output))?.[1];
  if (hash) return [path.join(folder, `${crateName(target)}-${hash}.d`)].filter(existsSync);
  return namesIn(folder).flatMap((name) => (name.endsWith(".d") ? path.join(folder, name) : []));
}

/** The lists written since `time` for these targets. A crate that failed has no output to find its list by. */
export function listsWrittenSince(time: number, buildFolder: string, targets: CargoTarget[]): string[] {
  const crates = new Set(targets.map(crateName));
  const platforms = [buildFolder, ...namesIn(buildFolder).map((name) => path.join(buildFolder, name))];
  const outputs = platforms.flatMap((platform) =>
    ["deps", "examples"].map((name) => path.join(platform, "debug", name)),
  );
  return outputs
    .flatMap((folder) => namesIn(folder).map((name) => path.join(folder, name)))
    .filter((file) => crates.has(/^(.*)-[0-9a-f]+\.d$/.exec(path.basename(file))?.[1] ?? ""))
    .filter((file) => statSync(file).mtimeMs >= time);
}

/** The crate's root file comes first. */
export function sourcesIn(list: string, root: string): string[] {
  const rules = readFileSync(list, "utf8").matchAll(/^([^#\n].*):$/gm);
  return [...rules].map(([, file = ""]) => path.resolve(root, file.replaceAll("\\ ", " ")));
}

/** cargo goes by modification times, which a file keeps when it is moved or restored. Its inode's time tells. */
export function isOutdated(list: string, root: string): boolean {
  const writtenAt = statSync(list).mtimeMs;
  const changedAt = (stat: typeof statSync, file: string): number =>
    stat(file, { throwIfNoEntry: false })?.ctimeMs ?? 0;
  return sourcesIn(list, root).some(
    (file) => Math.max(changedAt(lstatSync, file), changedAt(statSync, file)) > writtenAt,
  );
}

function crateName({ name }: CargoTarget): string {
  return name.replaceAll("-", "_");
}

function namesIn(folder: string): string[] {
  return existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
}
