import { fileURLToPath } from "node:url";
import { printable, realPath, VERSION } from "@lsphost/base";
import type { CallOptions } from "@lsphost/daemon";
import { ProtocolError, ProtocolErrorCode, Server, type ServerContext, type Tool } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { Connection, type Workspaces } from "./connection.js";
import { TOOLS } from "./tools.js";
import { TrustQuestion } from "./trust-question.js";

const LOOK_AGAIN_MS = 2000;
const ROOTS_LIMIT_MS = 5000;

interface McpOptions extends Workspaces {
  /** Whether any file of the workspace has a server. Without one, no tool is listed. */
  hasServer(workspace: string): boolean;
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
function createServer(options: McpOptions): Server {
  const server = new Server({ name: "lsphost", version: VERSION }, { capabilities: { tools: { listChanged: true } } });
  const tools = TOOLS.filter(({ annotations }) => annotations?.readOnlyHint || !options.readOnly);
  const connection = new Connection(options);
  const trust = new TrustQuestion(server, connection);
  const rootsAreKnown = followRoots(server, connection);
  // The first workspace counts too: with no tool, the model could not go back to it.
  listTools(server, tools, () => options.hasServer(options.root) || options.hasServer(connection.current));

  server.setRequestHandler("tools/call", async ({ params }, context) => {
    const writes = !toolCalled(params.name, tools).annotations?.readOnlyHint;
    await rootsAreKnown();
    const reply =
      (await trust.takeAnswer(context)) ?? (await connection.call(writes, params.arguments ?? {}, optionsOf(context)));
    const content = reply.texts.map((text) => ({ type: "text" as const, text }));
    return trust.ask(reply, context) ?? { content, isError: reply.isError };
  });
  return server;
}

/** Lists the tools while they are of use, and announces when that changes. */
function listTools(server: Server, tools: Tool[], hasServer: () => boolean): void {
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
}

/** Keeps the connection up with the client's roots. Returns a wait for the latest change that the client announced. */
function followRoots(server: Server, connection: Connection): () => Promise<void> {
  let latest = Promise.resolve();
  const fetchRoots = async (): Promise<void> => {
    if (!server.getClientCapabilities()?.roots) return;
    const { roots } = await server.listRoots(undefined, { timeout: ROOTS_LIMIT_MS });
    connection.followRoots(roots.map(({ uri }) => realPath(fileURLToPath(uri))));
  };
  const refresh = (): void => {
    // A client that cannot list its roots stays where it is.
    latest = latest.then(fetchRoots).catch(() => {});
  };
  server.oninitialized = refresh;
  server.setNotificationHandler("notifications/roots/list_changed", refresh);
  return () => latest;
}

function toolCalled(name: string, tools: Tool[]): Tool {
  const tool = tools.find((one) => one.name === name);
  if (tool) return tool;
  const names = tools.map((one) => one.name).join(", ");
  throw new ProtocolError(ProtocolErrorCode.InvalidParams, `No tool is called ${name}. Use: ${names}.`);
}

function optionsOf({ mcpReq: { signal, _meta, notify } }: ServerContext): CallOptions {
  const progressToken = _meta?.progressToken;
  let progress = 0;
  const onProgress = (message: string): void => {
    if (progressToken === undefined) return;
    const params = { progressToken, progress: ++progress, message: printable(message) };
    notify({ method: "notifications/progress", params }).catch(() => {});
  };
  return { signal, onProgress };
}
