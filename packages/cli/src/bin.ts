#!/usr/bin/env node
// The path of a warm call. It reads just enough of the command line to find the daemon, which parses the rest.
import { readFileSync } from "node:fs";
import { isatty } from "node:tty";
import { isAgentName } from "@lsphost/agents";
import { LsphostError, messageOf, printable } from "@lsphost/host";
import { runHook } from "./hook.js";
import { loadProgram } from "./programs.js";
import { callHost, HostLink, identityOf, type Route, routeOf } from "./route.js";
import type { CommandCall, CommandOutput } from "./session.js";

/** These act on the user's own files, or only print. */
const LOCAL_COMMANDS = ["plugin", "marketplace", "install-server", "setup", "trust", "help"];
/** These would find nothing in a new daemon. */
const NEVER_START = ["status", "stop", "restart", "reload"];
const MCP_FLAGS = ["read-only", "root", "plugin-dir", "no-daemon", "json"];

async function main(argv: string[]): Promise<void> {
  const route = routeOf(argv);
  const { command, operands } = route;
  const runLocally = (): Promise<void> => loadProgram("main").runLocally(argv);
  if (!command || route.wantsHelp || LOCAL_COMMANDS.includes(command)) return runLocally();
  if (command === "hook") {
    if (isAgentName(operands[0]) && !isatty(0)) return runHook(operands[0], route);
    await runLocally();
    // Agents take exit code 2 from a hook for an order to block the tool call, and 1 for a fault to pass over.
    process.exitCode &&= 1;
    return;
  }
  if (command !== "mcp") return runOnHost(route, argv);
  // A mistyped --read-only must not be passed over. The full parser explains it.
  if (operands.length > 0 || Object.keys(route.flags).some((flag) => !MCP_FLAGS.includes(flag))) return runLocally();
  const identity = identityOf(route);
  return loadProgram("mcp").runMcp(
    identity,
    new HostLink(identity, route.usesDaemon),
    Boolean(route.flags["read-only"]),
  );
}

async function runOnHost(route: Route, argv: string[]): Promise<void> {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isTerminal = (descriptor: number): boolean => TERM !== "dumb" && isatty(descriptor);
  const color = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : isTerminal(1));
  const spinner = isTerminal(2) ? (await import("./spinner.js")).createSpinner() : undefined;
  const onProgress = (message: string): void => {
    if (spinner) spinner.start().text = printable(message);
  };
  const call: CommandCall = {
    argv,
    command: route.command,
    cwd: process.cwd(),
    color,
    input: route.readsInput ? readFileSync(0, "utf8") : undefined,
  };
  const mayStart = !NEVER_START.includes(route.command ?? "");
  const output = await callHost<CommandOutput>(route, "command", call, { onProgress, mayStart }).finally(() =>
    spinner?.stop(),
  );
  if (output.stderr) process.stderr.write(output.stderr);
  // A reader such as `head` may leave early.
  if (output.stdout) process.stdout.on("error", () => {}).write(output.stdout);
  process.exitCode = output.exitCode;
}

main(process.argv.slice(2)).catch((error: unknown) => {
  process.stderr.write(`lsphost: ${printable(messageOf(error))}\n`);
  process.exitCode = error instanceof LsphostError ? 2 : 3;
});
