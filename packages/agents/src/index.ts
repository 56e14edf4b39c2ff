export { AGENTS, type AgentName } from "./formats/index.js";
export { readHookEvent } from "./hook/event.js";
export { serveMcp } from "./mcp/server.js";
export { AGENT_METHODS } from "./methods.js";
export { type SetupResult, setUp } from "./setup/setup.js";
