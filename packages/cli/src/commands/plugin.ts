import type { Command } from "commander";
import type { Session } from "../session.js";
import { addAuthoringCommands } from "./plugin/authoring.js";
import { addConfigureCommand } from "./plugin/configure.js";
import { addInspectCommands } from "./plugin/inspect.js";
import { addInstallCommands } from "./plugin/install.js";
import { addSearchCommand } from "./plugin/search.js";

export function addPluginCommands(plugin: Command, session: Session): void {
  addInspectCommands(plugin, session);
  addSearchCommand(plugin, session);
  addInstallCommands(plugin, session);
  addConfigureCommand(plugin, session);
  addAuthoringCommands(plugin, session);
}
