import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished } from "vitest";

/** A function and a caller of it, in a file that no test opens. */
export const GREETING = {
  "tsconfig.json": { compilerOptions: { strict: true, noEmit: true } },
  "greet.ts": "export function greet(name: string) {\n  return name;\n}\n",
  "main.ts": 'import { greet } from "./greet";\ngreet("you");\nexport const old: number = "error";\n',
};

/** Runs an agent's hook from outside the project. It must succeed quietly; returns its output, if there is any. */
export async function runHook(box, agent, payload, options = {}) {
  const input = typeof payload === "string" ? payload : JSON.stringify(payload);
  const { code, stdout, stderr } = await box.cli(["hook", agent], { cwd: box.home, input, ...options });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return stdout ? JSON.parse(stdout) : undefined;
}

/** A conversation of Claude Code's. Each tool call gives the text that the model would get, or "". */
export function conversation(box, fields = {}) {
  let calls = 0;
  const send = async (hook_event_name, tool) => {
    const output = await runHook(box, "claude", {
      session_id: "a",
      cwd: box.root,
      ...fields,
      hook_event_name,
      ...tool,
    });
    return output?.hookSpecificOutput.additionalContext ?? "";
  };
  /** Announces a call, and returns the function that ends it. */
  const begin = async (tool_name, tool_input) => {
    const tool = { tool_name, tool_input, tool_use_id: `call-${++calls}` };
    expect(await send("PreToolUse", tool)).toBe("");
    return () => send("PostToolUse", tool);
  };
  const run = async (name, input, files) => {
    const end = await begin(name, input);
    box.write(files);
    return end();
  };
  return {
    begin,
    write: (file, content) => run("Write", { file_path: box.path(file), content }, { [file]: content }),
    shell: (files = {}) => run("Bash", { command: "./script" }, files),
    read: (file) => send("PostToolUse", { tool_name: "Read", tool_input: { file_path: box.path(file) } }),
  };
}

/** The official client, connected to `lsphost mcp` until the test ends. `handlers` answer the server's requests. */
export async function connectMcp(box, args = [], { handlers = {}, ...clientOptions } = {}) {
  const client = new Client({ name: "test", version: "1" }, clientOptions);
  for (const [method, handler] of Object.entries(handlers)) client.setRequestHandler(method, handler);
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: box.command("mcp", ...args),
    cwd: box.root,
    env: box.env,
  });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const tool = (name) => async (input, options) => {
    const { content, isError = false } = await client.callTool({ name, arguments: input }, options);
    return { text: content.map(({ text }) => text).join("\n"), isError };
  };
  const toolNames = async () => (await client.listTools()).tools.map(({ name }) => name);
  return { client, lsp: tool("lsp"), edit: tool("lsp_edit"), toolNames };
}
