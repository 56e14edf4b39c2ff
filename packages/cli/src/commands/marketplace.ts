import { counted } from "@lsphost/base";
import {
  addMarketplace,
  listMarketplaces,
  type MarketplaceSummary,
  removeMarketplace,
  updateMarketplaces,
} from "@lsphost/marketplace";
import type { Command } from "commander";
import type { CommandRun } from "../command-run.js";
import { EXIT } from "../output.js";
import { indent, line, problemLines } from "./plugin/render.js";
import { contextOf, withProgress } from "./plugin/terminal.js";

const NONE = "No marketplace has been added. Add one with: lsphost marketplace add";

export function addMarketplaceCommands(program: Command, run: CommandRun): void {
  const group = program
    .command("marketplace")
    .description("Add the marketplaces that plugins are installed from")
    .addHelpText("after", "\nExample:\n  lsphost marketplace add acme/lsp-plugins");
  for (const add of [addAddCommand, addListCommand, addUpdateCommand, addRemoveCommand]) add(group, run);
}

function addAddCommand(group: Command, run: CommandRun): void {
  group
    .command("add")
    .description("Add a marketplace")
    .argument("<source>", "a folder, a git URL, owner/repo on GitHub, or the https URL of a .json file")
    .option("--name <name>", "call it this, rather than by its own name")
    .option("--ref <ref>", "follow this git branch or tag")
    .addHelpText("after", "\nExample:\n  lsphost marketplace add acme/lsp-plugins")
    .action(async (source: string, flags: { name?: string; ref?: string }) => {
      const added = await withProgress(run, (context) => addMarketplace(source, flags, context));
      const next = "Find a plugin with: lsphost plugin search";
      run.print(added, () => `Added ${[...linesOf(added, run), next].join("\n")}`);
    });
}

function addListCommand(group: Command, run: CommandRun): void {
  group
    .command("list")
    .description("The marketplaces that you added")
    .addHelpText("after", "\nExample:\n  lsphost marketplace list --json")
    .action(async () => printAll(await listMarketplaces(contextOf(run)), run));
}

function addUpdateCommand(group: Command, run: CommandRun): void {
  group
    .command("update")
    .description("Fetch marketplaces again; installed plugins stay as they are")
    .argument("[names...]", "default: all")
    .addHelpText("after", "\nExample:\n  lsphost marketplace update acme")
    .action(async (names: string[]) => {
      const marketplaces = await withProgress(run, (context) => updateMarketplaces(names, context));
      printAll(marketplaces, run);
      if (marketplaces.some(({ error }) => error)) run.exitCode = EXIT.badInput;
    });
}

function addRemoveCommand(group: Command, run: CommandRun): void {
  group
    .command("remove")
    .description("Forget a marketplace; its plugins stay installed")
    .argument("<name>")
    .addHelpText("after", "\nExample:\n  lsphost marketplace remove acme")
    .action(async (name: string) => {
      const stillInstalled = await removeMarketplace(name, contextOf(run));
      const rest = stillInstalled.length > 0 ? `Still installed, with no updates: ${stillInstalled.join(", ")}` : "";
      run.print({ name, stillInstalled }, () => line(`Removed ${name}. ${rest}`));
    });
}

function printAll(marketplaces: MarketplaceSummary[], run: CommandRun): void {
  run.print({ marketplaces }, () => marketplaces.flatMap((one) => linesOf(one, run)).join("\n") || NONE);
}

function linesOf(marketplace: MarketplaceSummary, run: CommandRun): string[] {
  const { name, location, ref, commit, plugins, error, problems } = marketplace;
  const { style } = run;
  const origin = line([location, ref, commit?.slice(0, 12)].filter(Boolean).join(" "));
  const state = error ? style.error(line(error)) : counted(plugins, "plugin");
  return [`${style.place(line(name))} (${origin}): ${state}`, ...indent(problemLines(problems, run))];
}
