import type { Command } from "commander";
import type { CommandRun } from "../command-run.js";
import { addConfigureCommand } from "./plugin/configure.js";
import { addInitCommand } from "./plugin/init.js";
import { addInspectCommands } from "./plugin/inspect.js";
import { addEnableCommands, addInstallCommands, addUninstallCommand } from "./plugin/install.js";
import { addReleaseCommand } from "./plugin/release.js";
import { addSearchCommand } from "./plugin/search.js";

export function addPluginCommands(plugin: Command, run: CommandRun): void {
  addInspectCommands(plugin, run);
  addSearchCommand(plugin, run);
  addInstallCommands(plugin, run);
  addUninstallCommand(plugin, run);
  addEnableCommands(plugin, run);
  addConfigureCommand(plugin, run);
  addInitCommand(plugin, run);
  addReleaseCommand(plugin, run);
}
