import type { Command } from "commander";
import { loadBundle } from "../bundles.js";
import { HostLink } from "../host-link.js";
import { addCommand } from "../place.js";
import type { GlobalFlags } from "../root-command.js";

export function addMcpCommand(root: Command): void {
  addCommand(root, "mcp", "dispatcher")
    .description("Serve the lsp and lsp_edit tools over MCP, on standard input and output")
    .option("--read-only", "leave out lsp_edit")
    .addHelpText("after", "\nExample:\n  claude mcp add lsphost -- lsphost mcp --read-only")
    .action(({ readOnly = false }: { readOnly?: boolean }) => {
      const flags = root.opts<GlobalFlags>();
      return loadBundle("mcp").runMcp({
        identity: new HostLink(flags).identity,
        isFixed: flags.root !== undefined,
        readOnly,
        newLink: (workspace) => new HostLink({ ...flags, root: workspace }),
      });
    });
}
