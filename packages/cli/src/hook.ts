import { readFileSync } from "node:fs";
import { AGENTS, type AgentName, readHookEvent } from "@lsphost/agents";
import { messageOf, printable } from "@lsphost/host";
import { callHost, type Route } from "./route.js";

/** Whatever goes wrong, the exit code is 0: another would block the agent's action, or replace its result. */
export async function runHook(agent: AgentName, route: Route): Promise<void> {
  try {
    const event = readHookEvent(agent, readFileSync(0), process.env);
    if (!event) return;
    const root = route.root ?? event.workspace;
    const text = await callHost<string>({ ...route, root }, "hook", event, { mayStart: true });
    if (text) process.stdout.on("error", () => {}).write(`${JSON.stringify(AGENTS[agent].reply(text, event.name))}\n`);
  } catch (error) {
    process.stderr.on("error", () => {}).write(`lsphost: ${printable(messageOf(error))}\n`);
  }
}
