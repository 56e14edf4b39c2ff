// Every call loads this bundle, so it holds only what is needed to send a command to where it runs.
import { type Command, CommanderError } from "commander";
import { loadBundle } from "./bundles.js";
import { addHookCommand } from "./commands/hook.js";
import { addMcpCommand } from "./commands/mcp.js";
import { reportFailure } from "./failure.js";
import { writeToProcess } from "./output.js";
import { PLACES } from "./places.js";
import { createRootCommand } from "./root-command.js";
import { runOnHost } from "./run-on-host.js";

const HELP_FLAGS = ["-h", "--help"];

export async function dispatch(argv: string[]): Promise<void> {
  const root = createRootCommand(writeToProcess);
  try {
    await runInItsPlace(root, argv);
  } catch (error) {
    const exitCode = reportFailure(error, root.opts(), writeToProcess);
    // Agents take exit code 2 from a hook for an order to block the tool call, and 1 for a fault to pass over.
    const isHookUsage = error instanceof CommanderError && argv.includes("hook");
    process.exitCode = isHookUsage ? Math.min(exitCode, 1) : exitCode;
  }
}

async function runInItsPlace(root: Command, argv: string[]): Promise<void> {
  // This reads the global flags. The rest is parsed where the command runs.
  const { operands, unknown } = root.parseOptions(argv);
  const [command = ""] = operands;
  const place = unknown.some((argument) => HELP_FLAGS.includes(argument)) ? undefined : PLACES[command];
  if (place === "daemon" || place === "daemon if running") return runOnHost(command, argv, root.opts(), place);
  if (place === "dispatcher") return runAgentCommand(argv);
  return loadBundle("main").runLocally(argv);
}

async function runAgentCommand(argv: string[]): Promise<void> {
  const root = createRootCommand(writeToProcess);
  addMcpCommand(root);
  addHookCommand(root);
  await root.parseAsync(argv, { from: "user" });
}
