// An answer reflects every write that finished before the request. No test here pauses between the two.
import { renameSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { sandboxFor, serverCalled } from "../../fixtures/servers.js";
import { addScripted, isMissing, places, sandbox } from "../../support/index.js";

const ROUNDS = 200;

function changesHeardBy(server) {
  const changes = server.events("workspace/didChangeWatchedFiles").flatMap(({ params }) => params.changes);
  return changes.map(({ uri, type }) => `${uri.split("/project/")[1]} ${type}`).sort();
}

for (const server of ["typescript-language-server", "tsc", "pyright", "gopls"].map(serverCalled)) {
  describe.skipIf(isMissing(...server.needs))(server.name, () => {
    const { project } = server;
    const [, sound, broken] = project.breaksCaller;
    async function start() {
      const box = sandboxFor(server);
      onTestFinished(() => box.close());
      const host = await box.host();
      const errors = async () => {
        const result = await host.run({ action: "diagnostics", path: project.app });
        expect(result.status, result.reason).toBe("complete");
        return result.errors;
      };
      return { box, host, errors };
    }

    test(`${ROUNDS} rounds of writing one file and asking about another`, async () => {
      const { box, host, errors } = await start();
      const text = box.read(project.lib);
      for (let round = 0; round < ROUNDS; round++) {
        const isBroken = round % 2 === 1;
        const next = isBroken ? text.replace(sound, broken) : text;
        // In place, and by renaming as editors do.
        box.write({ [round % 3 === 0 ? "draft.tmp" : project.lib]: next });
        if (round % 3 === 0) renameSync(box.path("draft.tmp"), box.path(project.lib));
        expect(await errors(), `round ${round}`).toBe(isBroken ? 1 : 0);
        if (round === ROUNDS / 2) await host.run({ action: "symbols", path: project.lib });
      }
    });

    test("a switch of branch that deletes a file, and the switch back", async () => {
      const { box, errors } = await start();
      box.git("switch", "-qc", "without");
      box.git("rm", "-q", project.lib);
      box.commit();
      for (let round = 0; round < 5; round++) {
        box.git("switch", "-q", "main");
        expect(await errors(), `round ${round}`).toBe(0);
        box.git("switch", "-q", "without");
        expect(await errors(), `round ${round}`).toBeGreaterThan(0);
      }
    });
  });
}

test("a package installed after the server started is seen", async () => {
  const box = sandbox({
    ".gitignore": "node_modules\n",
    "tsconfig.json": { compilerOptions: { lib: ["es5"] } },
    "a.ts": 'export { one } from "late";\n',
  });
  const host = await box.host();
  expect((await host.run({ action: "diagnostics" })).errors).toBe(1);
  box.write({ "node_modules/late/index.d.ts": "export const one: 1;\n" });
  expect(await host.run({ action: "diagnostics" })).toMatchObject({ status: "complete", errors: 0 });
});

test.each(["events", "scan"])(
  "by %s, a server hears of the files that it watches, except deep in ignored folders",
  async (mode) => {
    vi.stubEnv("LSPHOST_WATCH", mode);
    onTestFinished(() => vi.unstubAllEnvs());
    const box = sandbox({ ".gitignore": "out\n", "a.toy": "fine\n", "old/gone.conf": "", "kept.conf": "" });
    const server = addScripted(box, (server) => {
      const registerOptions = { watchers: [{ globPattern: "**/*.conf" }] };
      server.on.initialized = () =>
        server.request("client/registerCapability", {
          registrations: [{ id: "1", method: "workspace/didChangeWatchedFiles", registerOptions }],
        });
    });
    const host = await box.host();
    await host.run({ action: "diagnostics" });
    box.write({
      "new/deep/made.conf": "",
      old: null,
      "kept.conf": "1",
      "out/deep/built.conf": "",
      "notes.txt": "",
      "a.toy": "BAD\n",
      "new/b.toy": "BAD\n",
    });
    expect(places(await host.run({ action: "diagnostics" }))).toEqual(["a.toy:1", "new/b.toy:1"]);
    expect(changesHeardBy(server)).toEqual(["kept.conf 2", "new/deep/made.conf 1", "old/gone.conf 3"]);
  },
);

test.each([
  ["scripted", ["gone.toy 3"]],
  ["typescript", ["data.json 2", "gone.toy 3"]],
])("%s hears of what it may have read before it registers its watchers", async (name, expected) => {
  const box = sandbox({ "a.toy": "fine\n", "gone.toy": "fine\n", "data.json": "1" });
  const server = addScripted(box, (server, name) => Object.assign(server.serverInfo, { name }), { data: name });
  const host = await box.host();
  await host.run({ action: "diagnostics", path: "a.toy" });
  box.write({ "gone.toy": null, "data.json": "2" });
  await host.run({ action: "diagnostics", path: "a.toy" });
  expect(changesHeardBy(server)).toEqual(expected);
});

test("open documents are bounded, least recently used first", async () => {
  const box = sandbox(Object.fromEntries(Array.from({ length: 700 }, (_, index) => [`${index}.toy`, "BAD\n"])));
  const server = addScripted(box);
  const host = await box.host();
  expect(await host.run({ action: "diagnostics" })).toMatchObject({ status: "complete", errors: 700 });
  const [opened, closed] = ["didOpen", "didClose"].map((method) =>
    server.events(`textDocument/${method}`).map(({ params }) => params.textDocument.uri),
  );
  expect(opened.length - closed.length).toBeLessThanOrEqual(512);
  expect(closed).toEqual(opened.slice(0, closed.length));
});
