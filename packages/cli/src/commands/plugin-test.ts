import type { Command } from "commander";
import type { Session } from "../session.js";

export function addPluginTestCommand(_plugin: Command, _session: Session): void {}
