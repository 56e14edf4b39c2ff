import path from "node:path";
import { type Environment, isRecord, LsphostError, realPath } from "@lsphost/base";
import type { HookCall } from "@lsphost/host";
import type { AgentFormat, Payload } from "../formats/format.js";
import { AGENTS, type AgentName } from "../formats/index.js";
import { workspaceAround, workspacesOfCommand, workspacesOfFiles } from "./workspaces.js";

/** One hook call, in the same terms for every agent. */
export interface HookEvent extends HookCall {
  /** The agent's own name for it. */
  name: string;
  caller: string;
  /** Where the agent stands. */
  home: string;
  /** Where the tool works. */
  workspace: string;
  /** The other work trees that it may change. */
  others: string[];
}

/** Reads what an agent sent to its hook. Undefined for an event or a tool that does not concern lsphost. */
export function readHookEvent(agent: AgentName, bytes: Uint8Array, env: Environment): HookEvent | undefined {
  const format = AGENTS[agent];
  const payload = parsePayload(bytes);
  const input = isRecord(payload.tool_input) ? payload.tool_input : {};
  const [name = ""] = textsAmong([payload.hook_event_name]);
  const step = stepOf(format, name, payload.tool_name);
  const facts = format.read(payload, input, env);
  if (!step || (step === "stop" && facts.isCutShort)) return undefined;

  const projects = textsAmong(facts.projects ?? []).map((folder) => realPath(path.resolve(folder)));
  const cwd = realPath(path.resolve(textsAmong([payload.cwd, ...projects])[0] ?? "."));
  const home = workspaceAround(cwd, projects) ?? cwd;
  const isCommand = format.tools[String(payload.tool_name)] === "shell";
  const paths = textsAmong(isCommand ? [] : facts.paths).map((file) => realPath(path.resolve(cwd, file)));
  const [workspace = home, ...others] = isCommand
    ? workspacesOfCommand(
        textsAmong([input.command]).join(),
        path.resolve(cwd, ...textsAmong([facts.commandFolder])),
        home,
      )
    : workspacesOfFiles(paths, { home, projects, isRead: step === "read" });
  return {
    name,
    step,
    caller: [agent, ...textsAmong(facts.conversation)].join(":"),
    home,
    workspace,
    others,
    // An edit that names no file is watched as a command is.
    tool: { id: textsAmong([facts.callId])[0], paths: paths.length > 0 ? paths : undefined },
    isRepeatedStop: payload.stop_hook_active === true || Number(payload.loop_count) > 0,
  };
}

function stepOf({ events, tools }: AgentFormat, event: string, toolName: unknown): HookEvent["step"] | undefined {
  if (events.stop.includes(event)) return "stop";
  const kind = Object.entries(tools).find(([tool]) => tool === toolName)?.[1];
  if (kind && events.after.includes(event)) return kind === "read" ? "read" : "after";
  return kind && kind !== "read" && event === events.before ? "before" : undefined;
}

function parsePayload(bytes: Uint8Array): Payload {
  try {
    const payload: unknown = JSON.parse(new TextDecoder().decode(bytes));
    if (isRecord(payload) && "hook_event_name" in payload) return payload;
  } catch {
    // The parser's message would quote the payload, which can hold secrets.
  }
  throw new LsphostError(
    "bad_input",
    'A hook reads one JSON object, with "hook_event_name", from standard input. See: lsphost hook --help',
  );
}

function textsAmong(values: unknown[]): string[] {
  return values.filter((value): value is string => typeof value === "string" && value !== "" && !value.includes("\0"));
}
