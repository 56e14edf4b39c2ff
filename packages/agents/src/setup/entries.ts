// lsphost's own entries in an agent's settings. What the user has added to one of them is kept.
import { isDeepStrictEqual } from "node:util";
import { commandLine, isRecord } from "@lsphost/base";
import type { Payload } from "../formats/format.js";
import { AGENTS, type AgentName } from "../formats/index.js";
import { guarded, hookCall, isOwnHookCommand } from "./hook-command.js";
import type { JsonDocument, KeyPath } from "./json-document.js";

/** Twice the longest that a hook waits by default. */
const HOOK_TIMEOUT_SECONDS = 30;

/** A file that lists MCP servers. */
export interface ServerList {
  readonly changes: string[];
  /** lsphost's entry. Undefined takes it out. */
  server: Payload | undefined;
}

/** Stop hooks are added only `atStop`, and kept up to date once they are there. */
export function registerHooks(document: JsonDocument, agent: AgentName, words: string[], atStop = false): void {
  const { events, hookEntry, hooksHeader = {} } = AGENTS[agent];
  const call = hookCall(words, agent);
  const command = guarded(call, agent);
  for (const event of [events.before, ...events.after, ...events.stop]) {
    const own = ownHooks(document, agent, event);
    for (const at of own.filter((place) => document.get([...place, "command"]) !== command)) {
      document.set([...at, "command"], command);
      document.changes.push(`~ ${event} hook: ${call}`);
    }
    const isStop = events.stop.includes(event);
    if (own.length > 0 || (isStop && !atStop)) continue;
    for (const [key, value] of Object.entries(hooksHeader)) document.set([key], document.get([key]) ?? value);
    const names = isStop ? undefined : toolsHookedAt(event, agent);
    document.append(["hooks", event], hookEntry(command, names && `^(${names.join("|")})$`, HOOK_TIMEOUT_SECONDS));
    document.changes.push(`+ ${event} hook${names ? ` for ${names.join(", ")}` : ""}: ${call}`);
  }
}

/** A read matters only once it has succeeded. */
function toolsHookedAt(event: string, agent: AgentName): string[] {
  const { events, tools } = AGENTS[agent];
  return Object.keys(tools).filter((tool) => tools[tool] !== "read" || event === events.after[0]);
}

export function unregisterHooks(document: JsonDocument, agent: AgentName): void {
  const { events, hooksHeader } = AGENTS[agent];
  for (const event of [events.before, ...events.after, ...events.stop]) {
    for (const at of ownHooks(document, agent, event).reverse()) {
      const isAloneInGroup = at.length > 3 && itemsAt(document, at.slice(0, -1)).length === 1;
      document.remove(isAloneInGroup ? at.slice(0, 3) : at);
      document.changes.push(`- ${event} hook`);
    }
  }
  if (hooksHeader && isDeepStrictEqual(document.get([]), hooksHeader))
    for (const key of Object.keys(hooksHeader)) document.remove([key]);
}

export function registerServer(list: ServerList, agent: AgentName, [command, ...flags]: string[]): void {
  const { args: usual = [], fields } = AGENTS[agent].mcp ?? {};
  const old = list.server;
  const oldArgs: unknown[] = Array.isArray(old?.args) ? old.args : [];
  const args = [...flags, "mcp", ...(oldArgs.includes("mcp") ? oldArgs.slice(oldArgs.indexOf("mcp") + 1) : usual)];
  if (old?.command === command && isDeepStrictEqual(oldArgs, args)) return;
  list.server = { ...(old ?? fields), command, args };
  list.changes.push(`${old ? "~" : "+"} MCP server: ${commandLine(...[command, ...args].map(String))}`);
}

export function unregisterServer(list: ServerList): void {
  if (!list.server) return;
  list.server = undefined;
  list.changes.push("- MCP server");
}

/** Where an event's hooks run lsphost and nothing else, from any install. A hook stands in the list, or in a group there. */
function ownHooks(document: JsonDocument, agent: AgentName, event: string): KeyPath[] {
  const isOwn = (at: KeyPath): boolean => {
    const hook = document.get(at);
    return isRecord(hook) && typeof hook.command === "string" && isOwnHookCommand(hook.command, agent);
  };
  return itemsAt(document, ["hooks", event])
    .flatMap((at) => [at, ...itemsAt(document, [...at, "hooks"])])
    .filter(isOwn);
}

function itemsAt(document: JsonDocument, at: KeyPath): KeyPath[] {
  const list = document.get(at);
  return Array.isArray(list) ? list.map((_, index) => [...at, index]) : [];
}
