// docs/hooks/reference.md and docs/tools/ in https://github.com/google-gemini/gemini-cli
import path from "node:path";
import { claude } from "./claude.js";
import type { AgentFormat } from "./format.js";

export const gemini: AgentFormat = {
  title: "Gemini CLI",
  events: { before: "BeforeTool", after: ["AfterTool"], stop: ["AfterAgent"] },
  tools: { replace: "edit", write_file: "edit", run_shell_command: "shell", read_file: "read" },
  read: (payload, input) => ({
    conversation: [payload.session_id],
    // Gemini sends no id. A call's name and input are the same before and after it.
    callId: JSON.stringify([payload.tool_name, input]),
    paths: [input.file_path],
    commandFolder: input.dir_path,
  }),
  reply: claude.reply,
  goOn: (reason) => ({ decision: "deny", reason }),
  showsStderr: true,

  files({ project, home, env }) {
    const file = path.join(project ?? (env.GEMINI_CLI_HOME || home), ".gemini/settings.json");
    return { hooks: file, mcp: file };
  },
  hookEntry: (command, matcher, seconds) => ({
    matcher,
    hooks: [{ name: "lsphost", type: "command", command, timeout: seconds * 1000 }],
  }),
  nextStep: "Restart Gemini CLI. /hooks and /mcp then list lsphost.",
};
