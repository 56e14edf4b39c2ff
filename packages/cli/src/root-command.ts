import { printable, VERSION } from "@lsphost/base";
import { Command } from "commander";
import type { Write } from "./output.js";

export interface GlobalFlags {
  root?: string;
  pluginDir?: string[];
  json?: boolean;
  daemon?: boolean;
  caller?: string;
}

/** `lsphost` with its global flags, and no command yet. It throws where commander would end the process. */
export function createRootCommand(write: Write): Command {
  return new Command("lsphost")
    .description("What an IDE knows, for any coding agent, script or person.")
    .version(VERSION)
    .option(
      "--plugin-dir <dir>",
      "load a plugin, or a folder of plugins, before all others (repeatable)",
      (folder, all: string[] = []) => [...all, folder],
    )
    .option("--root <dir>", "the workspace (default: the enclosing git work tree, else this folder)")
    .option("--json", "print the result as JSON")
    .option("--no-daemon", "run in this process, with servers of its own")
    .option("--caller <id>", 'who is asking: each caller has its own baseline for "check --since last"')
    .configureOutput({
      writeOut: (text) => write("stdout", text),
      writeErr: (text) => write("stderr", printable(text)),
    })
    .showHelpAfterError("See: lsphost --help")
    .exitOverride();
}
