import { messageOf, printable } from "@lsphost/base";
import { DaemonLost, isLsphostError } from "@lsphost/daemon";
import { CommanderError } from "commander";
import { EXIT, type Write } from "./output.js";
import type { GlobalFlags } from "./root-command.js";

/** Says why a command ended early, also as JSON where that was asked for. Returns the exit code. */
export function reportFailure(error: unknown, { json }: GlobalFlags, write: Write): number {
  const isFromParser = error instanceof CommanderError;
  // The parser also throws once it has printed the help or the version.
  if (isFromParser && error.exitCode === 0) return EXIT.complete;
  const { code, message } = describe(error);
  if (json) write("stdout", `${JSON.stringify({ error: { code, message } })}\n`);
  if (!isFromParser) write("stderr", `lsphost: ${printable(message)}\n`);
  return isFromParser || isLsphostError(error) ? EXIT.badInput : EXIT.incomplete;
}

function describe(error: unknown): { code: string; message: string } {
  if (isLsphostError(error) || error instanceof DaemonLost) return error;
  if (!(error instanceof CommanderError)) return { code: "internal", message: messageOf(error) };
  const lacksCommand = error.code === "commander.help";
  const message = lacksCommand ? "A command is missing. See: lsphost --help" : error.message.replace(/^error: /, "");
  return { code: "bad_input", message };
}
