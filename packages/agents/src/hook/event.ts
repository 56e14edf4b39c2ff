import path from "node:path";
import { type Environment, isRecord, isUnder, LsphostError, realPath, workTreeAbove } from "@lsphost/base";
import type { ToolCall } from "@lsphost/host";
import type { Payload, ToolKind } from "../formats/format.js";
import { AGENTS, type AgentName } from "../formats/index.js";

/** One hook call, in the same terms for every agent. */
export interface HookEvent {
  /** The agent's own name for it. */
  name: string;
  step: "before" | "after" | "read";
  workspace: string;
  caller: string;
  tool: ToolCall;
}

/** Reads what an agent sent to its hook. Undefined for an event or a tool that does not concern lsphost. */
export function readHookEvent(agent: AgentName, bytes: Uint8Array, env: Environment): HookEvent | undefined {
  const { events, tools, read } = AGENTS[agent];
  const payload = parsePayload(bytes);
  const [name = ""] = textsAmong([payload.hook_event_name]);
  const kind = Object.entries(tools).find(([tool]) => tool === payload.tool_name)?.[1];
  const isBefore = name === events.before;
  if (!kind || !(isBefore ? kind !== "read" : events.after.includes(name))) return undefined;

  const facts = read(payload, isRecord(payload.tool_input) ? payload.tool_input : {}, env);
  const projects = textsAmong(facts.projects ?? []).map((folder) => realPath(path.resolve(folder)));
  const cwd = realPath(path.resolve(textsAmong([payload.cwd, ...projects])[0] ?? "."));
  const paths = textsAmong(kind === "shell" ? [] : facts.paths).map((file) => realPath(path.resolve(cwd, file)));
  return {
    name,
    step: isBefore ? "before" : kind === "read" ? "read" : "after",
    workspace: workspaceFor(kind, paths[0], cwd, projects),
    caller: [agent, ...textsAmong(facts.conversation)].join(":"),
    // An edit that names no file is watched as a command is.
    tool: { id: textsAmong([facts.callId])[0], paths: paths.length > 0 ? paths : undefined },
  };
}

/** An edit is checked in its file's own work tree. A read never starts a daemon outside the agent's project. */
function workspaceFor(kind: ToolKind, file: string | undefined, cwd: string, projects: string[]): string {
  const around = (folder: string): string | undefined =>
    workTreeAbove(folder) ?? projects.find((project) => isUnder(project, folder));
  const current = around(cwd) ?? cwd;
  if (file === undefined || (kind === "read" && !isUnder(current, file))) return current;
  return around(path.dirname(file)) ?? current;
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
