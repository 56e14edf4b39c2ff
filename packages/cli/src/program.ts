import type { MethodContext } from "@lsphost/daemon";
import { ACTIONS, LsphostError, printable, VERSION } from "@lsphost/host";
import { Command, CommanderError } from "commander";
import { addActionCommands, commandName } from "./commands/actions.js";
import { addAgentCommands } from "./commands/agents.js";
import { addInstallServerCommand } from "./commands/install-server.js";
import { addMarketplaceCommands } from "./commands/marketplace.js";
import { addPluginTestCommand } from "./commands/plugin/test.js";
import { addPluginCommands } from "./commands/plugin.js";
import { addServerCommands } from "./commands/servers.js";
import { addTrustCommand } from "./commands/trust.js";
import { type CommandCall, EXIT, Session, type Write } from "./session.js";
import { TARGET_FORMS } from "./target.js";

const EPILOGUE = `
${TARGET_FORMS}

Examples:
  lsphost check                              what your uncommitted changes broke
  lsphost references src/config.ts:Config.load
  lsphost --plugin-dir ./my-plugin doctor    try a plugin

Exit codes: 0 complete; 1 errors found; 2 bad input or a refusal; 3 partial or unavailable.`;

/** Parses and runs one command line. Returns the exit code. */
export async function runCommand(call: CommandCall, write: Write, context?: MethodContext): Promise<number> {
  const program = new Command("lsphost")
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
    .addHelpText("after", EPILOGUE)
    .configureOutput({
      writeOut: (text) => write("stdout", text),
      writeErr: (text) => write("stderr", printable(text)),
    })
    .showHelpAfterError("See: lsphost --help")
    .exitOverride();
  const session = new Session(call, program, write, context);
  // Declaring every command would cost a warm question 2 ms.
  const asked = ACTIONS.filter((action) => commandName(action) === call.command);
  addActionCommands(program, session, asked.length > 0 ? asked : ACTIONS);
  if (asked.length === 0) addOtherCommands(program, session);

  try {
    await program.parseAsync(call.argv, { from: "user" });
    return session.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.complete : EXIT.badInput;
    if (!(error instanceof LsphostError)) throw error;
    if (session.flags.json) session.print({ error: { code: error.code, message: error.message } }, String);
    session.note(`lsphost: ${printable(error.message)}`);
    return EXIT.badInput;
  }
}

function addOtherCommands(program: Command, session: Session): void {
  addServerCommands(program.commandsGroup("Servers:"), session);
  addTrustCommand(program, session);
  addInstallServerCommand(program, session);
  addAgentCommands(program.commandsGroup("Agents:"), session);
  const plugin = program
    .commandsGroup("Plugins:")
    .command("plugin")
    .description("List, write, test and install plugins")
    .addHelpText("after", "\nExamples:\n  lsphost plugin list\n  lsphost plugin test ./my-plugin");
  addPluginCommands(plugin, session);
  addPluginTestCommand(plugin, session);
  addMarketplaceCommands(program, session);
}
