import { describe, expect, test } from "vitest";
import { addScripted, places, sandbox } from "../../support/index.js";
import { DIAGNOSE, pushes, start } from "../support.js";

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
