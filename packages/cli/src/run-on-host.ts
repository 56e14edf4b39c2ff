import { readFileSync } from "node:fs";
import { isatty } from "node:tty";
import type { CommandCall, CommandOutput } from "./command-run.js";
import { HostLink } from "./host-link.js";
import { writeToProcess } from "./output.js";
import type { Place } from "./place.js";
import { withSpinner } from "./progress.js";
import type { GlobalFlags } from "./root-command.js";

/** Has the workspace's host run a command line, and prints what comes back. */
export async function runOnHost(command: string, argv: string[], flags: GlobalFlags, place: Place): Promise<void> {
  const link = new HostLink(flags);
  if (place === "daemon if running") await link.useDaemonOnlyIfRunning();
  const call: CommandCall = { argv, command, cwd: process.cwd(), color: wantsColor() };
  const send = (input?: string): Promise<CommandOutput> =>
    withSpinner((onProgress) => link.call("command", { ...call, input }, { onProgress }));
  try {
    let output = await send();
    if (output.needsInput) output = await send(readFileSync(0, "utf8"));
    writeToProcess("stderr", output.stderr);
    writeToProcess("stdout", output.stdout);
    process.exitCode = output.exitCode;
  } finally {
    await link.close();
  }
}

function wantsColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : TERM !== "dumb" && isatty(1);
}
