// https://developers.openai.com/codex/hooks and https://developers.openai.com/codex/mcp
import path from "node:path";
import { claude } from "./claude.js";
import type { AgentFormat } from "./format.js";

const FILE_MARKER = /^\*\*\* (?:Add File|Update File|Delete File|Move to): (.+)/s;
/** Codex hands an MCP server few variables. Without these it could reach another daemon or toolchain than the hooks. */
const FORWARDED = "LSPHOST_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME XDG_STATE_HOME VIRTUAL_ENV CONDA_PREFIX";

export const codex: AgentFormat = {
  title: "Codex",
  events: { before: "PreToolUse", after: ["PostToolUse"], stop: ["Stop", "SubagentStop"] },
  tools: { apply_patch: "edit", Bash: "shell" },
  read: (payload, { command }) => ({
    conversation: [payload.session_id, payload.agent_id],
    callId: payload.tool_use_id,
    paths: typeof command === "string" ? pathsInPatch(command) : [],
  }),
  reply: claude.reply,
  goOn: claude.goOn,

  files({ project, home, env }) {
    const folder = project ? path.join(project, ".codex") : env.CODEX_HOME || path.join(home, ".codex");
    return { hooks: path.join(folder, "hooks.json"), mcp: path.join(folder, "config.toml") };
  },
  hookEntry: claude.hookEntry,
  mcp: { fields: { env_vars: FORWARDED.split(" ") } },
  nextStep: "Restart Codex, and trust the hooks in /hooks: it skips them until then.",
};

/** Codex allows white space around a marker, so a line of context that looks like one is taken too. That is harmless. */
function pathsInPatch(patch: string): string[] {
  return patch.split("\n").flatMap((line) => FILE_MARKER.exec(line.trim())?.[1] ?? []);
}
