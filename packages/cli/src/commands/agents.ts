import path from "node:path";
import { AGENTS, type AgentName, type SetupResult, setUp } from "@lsphost/agents";
import { printable } from "@lsphost/host";
import { Argument, type Command } from "commander";
import type { Session } from "../session.js";

export function addAgentCommands(program: Command, session: Session): void {
  const agentArgument = (): Argument => new Argument("<agent>", "the coding agent").choices(Object.keys(AGENTS));

  program
    .command("setup")
    .description("Give a coding agent the MCP tools and the edit hooks")
    .addArgument(agentArgument())
    .option("--project", "change this project's shared settings, not your own")
    .option("--dry-run", "show the changes and make none")
    .option("--remove", "take lsphost out again")
    .addHelpText("after", "\nExample:\n  lsphost setup claude --dry-run")
    .action(async (agent: AgentName, flags: { project?: boolean; dryRun?: boolean; remove?: boolean }) => {
      const result = await setUp(agent, {
        ...flags,
        project: flags.project ? session.root : undefined,
        script: path.join(__dirname, "lsphost.cjs"),
        pluginDirs: session.pluginDirs,
        env: process.env,
      });
      session.print(result, () => printable(setupLines(result, flags.remove).join("\n")));
    });

  // The thin entry runs these two itself. They are here for their help, and for what it could not make sense of.
  program
    .command("mcp")
    .description("Serve the lsp and lsp_edit tools over MCP, on standard input and output")
    .option("--read-only", "leave out lsp_edit")
    .addHelpText("after", "\nExample:\n  claude mcp add lsphost -- lsphost mcp --read-only")
    .action((_flags, command: Command) => command.help({ error: true }));

  program
    .command("hook")
    .description("Answer an agent's tool hook: it sends JSON, and learns what its edit broke")
    .addArgument(agentArgument())
    .addHelpText("after", "\nlsphost setup registers this command.\n\nExample:\n  lsphost hook claude < payload.json")
    .action((_agent, _flags, command: Command) => command.help({ error: true }));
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
