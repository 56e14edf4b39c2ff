import type { Command } from "commander";
import type { Session } from "../session.js";
import { addConfigureCommand } from "./plugin/configure.js";
import { addInspectCommands } from "./plugin/inspect.js";

export function addPluginCommands(plugin: Command, session: Session): void {
  addInspectCommands(plugin, session);
  addConfigureCommand(plugin, session);
}
