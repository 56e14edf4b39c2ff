// The floor: a bare client that asks one server in the fastest exact way, and does nothing else.
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createMessageConnection } from "vscode-jsonrpc/node";

export async function startFloor(box, subject, target) {
  const floor = new Floor(box, subject, target);
  await floor.start();
  return floor;
}

class Floor {
  #version = 1;

  constructor(box, subject, target) {
    Object.assign(this, { box, subject, target });
    const [command, ...args] = subject.command;
    this.child = spawn(command, args, {
      cwd: box.root,
      env: box.env,
      stdio: ["pipe", "pipe", "ignore"],
      detached: true,
    });
    this.connection = createMessageConnection(this.child.stdout, this.child.stdin);
    this.file = box.path(target.path);
    this.uri = pathToFileURL(this.file).href;
  }

  async start() {
    const { box, connection } = this;
    const { initializationOptions, settings, readyLine, languageId } = this.subject;
    const isReady = new Promise((resolve) => {
      connection.onNotification("window/logMessage", ({ message }) => readyLine?.test(message) && resolve());
      if (!readyLine) resolve();
    });
    connection.onRequest((method, params) =>
      method === "workspace/configuration" ? params.items.map(({ section }) => settings?.[section] ?? null) : null,
    );
    connection.listen();

    const rootUri = pathToFileURL(box.root).href;
    await connection.sendRequest("initialize", {
      processId: process.pid,
      rootUri,
      workspaceFolders: [{ uri: rootUri, name: "project" }],
      capabilities: { workspace: { configuration: true }, textDocument: { diagnostic: { dynamicRegistration: true } } },
      initializationOptions,
    });
    connection.sendNotification("initialized", {});
    connection.sendNotification("textDocument/didOpen", {
      textDocument: { uri: this.uri, languageId, version: this.#version, text: box.read(this.file) },
    });
    await isReady;
  }

  async references() {
    const found = await this.connection.sendRequest("textDocument/references", {
      textDocument: { uri: this.uri },
      position: { line: this.target.line - 1, character: this.target.column - 1 },
      context: { includeDeclaration: true },
    });
    return found.map(({ uri, range }) => `${path.relative(this.box.root, fileURLToPath(uri))}:${range.start.line + 1}`);
  }

  /** The lines with errors, once the file has this text. */
  async errorsWith(text) {
    const { connection, uri } = this;
    connection.sendNotification("textDocument/didChange", {
      textDocument: { uri, version: ++this.#version },
      contentChanges: [{ text }],
    });
    if (this.subject.server === "typescript-language-server") {
      const requests = ["syntacticDiagnosticsSync", "semanticDiagnosticsSync"].map((name) => this.#askTsserver(name));
      return (await Promise.all(requests)).flat().map(({ start }) => start.line);
    }
    const { items } = await connection.sendRequest("textDocument/diagnostic", { textDocument: { uri } });
    return (items ?? []).filter(({ severity }) => severity === 1).map(({ range }) => range.start.line + 1);
  }

  async close() {
    this.connection.dispose();
    process.kill(-this.child.pid, "SIGKILL");
    await once(this.child, "exit");
  }

  async #askTsserver(name) {
    const params = { command: "typescript.tsserverRequest", arguments: [name, { file: this.file }] };
    return (await this.connection.sendRequest("workspace/executeCommand", params)).body;
  }
}
