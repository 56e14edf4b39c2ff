// The MCP program: the SDK and the tool list, in a bundle that no other command loads.
export { serveMcp } from "@lsphost/agents";
