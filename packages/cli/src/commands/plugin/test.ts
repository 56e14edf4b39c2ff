import { type PluginTestOptions, renderPluginTest, testPlugin } from "@lsphost/authoring";
import { findPlugin } from "@lsphost/loader";
import type { Command } from "commander";
import type { CommandRun } from "../../command-run.js";
import { EXIT } from "../../output.js";
import { contextOf } from "./terminal.js";

const HELP = `
Servers run in a temporary copy of the plugin's samples/ folder. A line that holds "expect-error" must get an error
or a warning, also after an edit moves it. A sample with no such line must have no error.

Example:
  lsphost plugin test ./my-plugin`;

export function addPluginTestCommand(plugin: Command, run: CommandRun): void {
  plugin
    .command("test")
    .description("Start each of a plugin's servers, and try it on the plugin's samples")
    .argument("[plugin]", "a plugin's folder, or the name of an installed or bundled one", ".")
    .option("--server <name>", "test this server alone")
    .option("--trace", "log every protocol message")
    .addHelpText("after", HELP)
    .action(async (given: string, options: PluginTestOptions) => {
      const found = findPlugin(given, contextOf(run), { prefer: "folder" });
      const report = await testPlugin(found, options);
      run.print(report, () => renderPluginTest(report, run.style));
      if (!report.ok) run.exitCode = EXIT.errorsFound;
    });
}
