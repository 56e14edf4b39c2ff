// The MCP server, in a bundle that no other command loads. The hosts stay in their daemons.
import { serveMcp } from "@lsphost/agents";
import type { DaemonIdentity, Link } from "@lsphost/daemon";
import { Availability } from "@lsphost/host";

interface McpSetup {
  identity: DaemonIdentity;
  isFixed: boolean;
  readOnly: boolean;
  newLink(workspace: string): Link;
}

export async function runMcp({ identity: { root, pluginDirs }, newLink, ...options }: McpSetup): Promise<void> {
  const opened = new Map<string, { link: Link; availability: Availability }>();
  const open = (workspace: string): { link: Link; availability: Availability } => {
    const parts = opened.get(workspace) ?? {
      link: newLink(workspace),
      availability: new Availability(workspace, pluginDirs, process.env),
    };
    opened.set(workspace, parts);
    return parts;
  };
  try {
    await serveMcp({
      ...options,
      root,
      linkTo: (workspace) => open(workspace).link,
      hasServer: (workspace) => open(workspace).availability.hasServer(),
    });
  } finally {
    await Promise.all([...opened.values()].map(({ link }) => link.close()));
  }
}
