import type { Methods } from "@lsphost/daemon";
import { answerHook } from "./hook/method.js";
import { answerTool, answerTrust } from "./mcp/method.js";

/** What hooks and the MCP server ask of a host, wherever it runs. */
export const AGENT_METHODS: Methods = { hook: answerHook, tool: answerTool, trust: answerTrust };
