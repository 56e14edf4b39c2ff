// Whatever a server does, the answer is right or says that it is not.
import { describe, expect, test } from "vitest";
import { DIAGNOSE, pushes, REFERENCES, start } from "../support.js";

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
