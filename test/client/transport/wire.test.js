import { describe, expect, test } from "vitest";
import { places } from "../../support/index.js";
import { DIAGNOSE, REFERENCES, start } from "../support.js";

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
