// All of lsphost in one bundle: the daemon, and what the thin entry cannot do alone.
import { AGENT_METHODS } from "@lsphost/agents";
import { type Identity, InProcessLink, type Link, type Methods, serve } from "@lsphost/daemon";
import colors from "picocolors";
import { runCommand } from "./program.js";
import type { CommandCall, CommandOutput } from "./session.js";

const METHODS: Methods = {
  ...AGENT_METHODS,
  async command(call: CommandCall, context): Promise<CommandOutput> {
    const output = { stdout: "", stderr: "" };
    const write = (stream: "stdout" | "stderr", text: string): void => {
      output[stream] += text;
    };
    const exitCode = await runCommand(call, write, context);
    return { ...output, exitCode };
  },
};

export function inProcessLink(identity: Identity): Link {
  return new InProcessLink(identity, METHODS);
}

/** Runs a command that needs no host. */
export async function runLocally(argv: string[]): Promise<void> {
  const call = { argv, cwd: process.cwd(), color: colors.isColorSupported && process.stdout.isTTY };
  process.stdout.on("error", () => {});
  process.exitCode = await runCommand(call, (stream, text) => process[stream].write(text));
}

export function runDaemon(identity: Identity & { address: string }): Promise<void> {
  return serve(identity, METHODS);
}
