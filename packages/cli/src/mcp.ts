// The MCP server: the SDK and the tool list, in a bundle that no other command loads. The host stays in the daemon.
import { serveMcp } from "@lsphost/agents";
import type { DaemonIdentity, Link } from "@lsphost/daemon";
import { Availability } from "@lsphost/host";

export async function runMcp({ root, pluginDirs }: DaemonIdentity, link: Link, readOnly: boolean): Promise<void> {
  const availability = new Availability(root, pluginDirs, process.env);
  await serveMcp({ link, hasServer: () => availability.hasServer(), readOnly }).finally(() => link.close());
}
