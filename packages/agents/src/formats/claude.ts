// https://code.claude.com/docs/en/hooks and https://code.claude.com/docs/en/mcp
import path from "node:path";
import type { AgentFormat } from "./format.js";

export const claude: AgentFormat = {
  title: "Claude Code",
  // A command that fails may still have changed files.
  events: { before: "PreToolUse", after: ["PostToolUse", "PostToolUseFailure"], stop: ["Stop", "SubagentStop"] },
  tools: { Edit: "edit", MultiEdit: "edit", Write: "edit", Bash: "shell", PowerShell: "shell", Read: "read" },
  read: (payload, input, env) => ({
    // A subagent shares the session, but sees none of the other agents' tool results.
    conversation: [payload.session_id, payload.agent_id],
    callId: payload.tool_use_id,
    paths: [input.file_path],
    projects: [env.CLAUDE_PROJECT_DIR],
  }),
  reply: (additionalContext, hookEventName) => ({ hookSpecificOutput: { hookEventName, additionalContext } }),
  goOn: (reason) => ({ decision: "block", reason }),

  files({ project, home, env: { CLAUDE_CONFIG_DIR } }) {
    if (project) return { hooks: path.join(project, ".claude/settings.json"), mcp: path.join(project, ".mcp.json") };
    return {
      hooks: path.join(CLAUDE_CONFIG_DIR || path.join(home, ".claude"), "settings.json"),
      mcp: path.join(CLAUDE_CONFIG_DIR || home, ".claude.json"),
    };
  },
  hookEntry: (command, matcher, timeout) => ({ matcher, hooks: [{ type: "command", command, timeout }] }),
  nextStep: "Restart Claude Code. /hooks and /mcp then list lsphost.",
};
