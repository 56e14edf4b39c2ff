// A language server for faults and timing. Left alone it is sound: it answers pulls with an error for each "BAD" and
// a warning for each "ODD", and finds a word's references in the open files. A script changes any part of `server`.
import { spawn } from "node:child_process";
import fs from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createMessageConnection, ResponseError } from "vscode-jsonrpc/node";

const journal = `${process.env.PLUGIN_ROOT}.journal`;
const connection = createMessageConnection(process.stdin, process.stdout);

const server = {
  fs,
  pause,
  spawn,
  ResponseError,
  /** The open documents, by URI: `{ text, version }`. */
  documents: new Map(),
  capabilities: { textDocumentSync: 1, diagnosticProvider: {}, referencesProvider: true, hoverProvider: true },
  serverInfo: { name: "scripted" },
  request: (method, params) => connection.sendRequest(method, params),
  notify: (method, params) => connection.sendNotification(method, params),
  note: (method, params) => fs.appendFileSync(journal, `${JSON.stringify({ pid: process.pid, method, params })}\n`),
  isOpen: (gate) => fs.existsSync(`${journal}.${gate}`),
  async gate(gate) {
    while (!server.isOpen(gate)) await pause(5);
  },
  never: () => new Promise(() => {}),
  /** Each match of `pattern` in a document, with its range. */
  find: (uri, pattern) =>
    server.documents
      .get(uri)
      .text.split(/\r?\n/)
      .flatMap((text, line) =>
        [...text.matchAll(pattern)].map(({ 0: word, index }) => ({
          word,
          range: { start: { line, character: index }, end: { line, character: index + word.length } },
        })),
      ),
  wordAt: ({ textDocument, position }) =>
    server
      .find(textDocument.uri, /\w+/g)
      .find(({ range }) => range.start.line === position.line && range.end.character >= position.character)?.word,
  diagnose: (uri) =>
    server
      .find(uri, /BAD|ODD/g)
      .map(({ word, range }) => ({ range, message: `${word} word`, severity: word === "BAD" ? 1 : 2 })),
  publish: (uri, version) =>
    server.notify("textDocument/publishDiagnostics", { uri, version, diagnostics: server.diagnose(uri) }),
  /** Runs after a document is opened or changed. */
  onText: (_uri, _version) => {},
  /** Requests and notifications alike, by method. */
  on: {
    initialize: () => ({ capabilities: server.capabilities, serverInfo: server.serverInfo }),
    initialized: () => server.notify("experimental/serverStatus", { quiescent: true }),
    shutdown: () => null,
    exit: () => process.exit(0),
    "textDocument/didOpen": ({ textDocument }) => store(textDocument, textDocument.text),
    "textDocument/didChange": ({ textDocument, contentChanges }) =>
      store(textDocument, contentChanges.reduce(changed, server.documents.get(textDocument.uri)?.text)),
    "textDocument/didClose": ({ textDocument }) => server.documents.delete(textDocument.uri),
    "textDocument/diagnostic": ({ textDocument }) => ({ kind: "full", items: server.diagnose(textDocument.uri) }),
    "textDocument/hover": (params) => ({ contents: server.wordAt(params) }),
    "textDocument/references": (params) =>
      [...server.documents.keys()].flatMap((uri) =>
        server
          .find(uri, /\w+/g)
          .filter(({ word }) => word === server.wordAt(params))
          .map(({ range }) => ({ uri, range })),
      ),
  },
};

function changed(old, { range, text }) {
  if (!range) return text;
  const lines = old.split(/(?<=\n)/);
  const offsetOf = ({ line, character }) => lines.slice(0, line).join("").length + character;
  return old.slice(0, offsetOf(range.start)) + text + old.slice(offsetOf(range.end));
}

function store({ uri, version }, text) {
  server.documents.set(uri, { text, version });
  server.onText(uri, version);
}

server.note("start", { env: process.env, args: process.argv.slice(2), cwd: process.cwd() });
const { default: script, data } = await import(pathToFileURL(`${process.env.PLUGIN_ROOT}/script.mjs`));
await script(server, data);
connection.onRequest((method, params, token) => {
  server.note(method, params);
  token.onCancellationRequested(() => server.note("cancelled", { method }));
  return server.on[method] ? server.on[method](params) : new ResponseError(-32601, `No ${method}`);
});
connection.onNotification((method, params) => {
  server.note(method, params);
  server.on[method]?.(params);
});
connection.onClose(() => server.on.exit());
connection.listen();
