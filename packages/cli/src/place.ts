import type { Command } from "commander";

/**
 * Where a command runs. One that names no place runs in the caller's process, from the main bundle.
 * - "daemon": on the workspace's host, whose daemon is started if need be.
 * - "daemon if running": the same, but a new daemon would have nothing to show, so none is started.
 * - "dispatcher": in dispatch.ts, because agents call it often and it does not need the main bundle.
 */
export type Place = "daemon" | "daemon if running" | "dispatcher";

const places = new WeakMap<Command, Place>();

/** Adds a command, and notes where it runs. */
export function addCommand(root: Command, name: string, place: Place): Command {
  const command = root.command(name);
  places.set(command, place);
  return command;
}

export function placeOf(command: Command): Place | undefined {
  return places.get(command);
}
