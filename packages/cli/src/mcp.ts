// The MCP program: the SDK and the caller's side of a link. The host stays in the daemon.
import { serveMcp } from "@lsphost/agents";
import { HostLink, identityOf, type Route } from "./route.js";

export async function runMcp(route: Route): Promise<void> {
  const identity = identityOf(route);
  const link = new HostLink(identity, route.usesDaemon);
  await serveMcp({ ...identity, link, readOnly: Boolean(route.flags["read-only"]) });
  await link.close();
}
