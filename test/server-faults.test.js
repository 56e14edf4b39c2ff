// Whatever a server does, the answer is right or says that it is not.
import { describe, expect, test } from "vitest";
import { addScripted, places, sandbox } from "./support/index.js";

const DIAGNOSE = { action: "diagnostics", path: "a.toy" };
const REFERENCES = { action: "references", path: "a.toy", line: 1, column: 1 };

async function start(script, entry, text = "word BAD\n") {
  const box = sandbox({ "a.toy": text });
  const server = addScripted(box, script, entry);
  return { box, server, host: await box.host() };
}

function pushes(server) {
  delete server.capabilities.diagnosticProvider;
}

describe("no answer is never clean", () => {
  const faults = {
    rejects: [
      (server) => Object.assign(server.on, { "textDocument/diagnostic": () => new server.ResponseError(1, "kaput") }),
      "kaput",
    ],
    "stays mute": [(server) => Object.assign(server.on, { "textDocument/diagnostic": server.never }), "did not answer"],
    exits: [(server) => Object.assign(server.on, { "textDocument/diagnostic": () => process.exit(7) }), "code 7"],
    "answers null": [(server) => Object.assign(server.on, { "textDocument/diagnostic": () => null }), "no report"],
    "sends a malformed item": [
      (server) => Object.assign(server, { diagnose: () => [{ message: "where?" }] }),
      "malformed",
    ],
    "never publishes": [pushes, "published no diagnostics"],
  };
  test.each(Object.entries(faults))("the server %s", async (_, [script, cause]) => {
    const { host } = await start(script, { requestTimeout: 1500, diagnosticsTimeout: 200 }, "fine\n");
    expect(await host.run(DIAGNOSE)).toMatchObject({
      status: "unavailable",
      reason: expect.stringContaining(cause),
      checked: 0,
    });
  });

  test("one failing file makes the result partial, and keeps the other's findings", async () => {
    const { box, host } = await start((server) => {
      const { diagnose } = server;
      server.diagnose = (uri) => (uri.endsWith("b.toy") ? server.missing() : diagnose(uri));
    });
    box.write({ "b.toy": "fine\n" });
    const result = await host.run({ action: "diagnostics" });
    expect(result).toMatchObject({ status: "partial", reason: expect.stringContaining("b.toy"), errors: 1 });
  });

  test("a search while the server is still indexing is partial", async () => {
    const script = (server) => {
      server.on.initialized = () =>
        server.notify("$/progress", { token: 1, value: { kind: "begin", title: "Indexing" } });
    };
    const { host } = await start(script, { requestTimeout: 1500 });
    expect(await host.run(REFERENCES)).toMatchObject({
      status: "partial",
      reason: expect.stringContaining("Indexing"),
    });
    expect(await host.status()).toMatchObject([{ state: "indexing", detail: "Indexing" }]);
  });
});

describe("ways to get diagnostics", () => {
  test("pulls that are registered after start-up", async () => {
    const { host } = await start((server) => {
      delete server.capabilities.diagnosticProvider;
      server.onText = () =>
        server.request("client/registerCapability", {
          registrations: [{ id: "1", method: "textDocument/diagnostic" }],
        });
    });
    expect(await host.run(DIAGNOSE)).toMatchObject({ status: "complete", errors: 1 });
    expect(await host.status()).toMatchObject([{ diagnostics: "pull" }]);
  });

  test("a publish about an older version is not taken for the answer", async () => {
    const { box, host } = await start((server) => {
      delete server.capabilities.diagnosticProvider;
      server.onText = async (uri, version) => {
        await server.notify("textDocument/publishDiagnostics", { uri, version: version - 1, diagnostics: [] });
        await server.request("workspace/workspaceFolders");
        server.publish(uri, version);
      };
    });
    expect(await host.run(DIAGNOSE)).toMatchObject({ status: "complete", errors: 1 });
    box.write({ "a.toy": "BAD BAD\n" });
    expect(await host.run(DIAGNOSE)).toMatchObject({ status: "complete", errors: 2 });
    expect(await host.status()).toMatchObject([{ diagnostics: "versioned publish" }]);
  });

  test("without versions, an empty first instalment is not taken for clean", async () => {
    const { host } = await start((server) => {
      delete server.capabilities.diagnosticProvider;
      server.onText = (uri) => {
        server.notify("textDocument/publishDiagnostics", { uri, diagnostics: [] });
        server.publish(uri);
      };
    });
    expect(await host.run(DIAGNOSE)).toMatchObject({ status: "complete", errors: 1 });
    expect(await host.status()).toMatchObject([{ diagnostics: "quiet period" }]);
  });

  test("silence is clean where the manifest says so", async () => {
    const { host } = await start(pushes, { silentWhenClean: true }, "fine\n");
    expect(await host.run(DIAGNOSE)).toMatchObject({ status: "complete", items: [], checked: 1 });
  });

  test("a URI that the server spells its own way names the same file", async () => {
    const box = sandbox({ "é #1 (50%).toy": "BAD\n" });
    addScripted(box, (server) => {
      delete server.capabilities.diagnosticProvider;
      server.onText = (uri, version) => {
        const respelled = uri
          .replace("%C3%A9", "%c3%a9")
          .replace("%28", "(")
          .replace("%29", ")")
          .replace(".toy", "%2Etoy");
        server.notify("textDocument/publishDiagnostics", {
          uri: respelled,
          version,
          diagnostics: server.diagnose(uri),
        });
      };
    });
    expect(places(await (await box.host()).run({ action: "diagnostics" }))).toEqual(["é #1 (50%).toy:1"]);
  });
});

describe("the wire", () => {
  test("requests that a server blocks on are answered, with one value for each section", async () => {
    const script = (server) => {
      server.on["textDocument/hover"] = async () => {
        await server.request("client/registerCapability", { registrations: [] });
        await server.request("window/workDoneProgress/create", { token: "t" });
        await server.request("window/showMessageRequest", { type: 3, message: "Well?" });
        await server.request("workspace/diagnostic/refresh");
        const items = ["toy.depth", "unknown", "toy"].map((section) => ({ section }));
        return { contents: JSON.stringify(await server.request("workspace/configuration", { items })) };
      };
    };
    const { host } = await start(script, { settings: { toy: { depth: 2 } } });
    const { items } = await host.run({ ...REFERENCES, action: "hover" });
    expect(JSON.parse(items[0].text)).toEqual([2, null, { depth: 2 }]);
  });

  test("a banner on stdout is a clear failure", async () => {
    const { host } = await start(() => console.log("Welcome to toy 1.0!"));
    const { status, reason } = await host.run(DIAGNOSE);
    expect(status).toBe("unavailable");
    expect(reason).toMatch(/other than LSP.*Welcome to toy/);
  });

  test("text that is not ASCII arrives intact", async () => {
    const { host } = await start((server) => {
      server.diagnose = (uri) =>
        server.find(uri, /BAD/g).map(({ range }) => ({ range, message: "größe 😀".repeat(20_000) }));
    });
    expect((await host.run(DIAGNOSE)).items[0].message).toBe("größe 😀".repeat(20_000));
  });

  test("a message past the limit is refused from its header", async () => {
    const { host } = await start((server) => {
      server.on["textDocument/diagnostic"] = () =>
        process.stdout.write("Content-Length: 70000000\r\n\r\n{") && server.never();
    });
    expect((await host.run(DIAGNOSE)).reason).toContain("limit of 64 MiB");
  });

  test("a request that the content overtook is asked again", async () => {
    const { host } = await start((server) => {
      const answer = server.on["textDocument/references"];
      let asked = 0;
      server.on["textDocument/references"] = (params) =>
        asked++ === 0 ? new server.ResponseError(-32801, "modified") : answer(params);
    });
    expect(places(await host.run(REFERENCES))).toEqual(["a.toy:1"]);
  });
});
