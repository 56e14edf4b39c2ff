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
  const output = await outputOf({ argv, command, cwd: process.cwd(), color: wantsColor() }, flags, place);
  writeToProcess("stderr", output.stderr);
  writeToProcess("stdout", output.stdout);
  process.exitCode = output.exitCode;
}

async function outputOf(call: CommandCall, flags: GlobalFlags, place: Place): Promise<CommandOutput> {
  const link = new HostLink(flags);
  if (place === "daemon if running") await link.useDaemonOnlyIfRunning();
  let { input } = call;
  const send = (): Promise<CommandOutput> =>
    withSpinner((onProgress) => link.call("command", { ...call, input }, { onProgress }));
  try {
    let output = await send();
    if (output.needsInput) {
      input = readFileSync(0, "utf8");
      output = await send();
    }
    if (!output.otherWorkspace) return output;
    return await outputOf(
      { ...call, input, origin: link.identity.root },
      { ...flags, root: output.otherWorkspace },
      place,
    );
  } finally {
    await link.close();
  }
}

function wantsColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : TERM !== "dumb" && isatty(1);
}
