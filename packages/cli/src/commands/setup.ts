import { AGENTS, type AgentName, type SetupResult, setUp } from "@lsphost/agents";
import { printable } from "@lsphost/base";
import type { Command } from "commander";
import { bundlePath } from "../bundles.js";
import type { CommandRun } from "../command-run.js";
import { agentArgument } from "./hook.js";

export function addSetupCommand(root: Command, run: CommandRun): void {
  root
    .command("setup")
    .description("Give a coding agent the MCP tools and the edit hooks")
    .addArgument(agentArgument())
    .option("--project", "change this project's shared settings, not your own")
    .option("--at-stop", "also tell the agent, when it is about to finish, which of its errors still stand")
    .option("--dry-run", "show the changes and make none")
    .option("--remove", "take lsphost out again")
    .addHelpText("after", "\nExample:\n  lsphost setup claude --dry-run")
    .action(async (agent: AgentName, flags: Partial<Record<"project" | "atStop" | "dryRun" | "remove", boolean>>) => {
      const result = await setUp(agent, {
        ...flags,
        project: flags.project ? run.root : undefined,
        script: bundlePath("lsphost"),
        pluginDirs: run.pluginDirs,
        env: process.env,
      });
      run.print(result, () => printable(setupLines(result, flags.remove).join("\n")));
    });
}

function setupLines({ agent, dryRun, files, notes }: SetupResult, isRemoval = false): string[] {
  const changed = files.filter(({ changes }) => changes.length > 0);
  const where = files.map((file) => file.path).join(isRemoval ? " or " : " and ");
  const unchanged = isRemoval
    ? `lsphost is not in ${where}.`
    : `${AGENTS[agent].title} is already set up, in ${where}.`;
  const lines = changed.flatMap((file) => [
    `${dryRun ? "Would change" : "Changed"} ${file.path}`,
    ...file.changes.map((change) => `  ${change}`),
  ]);
  return [...(changed.length > 0 ? lines : [unchanged]), ...notes];
}
