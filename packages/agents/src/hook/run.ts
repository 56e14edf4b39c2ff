import { existsSync } from "node:fs";
import { messageOf, oneLine } from "@lsphost/base";
import type { Link } from "@lsphost/daemon";
import type { HookAnswer, HookCall } from "@lsphost/host";
import { AGENTS, type AgentName } from "../formats/index.js";
import type { HookEvent } from "./event.js";

const MAX_FAULT_CHARACTERS = 400;

export interface HookSetup {
  linkTo(workspace: string): Link;
  /** Tells the user, where the agent shows such things. */
  warn(error: unknown): void;
}

/** Takes an event to each workspace that it concerns. Returns the output for the agent, if there is anything to say. */
export async function runHook(agent: AgentName, event: HookEvent, setup: HookSetup): Promise<object | undefined> {
  const named = [event.workspace, ...event.others];
  // It grows as the answers name workspaces where the conversation has more to hear.
  const workspaces = new Set(named);
  let text = "";
  for (const workspace of workspaces) {
    const part = { isFollowUp: !named.includes(workspace), isElsewhere: workspace !== event.home };
    const call = { ...event, ...part, bytesUsed: Buffer.byteLength(text) };
    const answer = await ask(setup.linkTo(workspace), call).catch((error: unknown) => {
      setup.warn(error);
      // A command may remove the very work tree that it ran in.
      return { text: existsSync(workspace) ? faultText(event, workspace, error) : "", elsewhere: [] };
    });
    text = [text, answer.text].filter(Boolean).join("\n");
    for (const other of answer.elsewhere.filter(existsSync)) workspaces.add(other);
  }
  if (!text) return undefined;
  return event.step === "stop" ? AGENTS[agent].goOn(text) : AGENTS[agent].reply(text, event.name);
}

function ask(link: Link, call: HookCall): Promise<HookAnswer> {
  return link.call<HookAnswer>("hook", call).finally(() => link.close());
}

/** Silence would mean that all is well. A fault before a tool call shows after it, as a start that was not seen. */
function faultText({ step, isRepeatedStop }: HookEvent, workspace: string, error: unknown): string {
  if (step !== "after" && (step !== "stop" || isRepeatedStop)) return "";
  const cause = oneLine(messageOf(error), MAX_FAULT_CHARACTERS).replace(/\.?$/, ".");
  return `lsphost: Nothing was checked in ${oneLine(workspace, MAX_FAULT_CHARACTERS)}, because the hook failed: ${cause} To check, run: lsphost check`;
}
