// Habits of real servers that once made a faulty file look clean.
import { expect, test } from "vitest";
import { addScripted, sandbox } from "../../support/index.js";

async function setUp(script) {
  const box = sandbox({ "a.toy": "BAD\n", "b.toy": "fine\n" });
  addScripted(box, script);
  const host = await box.host();
  return { box, diagnose: (path) => host.run({ action: "diagnostics", path }) };
}

const FOUND = { status: "complete", errors: 1 };

test("an empty instalment under the current version, then a long check (Astro)", async () => {
  const { diagnose } = await setUp((server) => {
    server.capabilities = { textDocumentSync: { change: 1 } };
    server.onText = async (uri, version) => {
      await server.request("workspace/workspaceFolders");
      await server.pause(200);
      await server.notify("textDocument/publishDiagnostics", { uri, version, diagnostics: [] });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
      await server.pause(10);
      server.publish(uri, version);
    };
  });
  expect(await diagnose("a.toy")).toMatchObject(FOUND);
});

test("a clean publish before indexing has begun (Intelephense)", async () => {
  const { diagnose } = await setUp((server) => {
    server.capabilities = { textDocumentSync: { change: 1 } };
    server.on.initialized = () => {};
    server.onText = async (uri) => {
      await server.notify("textDocument/publishDiagnostics", { uri, diagnostics: [] });
      await server.pause(30);
      server.notify("$/progress", { token: "index", value: { kind: "begin", title: "Indexing" } });
      await server.pause(1000);
      await server.notify("$/progress", { token: "index", value: { kind: "end" } });
      server.publish(uri);
    };
  });
  expect(await diagnose("a.toy")).toMatchObject(FOUND);
});

test("a bare kind of sync, and diagnostics only after a save (fortls)", async () => {
  const { box, diagnose } = await setUp((server) => {
    server.capabilities = { textDocumentSync: 1 };
    server.on["textDocument/didSave"] = ({ textDocument }) => server.publish(textDocument.uri);
  });
  expect(await diagnose("b.toy")).toMatchObject({ status: "complete", errors: 0 });
  box.write({ "b.toy": "BAD\n" });
  expect(await diagnose("b.toy")).toMatchObject(FOUND);
});

test("no reply to a request that it does not know", async () => {
  const { diagnose } = await setUp((server) => {
    server.capabilities = { textDocumentSync: 1 };
    server.on["$/lsphost/ping"] = server.never;
    server.onText = server.publish;
  });
  expect(await diagnose("a.toy")).toMatchObject(FOUND);
});

test("an empty report for a file that was never linted (ESLint)", async () => {
  const { diagnose } = await setUp((server) => {
    server.capabilities.executeCommandProvider = { commands: ["eslint.applyAllFixes"] };
    server.on["textDocument/diagnostic"] = async ({ textDocument: { uri } }) => {
      if (uri.endsWith("a.toy")) await server.request("eslint/noLibrary", { source: { uri } });
      else await server.notify("eslint/status", { uri, state: 1, validationTime: 0 });
      return { kind: "full", items: [] };
    };
  });
  expect(await diagnose("a.toy")).toMatchObject({
    status: "unavailable",
    reason: expect.stringContaining("no eslint package"),
  });
  expect(await diagnose("b.toy")).toMatchObject({ status: "complete", errors: 0 });
});

test("only parsing errors while the configuration is broken (Biome)", async () => {
  const { diagnose } = await setUp((server) => {
    server.serverInfo.name = "biome_lsp";
    server.onText = (uri) => {
      const message = uri.endsWith("a.toy")
        ? "The configuration file has errors. Biome will report only parsing errors until the configuration is fixed."
        : "Received watched file change notification: /project/biome.json";
      server.notify("window/showMessage", { type: 2, message });
    };
  });
  expect(await diagnose("a.toy")).toMatchObject({
    status: "unavailable",
    reason: expect.stringContaining("biome.json"),
  });
  expect(await diagnose("b.toy")).toMatchObject({ status: "complete" });
});

test("a search that passes over a large file (Intelephense)", async () => {
  const box = sandbox({ "a.toy": "used alone\n", "large.toy": "used\n" });
  addScripted(box, (server) => {
    server.on.initialize = async ({ rootUri }) => {
      const log = (message) => server.notify("window/logMessage", { type: 3, message });
      await log("Initialising intelephense 1.18.5");
      await log(`Indexer: ${rootUri}/large.toy is over the maximum file size of 1000000 bytes.`);
      return { capabilities: server.capabilities };
    };
  });
  const host = await box.host();
  const search = (symbol) => host.run({ action: "references", path: "a.toy", line: 1, symbol });
  expect(await search("used")).toMatchObject({ status: "partial", gaps: [{ kind: "capped" }] });
  expect(await search("alone")).toMatchObject({ status: "complete" });
});

test("a caller checked against a file that is not yet parsed again (Intelephense)", async () => {
  const { box, diagnose } = await setUp((server) => {
    let parsed = "";
    server.on.initialize = async () => {
      await server.notify("window/logMessage", { type: 3, message: "Initialising intelephense 1.18.5" });
      return { capabilities: server.capabilities };
    };
    server.on["textDocument/documentSymbol"] = ({ textDocument: { uri } }) => {
      if (uri.endsWith("b.toy")) parsed = server.documents.get(uri).text;
      return [];
    };
    const { diagnose } = server;
    server.diagnose = (uri) => (parsed.includes("changed") ? diagnose(uri) : []);
  });
  await diagnose("b.toy");
  expect(await diagnose("a.toy")).toMatchObject({ status: "complete", errors: 0 });
  box.write({ "b.toy": "changed\n" });
  expect(await diagnose("a.toy")).toMatchObject(FOUND);
});
