// The JSON compilation database: https://clang.llvm.org/docs/JSONCompilationDatabase.html

import path from "node:path";
import { isUnder, messageOf, realPath, wordsOf } from "@lsphost/base";
import { ServerError } from "@lsphost/client";
import { readOrEmpty } from "../../files/disk.js";
import { readWhole } from "../../files/tool-files.js";

export const DATABASE = "compile_commands.json";
/** Flags whose value names what the command writes, and so differs from file to file. */
const OUTPUT_FLAGS = new Set(["-o", "-MF", "-MT", "-MQ"]);

/** How one file is compiled. Its paths are absolute. */
export interface CompileCommand {
  directory: string;
  file: string;
  arguments: string[];
}

type Entry = Partial<CompileCommand> & { command?: string };

export function readCommands(database: string): CompileCommand[] {
  try {
    const entries: Entry[] = JSON.parse(readWhole(database));
    return entries.map((entry) => {
      const directory = path.resolve(path.dirname(database), entry.directory ?? ".");
      const file = realPath(path.resolve(directory, entry.file ?? ""));
      const words = entry.arguments ?? argumentsOf(entry.command ?? "");
      // clangd must find the file among the arguments, under the spelling that lsphost opens it by.
      return { directory, file, arguments: words.map((word) => (word === entry.file ? file : word)) };
    });
  } catch (error) {
    throw new ServerError("build_failed", `cannot use ${database}: ${messageOf(error)}`, "Generate it again.");
  }
}

/** The commands that a compile_flags.txt stands for: it has one flag a line, for every file. */
export function commandsFromFlags(flagsFile: string, sources: readonly string[]): CompileCommand[] {
  const lines = readOrEmpty(flagsFile).split("\n");
  const flags = lines.map((line) => line.trim()).filter(Boolean);
  return sources.map((file) => ({ directory: path.dirname(flagsFile), file, arguments: ["clang", ...flags, file] }));
}

/** The same for two commands that differ only in the files that they read and write. */
export function flagsOf({ directory, file, arguments: words }: CompileCommand): string {
  const flags = words.filter((word, index) => word !== file && !OUTPUT_FLAGS.has(words[index - 1] ?? ""));
  return [directory, path.extname(file), ...flags].join(" ");
}

/** The command for the same files under the folder `to`. */
export function moved(command: CompileCommand, from: string, to: string): CompileCommand {
  if (from === to) return command;
  // Meson names the sources by their way from the build folder.
  const way = isUnder(from, command.directory) ? "" : path.relative(command.directory, from);
  const spellings = way.startsWith("..") ? [way, from] : [from];
  const move = (text: string): string => {
    const spelling = spellings.find((one) => (text + path.sep).includes(one + path.sep));
    return spelling ? (text + path.sep).replaceAll(spelling + path.sep, () => to + path.sep).slice(0, -1) : text;
  };
  return { directory: move(command.directory), file: move(command.file), arguments: command.arguments.map(move) };
}

/** clang stops at 20 errors unless it is told otherwise. Of two such flags the last one counts. */
export function withoutErrorLimit(command: CompileCommand): CompileCommand {
  const words = command.arguments.filter((word) => word !== "-Wfatal-errors");
  const takesMsvcFlags = words.some((word) => /(^|[\\/=-])cl(\.exe)?$/i.test(word));
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  const flag = `${takesMsvcFlags ? "/clang:" : ""}-ferror-limit=0`;
  return { ...command, arguments: [...words.slice(0, end), flag, ...words.slice(end)] };
}

/** On Windows a backslash separates folders, and escapes only a quote. */
function argumentsOf(command: string): string[] {
  return wordsOf(process.platform === "win32" ? command.replace(/\\(?!")/g, "/") : command);
}
