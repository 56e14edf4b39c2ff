// https://cursor.com/docs/hooks and https://cursor.com/docs/mcp
import path from "node:path";
import type { AgentFormat } from "./format.js";

export const cursor: AgentFormat = {
  title: "Cursor",
  // afterFileEdit takes no output, so it could not tell the model anything.
  events: { before: "preToolUse", after: ["postToolUse", "postToolUseFailure"], stop: ["stop"] },
  tools: { Write: "edit", Delete: "edit", Shell: "shell", Read: "read" },
  read: (payload, input) => ({
    conversation: [payload.conversation_id],
    callId: payload.tool_use_id,
    paths: [input.file_path],
    projects: [payload.workspace_roots].flat(),
    commandFolder: input.working_directory,
    isCutShort: payload.status === "aborted" || payload.status === "error",
  }),
  reply: (text) => ({ additional_context: text }),
  goOn: (text) => ({ followup_message: text }),

  files({ project, home }) {
    const folder = path.join(project ?? home, ".cursor");
    return { hooks: path.join(folder, "hooks.json"), mcp: path.join(folder, "mcp.json") };
  },
  hookEntry: (command, matcher, timeout) => ({ command, matcher, timeout }),
  hooksHeader: { version: 1 },
  // Cursor does not promise to start a server in the project.
  mcp: { args: ["--root", "${workspaceFolder}"], fields: { type: "stdio" } },
  nextStep: "Restart Cursor. Its settings then list lsphost under Hooks and MCP.",
};
