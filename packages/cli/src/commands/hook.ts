import { readFileSync } from "node:fs";
import { isatty } from "node:tty";
import { AGENTS, type AgentName, readHookEvent } from "@lsphost/agents";
import { messageOf, printable } from "@lsphost/base";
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
  command.action((agent: AgentName) => (isatty(0) ? command.help({ error: true }) : runHook(agent, root.opts())));
}

/** Whatever goes wrong, the exit code is 0: another would block the agent's action, or replace its result. */
async function runHook(agent: AgentName, flags: GlobalFlags): Promise<void> {
  try {
    const event = readHookEvent(agent, readFileSync(0), process.env);
    if (!event) return;
    const link = new HostLink({ ...flags, root: flags.root ?? event.workspace });
    const text = await link.call<string>("hook", event).finally(() => link.close());
    if (text) writeToProcess("stdout", `${JSON.stringify(AGENTS[agent].reply(text, event.name))}\n`);
  } catch (error) {
    writeToProcess("stderr", `lsphost: ${printable(messageOf(error))}\n`);
  }
}
