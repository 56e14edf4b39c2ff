import type { Command } from "commander";
import type { Session } from "../session.js";

export function addPluginCommands(_plugin: Command, _session: Session): void {}
