import type { Route } from "./route.js";

export async function runMcp(_route: Route): Promise<void> {
  throw new Error("The MCP server is not built yet.");
}
