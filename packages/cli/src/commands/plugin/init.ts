import path from "node:path";
import { scaffoldPlugin } from "@lsphost/authoring";
import { commandLine } from "@lsphost/base";
import { bareExtension } from "@lsphost/loader";
import type { Command } from "commander";
import type { CommandRun } from "../../command-run.js";
import { line, shownPath } from "./render.js";
import { canPrompt, prompt } from "./terminal.js";

interface InitFlags {
  name?: string;
  command?: string;
  arg?: string[];
  extensions?: string[];
  language?: string;
  rootMarkers?: string[];
  description?: string;
}

export function addInitCommand(plugin: Command, run: CommandRun): void {
  const repeated = (value: string, all: string[] = []): string[] => [...all, value];
  const listed = (value: string, all: string[] = []): string[] => [...all, ...wordsOf(value)];

  plugin
    .command("init")
    .description("Start a plugin; in a terminal, it asks for what the flags leave out")
    .argument("[dir]", "its folder", ".")
    .option("--name <name>", "its name (default: the folder's)")
    .option("--command <program>", "the language server's program")
    .option("--arg <argument>", "an argument for it (repeatable), such as --arg=--stdio", repeated)
    .option("--extensions <list>", "the extensions that it serves, separated by commas", listed)
    .option("--language <id>", "their LSP language id (default: each extension without its dot)")
    .option("--root-markers <list>", "the files that mark a project's root, separated by commas", listed)
    .option("--description <text>", "one line, shown in search")
    .addHelpText("after", "\nExample:\n  lsphost plugin init zig --command zls --extensions .zig,.zon --language zig")
    .action(async (dir: string, given: InitFlags) => {
      const root = run.resolve(dir);
      const flags = canPrompt() && !(given.command && given.extensions) ? await withAnswers(given) : given;
      const { name = path.basename(root), command = "", arg: args = [], extensions = [], rootMarkers = [] } = flags;
      const { files, sample } = scaffoldPlugin(root, { ...flags, name, command, args, extensions, rootMarkers });
      const shown = (file: string): string => commandLine(shownPath(path.join(root, file), run));
      const lines = [
        `Created plugin ${name}. Its server is in ${shown(".lsp.json")}.`,
        `Put a sample in ${shown(sample)}, with "expect-error" in a comment on a line that has an error. Then:`,
        `lsphost plugin test ${shown(".")}`,
      ];
      run.print({ name, root, files, sample }, () => lines.map(line).join("\n"));
    });
}

/** Asks for what the flags leave out. */
async function withAnswers(flags: InitFlags): Promise<InitFlags> {
  const command = flags.command ?? (await prompt("The server's program, such as zls"));
  const arg = flags.arg ?? (await prompt("Its arguments, if any, such as --stdio")).split(/\s+/).filter(Boolean);
  const extensions = flags.extensions ?? wordsOf(await prompt("Extensions, such as .zig .zon"));
  const fallback = extensions[0] && bareExtension(extensions[0]);
  const language = flags.language ?? (await prompt("Their LSP language id", { fallback }));
  const rootMarkers = flags.rootMarkers ?? wordsOf(await prompt("Files that mark a project's root, if any"));
  return { ...flags, command, arg, extensions, language, rootMarkers };
}

function wordsOf(list: string): string[] {
  return list.split(/[\s,]+/).filter(Boolean);
}
