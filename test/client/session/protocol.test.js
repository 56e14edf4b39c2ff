// What the protocol lets a server ask of its client.
import { describe, expect, test } from "vitest";
import { addScripted, sandbox } from "../../support/index.js";
import { DIAGNOSE, REFERENCES, start } from "../support.js";

describe("registrations", () => {
  test("each diagnostics provider whose selector fits is asked, also one that comes late", async () => {
    const { host } = await start((server) => {
      const register = (identifier, documentSelector) =>
        server.request("client/registerCapability", {
          registrations: [
            { id: identifier, method: "textDocument/diagnostic", registerOptions: { identifier, documentSelector } },
          ],
        });
      server.capabilities.diagnosticProvider = { identifier: "static" };
      server.on["textDocument/diagnostic"] = async ({ identifier, textDocument }) => {
        if (identifier === "static") {
          await register("by language", [{ language: "toy", scheme: "file" }]);
          await register("other language", [{ language: "other" }]);
          await register("other files", [{ pattern: "**/b.toy" }]);
        }
        if (identifier === "by language") await register("by pattern", [{ pattern: "**/*.toy" }]);
        return { kind: "full", items: [{ ...server.diagnose(textDocument.uri)[0], message: identifier }] };
      };
    });
    const { items } = await host.run(DIAGNOSE);
    expect(items.map(({ message }) => message).sort()).toEqual(["by language", "by pattern", "static"]);
  });

  test("a search of a file outside the selector is not an empty answer", async () => {
    const { box, host } = await start((server) => {
      server.capabilities.referencesProvider = { documentSelector: [{ pattern: "**/b.toy" }] };
    });
    box.write({ "b.toy": "word\n" });
    expect(await host.run(REFERENCES)).toMatchObject({ status: "unavailable", gaps: [{ kind: "unsupported" }] });
    expect(await host.run({ ...REFERENCES, path: "b.toy" })).toMatchObject({ status: "complete" });
  });

  test("commands count from the static list and from each registration", async () => {
    const { host } = await start((server) => {
      const method = "workspace/executeCommand";
      const registrations = ["one", "two"].map((id) => ({ id, method, registerOptions: { commands: [id] } }));
      Object.assign(server.capabilities, { codeActionProvider: true, executeCommandProvider: { commands: ["zero"] } });
      server.onText = () => server.request("client/registerCapability", { registrations });
      server.on["textDocument/codeAction"] = () =>
        ["zero", "one", "two", "unknown"].map((command) => ({ title: command, command }));
    });
    const { items } = await host.run({ action: "code_actions", path: "a.toy", line: 1 });
    expect(items.map(({ title }) => title)).toEqual(["zero", "one", "two"]);
  });
});

describe("changes go in the form that the server announced", () => {
  const OPEN = "textDocument/didOpen";
  const CHANGE = "textDocument/didChange";

  async function afterEdit(sync, text) {
    const script = (server, data) => {
      server.capabilities.textDocumentSync = data;
      const { diagnose } = server;
      server.diagnose = (uri) => {
        if (data === 0) server.documents.set(uri, { text: server.fs.readFileSync(new URL(uri), "utf8") });
        return diagnose(uri);
      };
    };
    const { box, server, host } = await start(script, { data: sync, memoryBaseline: true }, text);
    expect(await host.run(DIAGNOSE)).toMatchObject({ status: "complete", errors: 1 });
    box.write({ "a.toy": "BAD BAD\n" });
    expect(await host.run(DIAGNOSE)).toMatchObject({ status: "complete", errors: 2 });
    expect(await host.run({ action: "check" })).toMatchObject({ status: "complete", errors: 1 });
    return server;
  }

  test.each(["one\r\n😀 BAD", "one\ftwo\rthree\nBAD\n"])("incremental, from %j", async (text) => {
    const changes = (await afterEdit({ openClose: true, change: 2 }, text)).events(CHANGE);
    expect(changes[0].params.contentChanges).toEqual([{ range: expect.anything(), text: "BAD BAD\n" }]);
    expect(changes.filter(({ params }) => !params.contentChanges[0].range)).toEqual([]);
  });

  test("openings only", async () => {
    expect((await afterEdit({ openClose: true, change: 0 }, "BAD\n")).events(CHANGE)).toEqual([]);
  });

  test("changes only", async () => {
    expect((await afterEdit({ openClose: false, change: 1 }, "BAD\n")).events(OPEN)).toEqual([]);
  });

  test("nothing at all", async () => {
    const server = await afterEdit(0, "BAD\n");
    expect([...server.events(OPEN), ...server.events(CHANGE)]).toEqual([]);
  });
});

describe("a request that the server gave up", () => {
  test.each([
    ["is sent again after a change", { code: -32801 }, "complete", 2],
    ["is sent again after a cancellation", { code: -32802 }, "complete", 2],
    ["is not, if the server says so", { code: -32802, data: { retriggerRequest: false } }, "unavailable", 1],
  ])("%s", async (_, data, status, times) => {
    const script = (server, { code, data }) => {
      const answer = server.on["textDocument/references"];
      server.on["textDocument/references"] = () => {
        server.on["textDocument/references"] = answer;
        return new server.ResponseError(code, "given up", data);
      };
    };
    const { server, host } = await start(script, { data });
    expect(await host.run(REFERENCES)).toMatchObject({ status });
    expect(server.events("textDocument/references")).toHaveLength(times);
  });

  test.each([
    ["workspace/executeCommand", { title: "Act", command: "act" }],
    ["codeAction/resolve", { title: "Act", data: 1 }],
  ])("%s is sent once", async (method, action) => {
    const script = (server, { method, action }) => {
      server.capabilities.codeActionProvider = { resolveProvider: true };
      server.capabilities.executeCommandProvider = { commands: ["act"] };
      server.on["textDocument/codeAction"] = () => [action];
      server.on[method] = () => new server.ResponseError(-32801, "stale");
    };
    const { server, host } = await start(script, { data: { method, action } });
    const result = await host.run({ action: "apply_code_action", path: "a.toy", line: 1, title: "Act" });
    expect(result).toMatchObject({ status: "unavailable", reason: expect.stringContaining("stale") });
    expect(server.events(method)).toHaveLength(1);
  });
});

test("dotted keys of the settings are gathered under any section above them", async () => {
  const settings = { "a.b.c": 1, a: { "b.d": 2, b: { e: { "*.json": 3 } } }, "ab.c": 4 };
  const script = (server) => {
    server.on["textDocument/hover"] = async () => {
      const items = ["a.b", "a.b.c", "ab", "a.x", undefined].map((section) => ({ section }));
      server.note("answer", await server.request("workspace/configuration", { items }));
    };
  };
  const { server, host } = await start(script, { settings });
  await host.run({ ...REFERENCES, action: "hover" });
  const [inner, leaf, other, missing, all] = server.events("answer")[0].params;
  expect([inner, leaf, other, missing]).toEqual([{ c: 1, d: 2, e: { "*.json": 3 } }, 1, { c: 4 }, null]);
  expect(all).toMatchObject({ a: { b: { c: 1 } }, ab: { c: 4 } });
  expect(server.events("workspace/didChangeConfiguration")[0].params.settings).toEqual(all);
});

test("a cut list of completions is partial", async () => {
  const { host } = await start((server) => {
    server.capabilities.completionProvider = {};
    server.on["textDocument/completion"] = ({ position }) => ({
      isIncomplete: position.character === 0,
      items: [{ label: "word" }],
    });
  });
  const complete = (column) => host.run({ ...REFERENCES, action: "completion", column });
  expect(await complete(1)).toMatchObject({ status: "partial", gaps: [{ kind: "capped" }], items: [{ name: "word" }] });
  expect(await complete(3)).toMatchObject({ status: "complete" });
});

test("a diagnostic's data is asked for, and comes back with a request for fixes", async () => {
  const { server, host } = await start((server) => {
    const { diagnose } = server;
    server.capabilities.codeActionProvider = true;
    server.diagnose = (uri) => diagnose(uri).map((one) => ({ ...one, data: "fix" }));
    server.on["textDocument/codeAction"] = () => [];
  });
  await host.run({ action: "code_actions", path: "a.toy", line: 1 });
  expect(server.events("initialize")[0].params.capabilities.textDocument.publishDiagnostics.dataSupport).toBe(true);
  expect(server.events("textDocument/codeAction")[0].params.context.diagnostics).toMatchObject([{ data: "fix" }]);
});

test("a prompt is dismissed at once, and is named if nothing comes of the file", async () => {
  const script = (server) => {
    delete server.capabilities.diagnosticProvider;
    const prompt = { type: 3, message: "Import the build?", actions: [{ title: "Yes" }] };
    server.onText = async () => server.note("choice", [await server.request("window/showMessageRequest", prompt)]);
  };
  const { server, host } = await start(script, { diagnosticsTimeout: 1000 });
  expect(await host.run(DIAGNOSE)).toMatchObject({
    status: "unavailable",
    reason: expect.stringContaining('It asked "Import the build?"'),
  });
  expect(server.events("choice")[0].params).toEqual([null]);
});

test("an empty publish is not taken for the real one that follows it, from a server that stays responsive", async () => {
  const box = sandbox({ "a.toy": "fine\n" });
  addScripted(box, (server) => {
    delete server.capabilities.diagnosticProvider;
    server.onText = async (uri, version) => {
      await server.notify("textDocument/publishDiagnostics", { uri, version, diagnostics: [] });
      await server.pause(500);
      if (server.documents.get(uri)?.version === version) server.publish(uri, version);
    };
  });
  const host = await box.host();
  expect(await host.run(DIAGNOSE)).toMatchObject({ status: "complete", errors: 0 });
  box.write({ "a.toy": "BAD\n" });
  expect(await host.run(DIAGNOSE)).toMatchObject({ status: "complete", errors: 1 });
});

test.each([
  ["toy", "complete"],
  ["py", "partial"],
])("with a server that sees no dependencies between .%s files, a check of an import is %s", async (suffix, status) => {
  const box = sandbox({ [`lib.${suffix}`]: "def one(): pass\n", [`main.${suffix}`]: "from lib import one\n" });
  const script = (server) => {
    server.capabilities.diagnosticProvider = { interFileDependencies: false };
  };
  addScripted(box, script, { extensionToLanguage: { [`.${suffix}`]: "toy" } });
  box.write({ [`lib.${suffix}`]: "def two(): pass\n" });
  expect(await (await box.host()).run({ action: "check" })).toMatchObject({ status });
});
