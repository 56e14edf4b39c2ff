import path from "node:path";
import { foldersUpTo } from "@lsphost/base";
import type { Builds } from "@lsphost/client";
import { exists, readOrEmpty } from "../../files/disk.js";
import { append, remembered } from "../../model/collections.js";

export const POM = "pom.xml";
export const MODULE_FILES: string[] = [POM, "build.gradle", "build.gradle.kts"];
const GRADLE_SETTINGS = ["settings.gradle", "settings.gradle.kts"];
/** With these, a module's sources may be anywhere, and only the server knows. */
const MOVES_SOURCES = /[sS]ourceDirectory>|<sources?>|[sS]rcDirs?\b/;

/**
 * The top of the Maven build that holds the first of `folders`, which lead up from it: the outermost pom.xml that lists
 * its module, however indirectly. Undefined outside Maven, and where Gradle builds the same files.
 */
export function reactorAmong(folders: string[]): string | undefined {
  if (folders.some((folder) => GRADLE_SETTINGS.some((name) => exists(path.join(folder, name))))) return undefined;
  const [nearest, ...above] = folders.filter((folder) => exists(path.join(folder, POM)));
  const members = nearest ? [nearest] : [];
  for (const folder of above) if (modulesOf(folder).some((module) => members.includes(module))) members.push(folder);
  return members.at(-1);
}

/** Each module is a build. Where there is none, jdtls takes all the files as one. */
export function buildsOf(files: readonly string[], named: (name: string) => readonly string[]): Builds {
  const builds = { members: new Map<string, string[]>(), owners: new Map<string, string>(), loose: [] as string[] };
  const modules = new Map(
    [...GRADLE_SETTINGS, ...MODULE_FILES].flatMap(named).map((file) => [path.dirname(file), file]),
  );
  const moves = new Map<string, boolean>();
  for (const file of files) {
    const above = foldersUpTo(path.parse(file).root, path.dirname(file)).flatMap((folder) => modules.get(folder) ?? []);
    const [module] = above;
    const mayBeAnywhere = above.some((one) => remembered(moves, one, () => MOVES_SOURCES.test(readOrEmpty(one))));
    const isCompiled =
      mayBeAnywhere || /[\\/]src[\\/][^\\/]+[\\/]java[\\/]/.test(file.slice(path.dirname(module ?? "").length));
    if (module && isCompiled && !isResource(file)) {
      append(builds.members, module, file);
      builds.owners.set(file, module);
    } else {
      builds.loose.push(file);
    }
  }
  return builds;
}

/** A source that a program or a test reads as data. */
export function isResource(file: string): boolean {
  return /[\\/]src[\\/](main|test)[\\/]resources[\\/]/.test(file);
}

/** Those of its profiles too, as jdtls imports them all. A module is named by its folder or its pom. */
function modulesOf(folder: string): string[] {
  const pom = readOrEmpty(path.join(folder, POM)).replace(/<!--[\s\S]*?-->/g, "");
  const listed = [...pom.matchAll(/<(?:module|subproject)>\s*([^<]*?)\s*<\//g)];
  return listed.map(([, name = ""]) => path.resolve(folder, name.endsWith(".xml") ? path.dirname(name) : name));
}
