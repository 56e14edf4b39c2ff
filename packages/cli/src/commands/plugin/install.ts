import { installPlugin, setEnabled, uninstallPlugin, updatePlugins } from "@lsphost/marketplace";
import { type Command, Option } from "commander";
import type { CommandRun } from "../../command-run.js";
import { EXIT } from "../../output.js";
import { installLines } from "./install-report.js";
import { line } from "./render.js";
import { contextOf, withProgress } from "./terminal.js";

const NAME = "NAME or NAME@MARKETPLACE";

interface Flags {
  range?: string;
  dryRun?: boolean;
}

export function addInstallCommands(plugin: Command, run: CommandRun): void {
  const range = new Option("--range <range>", 'a semver range that later updates keep to ("*" lifts it)');
  const dryRun = new Option("--dry-run", "download it and show what it would launch, changing no plugin");

  plugin
    .command("install")
    .description("Install a plugin from a marketplace, running none of its code")
    .argument("<plugin>", NAME)
    .addOption(range)
    .addOption(dryRun)
    .addHelpText("after", '\nExample:\n  lsphost plugin install zig@acme --range "^1.2"')
    .action(async (name: string, flags: Flags) => {
      const installation = await withProgress(run, (context) => installPlugin(name, flags, context));
      run.print(installation, () => installLines(installation, { ...flags, inFull: true }, run).join("\n"));
    });

  plugin
    .command("update")
    .description("Update installed plugins, and their marketplaces")
    .argument("[plugins...]", `${NAME} (default: all)`)
    .addOption(range)
    .addOption(dryRun)
    .addHelpText("after", "\nExample:\n  lsphost plugin update")
    .action(async (names: string[], flags: Flags) => {
      const plugins = await withProgress(run, (context) => updatePlugins(names, flags, context));
      const lines = plugins.flatMap((result) => installLines(result, flags, run));
      run.print({ plugins }, () => lines.join("\n") || "No plugin is installed.");
      if (plugins.some(({ outcome }) => outcome === "failed")) run.exitCode = EXIT.badInput;
    });
}

export function addUninstallCommand(plugin: Command, run: CommandRun): void {
  plugin
    .command("uninstall")
    .description("Remove a plugin, with its options and data folder")
    .argument("<plugin>", NAME)
    .option("--keep-data", "keep its options, secrets and data folder")
    .addHelpText("after", "\nExample:\n  lsphost plugin uninstall zig")
    .action(async (name: string, { keepData = false }: { keepData?: boolean }) => {
      const id = await uninstallPlugin(name, keepData, contextOf(run));
      const rest = keepData ? "Its options and data are kept." : "Its options and data went with it.";
      run.print({ id, keptData: keepData }, () => line(`Uninstalled ${id}. ${rest}`));
    });
}

export function addEnableCommands(plugin: Command, run: CommandRun): void {
  for (const [verb, enabled] of [
    ["enable", true],
    ["disable", false],
  ] as const) {
    plugin
      .command(verb)
      .description(`Turn an installed or bundled plugin ${enabled ? "on" : "off"}`)
      .argument("<plugin>", NAME)
      .addHelpText("after", `\nExample:\n  lsphost plugin ${verb} zig`)
      .action(async (name: string) => {
        const id = await setEnabled(name, enabled, contextOf(run));
        run.print({ id, enabled }, () => line(`${id} is ${verb}d.`));
      });
  }
}
