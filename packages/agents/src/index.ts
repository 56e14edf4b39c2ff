export { AGENTS, type AgentName } from "./formats/index.js";
export { type HookEvent, readHookEvent } from "./hook/event.js";
export { runHook } from "./hook/run.js";
export { serveMcp } from "./mcp/server.js";
export { AGENT_METHODS } from "./methods.js";
export { type SetupResult, setUp } from "./setup/setup.js";
