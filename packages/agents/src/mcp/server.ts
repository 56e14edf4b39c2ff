import { randomUUID } from "node:crypto";
import { messageOf, printable, VERSION } from "@lsphost/base";
import type { Link } from "@lsphost/daemon";
import { TRANSIENT } from "@lsphost/host";
import {
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import type { ToolAnswer, ToolRequest } from "./method.js";
import { TOOLS } from "./tools.js";

const LOOK_AGAIN_MS = 2000;

interface McpOptions {
  link: Link;
  /** Whether any file of the project has a server. Without one, no tool is listed. */
  hasServer(): boolean;
  readOnly: boolean;
}

/** Serves MCP on standard input and output. Resolves when the client has left. */
export function serveMcp(options: McpOptions): Promise<void> {
  const transport = new StdioServerTransport(process.stdin, process.stdout);
  serveStdio(() => createServer(options), { transport });
  return new Promise((resolve) => {
    const { onclose } = transport;
    transport.onclose = () => resolve(onclose?.());
  });
}

/** The SDK's low-level server: the high-level one would check input itself, in words that show no right call. */
function createServer({ link, hasServer, readOnly }: McpOptions): Server {
  const server = new Server({ name: "lsphost", version: VERSION }, { capabilities: { tools: { listChanged: true } } });
  const tools = TOOLS.filter(({ annotations }) => annotations?.readOnlyHint || !readOnly);
  let wasListed: boolean | undefined;
  server.setRequestHandler("tools/list", () => {
    wasListed = hasServer();
    return { tools: wasListed ? tools : [] };
  });
  const watch = setInterval(() => {
    const isListed = hasServer();
    if (wasListed === undefined || wasListed === isListed) return;
    wasListed = isListed;
    server.sendToolListChanged().catch(() => {});
  }, LOOK_AGAIN_MS);
  server.onclose = () => clearInterval(watch);

  const call = connectionTo(link);
  server.setRequestHandler("tools/call", ({ params }, context) => {
    const tool = tools.find(({ name }) => name === params.name);
    if (tool) return call(!tool.annotations?.readOnlyHint, params.arguments ?? {}, context);
    const names = tools.map(({ name }) => name).join(", ");
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, `No tool is called ${params.name}. Use: ${names}.`);
  });
  return server;
}

type ToolCaller = (writes: boolean, input: ToolRequest["input"], context: ServerContext) => Promise<CallToolResult>;

/** Each connection is a caller of its own, with its own baseline and its own edits to undo. */
function connectionTo(link: Link): ToolCaller {
  const caller = TRANSIENT + randomUUID();
  let toldProblems: string[] = [];
  return async (writes, input, { mcpReq: { signal, _meta, notify } }) => {
    const progressToken = _meta?.progressToken;
    let progress = 0;
    const onProgress = (message: string): void => {
      if (progressToken === undefined) return;
      const params = { progressToken, progress: ++progress, message: printable(message) };
      notify({ method: "notifications/progress", params }).catch(() => {});
    };
    const request: ToolRequest = { writes, input, caller };
    const { text, isError, problems } = await link
      .call<ToolAnswer>("tool", request, { signal, onProgress })
      .catch((error): ToolAnswer => ({ text: printable(messageOf(error)), isError: true, problems: toldProblems }));
    const news = problems.filter((problem) => !toldProblems.includes(problem));
    toldProblems = problems;
    return { content: [text, ...news].map((part) => ({ type: "text", text: part })), isError };
  };
}
