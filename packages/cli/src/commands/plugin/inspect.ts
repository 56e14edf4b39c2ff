import { type Validation, validate } from "@lsphost/authoring";
import { counted } from "@lsphost/base";
import { listPlugins, type PluginDetails, type PluginSummary, pluginDetails } from "@lsphost/loader";
import type { Command } from "commander";
import type { CommandRun } from "../../command-run.js";
import { EXIT } from "../../output.js";
import { briefLines, contentLines, line, optionLine, problemLines, shownPath, titleOf } from "./render.js";
import { contextOf } from "./terminal.js";

export function addInspectCommands(plugin: Command, run: CommandRun): void {
  plugin
    .command("list")
    .description("Every plugin in load order, with its servers and problems")
    .addHelpText("after", "\nExample:\n  lsphost plugin list --plugin-dir ./my-plugin")
    .action(() => {
      const plugins = listPlugins(contextOf(run));
      const linesOf = (one: PluginSummary): string[] => [
        ...briefLines(one, run, factsOf(one)),
        ...problemLines(one.problems, run),
      ];
      run.print({ plugins }, () => plugins.flatMap(linesOf).join("\n"));
    });

  plugin
    .command("details")
    .description("One plugin: the commands that it runs, its options and its problems")
    .argument("<plugin>", "a name, NAME@MARKETPLACE or a folder")
    .addHelpText("after", "\nExample:\n  lsphost plugin details python")
    .action((name: string) => {
      const details = pluginDetails(name, contextOf(run));
      run.print(details, () => detailLines(details, run).join("\n"));
    });

  plugin
    .command("validate")
    .description("Check a plugin, a folder of plugins or a marketplace, starting nothing")
    .argument("[path]", "its folder or one of its files", ".")
    .addHelpText("after", "\nExample:\n  lsphost plugin validate ./my-plugin")
    .action((target: string) => {
      const validation = validate(target, contextOf(run));
      run.print(validation, () => validationLines(validation, run).join("\n"));
      if (!validation.valid) run.exitCode = EXIT.errorsFound;
    });
}

function factsOf({ origin, enabled }: PluginSummary): string[] {
  return enabled ? [origin] : [origin, "disabled"];
}

function detailLines(details: PluginDetails, run: CommandRun): string[] {
  const { description, root, range, commit, integrity, digest } = details;
  const facts = { Folder: shownPath(root, run), Range: range, Commit: commit, Tarball: integrity, Digest: digest };
  return [
    `${run.style.place(titleOf(details))} (${factsOf(details).join(", ")})`,
    ...(description ? [line(description)] : []),
    ...Object.entries(facts).flatMap(([label, value]) => (value ? [line(`${label}: ${value}`)] : [])),
    ...contentLines(details, run),
    ...details.options.map((option) => `Option ${optionLine(option)}`),
    ...problemLines(details.problems, run),
  ];
}

function validationLines({ valid, marketplace, plugins, problems }: Validation, run: CommandRun): string[] {
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const servers = plugins.flatMap((plugin) => plugin.servers);
  const subject = marketplace
    ? line(
        `marketplace ${marketplace.name} with ${counted(marketplace.entries, "plugin")} (${plugins.length} read here)`,
      )
    : counted(plugins.length, "plugin");
  const totals = [
    counted(servers.length, "server"),
    counted(errors, "error"),
    counted(problems.length - errors, "warning"),
  ];
  const linesOf = (plugin: PluginSummary): string[] =>
    plugins.length === 1 ? [titleOf(plugin), ...contentLines(plugin, run)] : briefLines(plugin, run);
  return [
    ...plugins.flatMap(linesOf),
    ...problemLines(problems, run),
    `${valid ? "Valid" : "Not valid"}: ${subject}, ${totals.join(", ")}.`,
  ];
}
