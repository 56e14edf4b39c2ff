import type { Command } from "commander";
import type { Session } from "../session.js";
import { addConfigureCommand } from "./plugin/configure.js";
import { addInitCommand } from "./plugin/init.js";
import { addInspectCommands } from "./plugin/inspect.js";
import { addEnableCommands, addInstallCommands, addUninstallCommand } from "./plugin/install.js";
import { addReleaseCommand } from "./plugin/release.js";
import { addSearchCommand } from "./plugin/search.js";

export function addPluginCommands(plugin: Command, session: Session): void {
  addInspectCommands(plugin, session);
  addSearchCommand(plugin, session);
  addInstallCommands(plugin, session);
  addUninstallCommand(plugin, session);
  addEnableCommands(plugin, session);
  addConfigureCommand(plugin, session);
  addInitCommand(plugin, session);
  addReleaseCommand(plugin, session);
}
