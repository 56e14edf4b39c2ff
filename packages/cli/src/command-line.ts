import { LsphostError } from "@lsphost/base";
import type { MethodContext } from "@lsphost/daemon";
import { ACTIONS } from "@lsphost/host";
import { type Command, CommanderError } from "commander";
import { type CommandCall, CommandRun } from "./command-run.js";
import { addActionCommand, commandName } from "./commands/actions.js";
import { addHookCommand } from "./commands/hook.js";
import { addInstallServerCommand } from "./commands/install-server.js";
import { addMarketplaceCommands } from "./commands/marketplace.js";
import { addMcpCommand } from "./commands/mcp.js";
import { addPluginTestCommand } from "./commands/plugin/test.js";
import { addPluginCommands } from "./commands/plugin.js";
import { addServerCommands } from "./commands/servers.js";
import { addSetupCommand } from "./commands/setup.js";
import { addTrustCommand } from "./commands/trust.js";
import { reportFailure } from "./failure.js";
import type { Write } from "./output.js";
import { createRootCommand } from "./root-command.js";
import { TARGET_FORMS } from "./target.js";

const EPILOGUE = `
${TARGET_FORMS}

Examples:
  lsphost check                              what your uncommitted changes broke
  lsphost references src/config.ts:Config.load
  lsphost --plugin-dir ./my-plugin doctor    try a plugin

Exit codes: 0 complete; 1 errors found; 2 bad input or a refusal; 3 partial or unavailable.`;

/** Parses and runs one command line. Returns the exit code. */
export async function runCommandLine(call: CommandCall, write: Write, context?: MethodContext): Promise<number> {
  const { root, run } = declareCommands(call, write, context);
  try {
    await root.parseAsync(call.argv, { from: "user" });
    return run.exitCode;
  } catch (error) {
    // The daemon logs a fault in lsphost before the caller hears of it.
    if (!(error instanceof CommanderError || error instanceof LsphostError)) throw error;
    return reportFailure(error, run.flags, write);
  }
}

export function declareCommands(
  call: CommandCall,
  write: Write,
  context?: MethodContext,
): { root: Command; run: CommandRun } {
  const root = createRootCommand(write).addHelpText("after", EPILOGUE);
  const run = new CommandRun(call, root, write, context);
  // Declaring every command would cost a warm question 2 ms.
  const asked = ACTIONS.find((action) => commandName(action) === call.command);
  for (const action of asked ? [asked] : ACTIONS) addActionCommand(root, run, action);
  if (!asked) addOtherCommands(root, run);
  return { root, run };
}

function addOtherCommands(root: Command, run: CommandRun): void {
  addServerCommands(root.commandsGroup("Servers:"), run);
  addTrustCommand(root, run);
  addInstallServerCommand(root, run);
  addSetupCommand(root.commandsGroup("Agents:"), run);
  addMcpCommand(root);
  addHookCommand(root);
  const plugin = root
    .commandsGroup("Plugins:")
    .command("plugin")
    .description("List, write, test and install plugins")
    .addHelpText("after", "\nExamples:\n  lsphost plugin list\n  lsphost plugin test ./my-plugin");
  addPluginCommands(plugin, run);
  addPluginTestCommand(plugin, run);
  addMarketplaceCommands(root, run);
}
