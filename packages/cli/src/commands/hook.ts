import { readFileSync } from "node:fs";
import path from "node:path";
import { isatty } from "node:tty";
import { AGENTS, type AgentName, type HookEvent, readHookEvent, runHook } from "@lsphost/agents";
import { messageOf, printable, realPath, workspaceHolding } from "@lsphost/base";
import { Argument, type Command } from "commander";
import { HostLink } from "../host-link.js";
import { writeToProcess } from "../output.js";
import { addCommand } from "../place.js";
import type { GlobalFlags } from "../root-command.js";

export function agentArgument(): Argument {
  return new Argument("<agent>", "the coding agent").choices(Object.keys(AGENTS));
}

export function addHookCommand(root: Command): void {
  const command = addCommand(root, "hook", "dispatcher")
    .description("Answer an agent's tool hook: it sends JSON, and learns what its edit broke")
    .addArgument(agentArgument())
    .addHelpText("after", "\nlsphost setup registers this command.\n\nExample:\n  lsphost hook claude < payload.json");
  // A line from another version's `setup`, or one that cmd.exe split, must not fail the agent's tool call.
  command.allowUnknownOption().allowExcessArguments();
  command.action((agent: AgentName) => (isatty(0) ? command.help({ error: true }) : answer(agent, root.opts())));
}

/** Whatever goes wrong, the exit code is 0: another would block the agent's action, or replace its result. */
async function answer(agent: AgentName, flags: GlobalFlags): Promise<void> {
  try {
    const event = readHookEvent(agent, readFileSync(0), process.env);
    if (!event) return;
    const root = flags.root && realPath(path.resolve(flags.root));
    const linkTo = (workspace: string): HostLink => new HostLink({ ...flags, root: workspace });
    const output = await runHook(agent, root ? confinedTo(root, event) : event, { linkTo, warn });
    if (output) writeToProcess("stdout", `${JSON.stringify(output)}\n`);
  } catch (error) {
    warn(error);
  }
}

/** `--root` names the workspace. In another work tree of its repository, the same folder there takes its place. */
function confinedTo(root: string, event: HookEvent): HookEvent {
  const confined = (workspace: string): string => workspaceHolding(root, workspace) ?? root;
  return {
    ...event,
    home: confined(event.home),
    workspace: confined(event.workspace),
    others: event.others.map(confined),
  };
}

function warn(error: unknown): void {
  writeToProcess("stderr", `lsphost: ${printable(messageOf(error))}\n`);
}
