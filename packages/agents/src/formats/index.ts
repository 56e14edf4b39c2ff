import { claude } from "./claude.js";
import { codex } from "./codex.js";
import { cursor } from "./cursor.js";
import type { AgentFormat } from "./format.js";
import { gemini } from "./gemini.js";

export type AgentName = "claude" | "codex" | "gemini" | "cursor";

export const AGENTS: Record<AgentName, AgentFormat> = { claude, codex, gemini, cursor };
