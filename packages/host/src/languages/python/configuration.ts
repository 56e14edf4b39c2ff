import path from "node:path";
import { isRecord, isUnder } from "@lsphost/base";
import { parse as parseJson } from "jsonc-parser";
import picomatch from "picomatch";
import { parse as parseToml } from "smol-toml";
import type { Snapshot } from "../../files/snapshot.js";

/** In one folder, the first of these that has settings for pyright counts. */
const CONFIGURATION_NAMES = ["pyrightconfig.json", "pyproject.toml"];
/** pyright stops at a cycle of `extends`. */
const MAX_BASES = 16;

type FileTest = (file: string) => boolean;

/** What one file says about which files pyright checks. */
interface Settings {
  include?: FileTest;
  exclude?: FileTest;
  /** The file that it extends. */
  base?: string;
}

/** Applies a function to a file's text, as a snapshot does. */
type Derive = Snapshot["derive"];

export function configurationIn(folder: string, derive: Derive): string | undefined {
  return CONFIGURATION_NAMES.map((name) => path.join(folder, name)).find((file) => derive(file, settingsIn));
}

/** Whether the configuration at `root` leaves the file out, by its `include` or its `exclude`. */
export function isExcluded(file: string, root: string, derive: Derive): boolean {
  const chain: Settings[] = [];
  for (let next = configurationIn(root, derive); next && chain.length < MAX_BASES; next = chain.at(-1)?.base)
    chain.push(derive(next, settingsIn) ?? {});
  const include = chain.find((settings) => settings.include)?.include;
  const exclude = chain.find((settings) => settings.exclude)?.exclude;
  return isUnder(root, file) && (include?.(file) === false || exclude?.(file) === true);
}

function settingsIn(text: string, file: string): Settings | undefined {
  const section = file.endsWith(".toml") ? sectionOfToml(text) : parseJson(text);
  if (!isRecord(section)) return undefined;
  const folder = path.dirname(file);
  const base = typeof section.extends === "string" ? path.resolve(folder, section.extends) : undefined;
  return { include: testOf(folder, section.include), exclude: testOf(folder, section.exclude), base };
}

function sectionOfToml(text: string): unknown {
  try {
    const { tool } = text.includes("pyright") ? parseToml(text) : { tool: undefined };
    return isRecord(tool) ? (tool.pyright ?? tool.basedpyright) : undefined;
  } catch {
    // pyright carries on with its defaults.
    return undefined;
  }
}

/** An entry names a file, or a folder with all that is in it. Only `*`, `**` and `?` are special. */
function testOf(folder: string, entries: unknown): FileTest | undefined {
  if (!Array.isArray(entries) || entries.length === 0) return undefined;
  const globs = entries.flatMap((entry) => {
    const glob = path.posix.join(String(entry).replaceAll("\\", "/"), ".").replace(/[[\]{}()!+@]/g, "\\$&");
    return glob === "." ? "**" : [glob, `${glob}/**`];
  });
  const matches = picomatch(globs, { dot: true });
  return (file) => matches(path.relative(folder, file).replaceAll(path.sep, "/"));
}
