// The floor: a bare client that asks one server in the fastest exact way, and does nothing else.
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createMessageConnection } from "vscode-jsonrpc/node";

export async function startFloor(
  box,
  { server, command, initializationOptions, settings, readyLine, languageId },
  target,
) {
  const child = spawn(command[0], command.slice(1), {
    cwd: box.root,
    env: box.env,
    stdio: ["pipe", "pipe", "ignore"],
    detached: true,
  });
  const connection = createMessageConnection(child.stdout, child.stdin);
  const isReady = new Promise((resolve) => {
    connection.onNotification("window/logMessage", ({ message }) => readyLine?.test(message) && resolve());
    if (!readyLine) resolve();
  });
  connection.onRequest((method, params) =>
    method === "workspace/configuration" ? params.items.map(({ section }) => settings?.[section] ?? null) : null,
  );
  connection.listen();

  const rootUri = pathToFileURL(box.root).href;
  const capabilities = {
    workspace: { configuration: true },
    textDocument: { diagnostic: { dynamicRegistration: true } },
  };
  await connection.sendRequest("initialize", {
    processId: process.pid,
    rootUri,
    workspaceFolders: [{ uri: rootUri, name: "project" }],
    capabilities,
    initializationOptions,
  });
  connection.sendNotification("initialized", {});
  const file = box.path(target.path);
  const textDocument = { uri: pathToFileURL(file).href };
  let version = 1;
  connection.sendNotification("textDocument/didOpen", {
    textDocument: { ...textDocument, languageId, version, text: box.read(file) },
  });
  await isReady;

  const askTsserver = async (name) =>
    (
      await connection.sendRequest("workspace/executeCommand", {
        command: "typescript.tsserverRequest",
        arguments: [name, { file }],
      })
    ).body;
  return {
    async references() {
      const position = { line: target.line - 1, character: target.column - 1 };
      const found = await connection.sendRequest("textDocument/references", {
        textDocument,
        position,
        context: { includeDeclaration: true },
      });
      return found.map(({ uri, range }) => `${path.relative(box.root, fileURLToPath(uri))}:${range.start.line + 1}`);
    },
    /** The lines with errors, once the file has this text. */
    async errorsWith(text) {
      connection.sendNotification("textDocument/didChange", {
        textDocument: { ...textDocument, version: ++version },
        contentChanges: [{ text }],
      });
      if (server === "typescript-language-server") {
        return (await Promise.all(["syntacticDiagnosticsSync", "semanticDiagnosticsSync"].map(askTsserver)))
          .flat()
          .map(({ start }) => start.line);
      }
      const { items } = await connection.sendRequest("textDocument/diagnostic", { textDocument });
      return (items ?? []).filter(({ severity }) => severity === 1).map(({ range }) => range.start.line + 1);
    },
    async close() {
      connection.dispose();
      process.kill(-child.pid, "SIGKILL");
      await once(child, "exit");
    },
  };
}
