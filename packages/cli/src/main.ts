// All of lsphost in one bundle: the daemon, and every command that dispatch.ts does not run itself.
import { AGENT_METHODS } from "@lsphost/agents";
import {
  type DaemonIdentity,
  InProcessLink,
  type Link,
  type MethodContext,
  type Methods,
  serve,
} from "@lsphost/daemon";
import colors from "picocolors";
import { runCommandLine } from "./command-line.js";
import { type CommandCall, type CommandOutput, InputNeeded, OtherWorkspace } from "./command-run.js";
import { EXIT, type Write, writeToProcess } from "./output.js";

const METHODS: Methods = { ...AGENT_METHODS, command: answerCommand };

/** The host's side of a command line. */
async function answerCommand(call: CommandCall, context: MethodContext): Promise<CommandOutput> {
  const output = { stdout: "", stderr: "" };
  const write: Write = (stream, text) => {
    output[stream] += text;
  };
  try {
    const exitCode = await runCommandLine(call, write, context);
    return { ...output, exitCode };
  } catch (error) {
    if (error instanceof InputNeeded) return { ...output, exitCode: EXIT.badInput, needsInput: true };
    if (error instanceof OtherWorkspace) return { ...output, exitCode: EXIT.badInput, otherWorkspace: error.root };
    throw error;
  }
}

export function inProcessLink(identity: DaemonIdentity): Link {
  return new InProcessLink(identity, METHODS);
}

/** Runs a command that needs no host. */
export async function runLocally(argv: string[]): Promise<void> {
  const call = { argv, cwd: process.cwd(), color: colors.isColorSupported && process.stdout.isTTY };
  process.exitCode = await runCommandLine(call, writeToProcess);
}

export function runDaemon(identity: DaemonIdentity & { address: string }): Promise<void> {
  return serve(identity, METHODS);
}
