import path from "node:path";
import { isRecord } from "@lsphost/base";
import { parse as parseToml } from "smol-toml";
import { splitLines } from "../../model/text.js";
import { linesOfLockFile } from "../build-files.js";

/** A name, and what follows it, as in `requests[socks]>=2`. */
const REQUIREMENT = /^([A-Za-z0-9][\w.-]*)\s*((?:[[<>=!~;@].*)?)$/;

export function pythonPackagesIn(text: string, file: string): Map<string, string> | undefined {
  const name = path.basename(file);
  if (name.endsWith(".lock")) return linesOfLockFile(text);
  if (name.endsWith(".txt")) return requirementsAmong(splitLines(text).map((line) => line.replace(/(^|\s)#.*/, "")));
  if (name !== "pyproject.toml" && name !== "Pipfile") return undefined;
  try {
    return requirementsAmong(dependenciesIn(parseToml(text), name === "Pipfile"));
  } catch {
    // The change is checked all the same.
    return undefined;
  }
}

function requirementsAmong(entries: string[]): Map<string, string> {
  const matches = entries.flatMap((entry) => [REQUIREMENT.exec(entry.trim()) ?? []]);
  return new Map(matches.flatMap(([, name, rest = ""]) => (name ? [[name, rest] as const] : [])));
}

/** Lists of requirements as the standard writes them, and tables of versions as Poetry and Pipenv do. */
function dependenciesIn(value: unknown, isInDependencies: boolean): string[] {
  if (Array.isArray(value)) return isInDependencies ? value.filter((entry) => typeof entry === "string") : [];
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const isVersion = typeof inner === "string" || (isRecord(inner) && "version" in inner);
    return isInDependencies && isVersion
      ? `${key}@${JSON.stringify(inner)}`
      : dependenciesIn(inner, isInDependencies || key.includes("dependenc"));
  });
}
