import { describeStep, planInstall, runInstall } from "@lsphost/authoring";
import { LsphostError, printable } from "@lsphost/base";
import type { Command } from "commander";
import type { CommandRun } from "../command-run.js";
import { EXIT } from "../output.js";
import { contextOf } from "./plugin/terminal.js";

const HELP = `
npm, pip, go, cargo, dotnet and conda install into lsphost's data folder. rustup, gem, brew and apt install
system-wide, and so run only when --with names them.

Examples:
  lsphost install-server gopls
  lsphost install-server lua --with brew`;

export function addInstallServerCommand(program: Command, run: CommandRun): void {
  program
    .command("install-server")
    .description("Install a language server with your own package manager")
    .argument("<name>", "a server, a plugin or a language")
    .option("--with <manager>", "the package manager to use (default: the recipe's first that is on PATH)")
    .option("--dry-run", "show the commands, and run nothing")
    .addHelpText("after", HELP)
    .action(async (name: string, options: { with?: string; dryRun?: boolean }) => {
      const plan = planInstall(name, options.with, contextOf(run));
      const { server, manager, folder } = plan;
      const recipe = printable(plan.steps.map(describeStep).join("\n"));
      if (options.dryRun) return run.print({ ...plan, installed: false }, () => recipe);
      if (!folder && !options.with) {
        const next = `To go ahead: lsphost install-server ${server} --with ${manager}`;
        throw new LsphostError("refused", `This would install ${server} system-wide: ${recipe}\n${next}`);
      }
      run.note(recipe);
      const missing = await runInstall(plan);
      const lines = [
        `Installed ${server}${folder ? ` in ${folder}` : ""}.`,
        ...missing.map((name) => `It needs ${name}, which is not on PATH. Install it, or add its folder.`),
      ];
      run.print({ ...plan, installed: true, missing }, () => printable(lines.join("\n")));
      if (missing.length > 0) run.exitCode = EXIT.incomplete;
    });
}
