import type { Environment } from "@lsphost/base";

/** What a tool does, as far as hooks care. */
export type ToolKind = "edit" | "shell" | "read";

/** A JSON object from an agent. Nothing is known about its fields. */
export type Payload = Record<string, unknown>;

/** All that lsphost knows about one agent: what its hooks send and take back, and where its settings are. */
export interface AgentFormat {
  title: string;
  /** `stop` lists those at which it is about to finish, and can be made to go on. */
  events: { before: string; after: string[]; stop: string[] };
  tools: Record<string, ToolKind>;
  read(payload: Payload, input: Payload, env: Environment): Facts;
  /** The output that adds `text` to the tool's result. It never holds a decision. */
  reply(text: string, event: string): object;
  /** The output at a stop that gives the agent `text` and has it go on. */
  goOn(text: string): object;
  /** Whether it shows the user what a hook that succeeded wrote to standard error. */
  showsStderr?: boolean;

  /** The files for a project's settings or, without one, for the user's. */
  files(where: { project?: string; home: string; env: Environment }): { hooks: string; mcp: string };
  /** One item in the list of an event's hooks. A stop has no matcher. */
  hookEntry(command: string, matcher: string | undefined, timeoutSeconds: number): object;
  /** Fields that the file of hooks must have. */
  hooksHeader?: Payload;
  /** Further arguments for `lsphost mcp`, and further fields for its entry. */
  mcp?: { args?: string[]; fields?: Payload };
  /** What is left for the user to do after `setup`. */
  nextStep: string;
}

/** Picked from a payload, and not yet checked. */
interface Facts {
  /** Together these name the conversation. */
  conversation: unknown[];
  callId: unknown;
  /** The files that the tool names. */
  paths: unknown[];
  /** The folders that the agent has open, where these can differ from the payload's `cwd`. */
  projects?: unknown[];
  /** The folder in which a command runs, if the tool takes one. */
  commandFolder?: unknown;
  /** At a stop: the user or a fault ended the turn, so it must not go on. */
  isCutShort?: boolean;
}
