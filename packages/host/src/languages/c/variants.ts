import { append } from "../../model/collections.js";
import type { CompileCommand } from "./commands.js";

/** The flags that change what a file means, as against the code that is made of it. */
const MEANINGFUL = /^[-/]([DUI]|std[=:])./;

/** The files that a build compiles in several ways, such as for two programs, each with one command for each way. */
export function variantsAmong(commands: CompileCommand[]): Map<string, CompileCommand[]> {
  const byFile = new Map<string, CompileCommand[]>();
  const known = new Set<string>();
  for (const command of commands) {
    const key = [command.file, ...meaningOf(command)].join("\0");
    if (!known.has(key)) append(byFile, command.file, command);
    known.add(key);
  }
  return new Map([...byFile].filter(([, variants]) => variants.length > 1));
}

/** The macros that the commands do not all define alike. */
export function varyingMacros(variants: CompileCommand[]): string[] {
  const meanings = variants.map(meaningOf);
  const varying = meanings.flat().filter((flag) => meanings.some((flags) => !flags.includes(flag)));
  return varying.flatMap((flag) => /^[-/][DU](\w+)/.exec(flag)?.[1] ?? []);
}

function meaningOf(command: CompileCommand): string[] {
  return command.arguments.filter((word) => word !== command.file && MEANINGFUL.test(word));
}
