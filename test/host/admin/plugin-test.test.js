import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { addScripted, REPOSITORY, sandbox } from "../../support/index.js";

const SAMPLES = { "broken.toy": "fine\nBAD # expect-error\n", "clean.toy": "fine\n" };

/** A scripted plugin with these samples, and a way to test it. */
function toy(samples, script, entry) {
  const box = sandbox();
  const { folder, events } = addScripted(box, script, { memoryBaseline: undefined, ...entry });
  box.write(Object.fromEntries(Object.entries(samples).map(([name, text]) => [`${folder}/samples/${name}`, text])));
  const run = async (...flags) => {
    const { code, stdout } = await box.cli(["plugin", "test", folder, "--json", ...flags]);
    const report = JSON.parse(stdout);
    return { code, report, server: report.servers?.[0] };
  };
  return { box, folder, events, run };
}

describe("a sound plugin", () => {
  test("passes, in a copy of its samples that is then removed", async () => {
    const { folder, events, run } = toy(SAMPLES);
    const { code, server } = await run();
    expect(code).toBe(0);
    expect(server).toMatchObject({
      outcome: "passed",
      actions: ["diagnostics", "check", "references", "hover"],
      diagnostics: "pull",
      samples: [
        { path: "broken.toy", ok: true, detail: "error on line 2: BAD word", editMs: expect.any(Number) },
        { path: "clean.toy", ok: true, detail: "clean" },
      ],
    });
    expect(server.startMs).toBeGreaterThan(0);
    expect(existsSync(events("start")[0].params.cwd)).toBe(false);
    expect(readFileSync(path.join(folder, "samples/broken.toy"), "utf8")).toBe(SAMPLES["broken.toy"]);
  });

  test("has its server started even with no samples", async () => {
    const { box, folder, events } = toy({});
    const { code, stdout } = await box.cli(["plugin", "test"], { cwd: folder });
    expect(stdout).toMatch(/toy: passed.*start-up +\d+ ms.*samples +none/s);
    expect([code, events("initialize").length]).toEqual([0, 1]);
  });

  test("may save its samples with a BOM and CRLF", async () => {
    const { server } = await toy({ "a.TOY": "\ufeffcafé\r\nBAD # expect-error\r\n" }).run();
    expect(server.samples).toMatchObject([{ ok: true, detail: "error on line 2: BAD word" }]);
  });
});

describe("the test fails, with the cause and a remedy, when", () => {
  test("the server exits at start", async () => {
    const { code, server } = await toy(SAMPLES, (server) => {
      server.fs.writeSync(2, "no runtime\nwas found\n");
      process.exit(7);
    }).run();
    expect(code).toBe(1);
    expect(server).toMatchObject({
      outcome: "failed",
      reason: "toy exited with code 7.",
      stderr: "no runtime\nwas found",
    });
    expect(server.remedy).toContain("by hand");
    expect(readFileSync(server.log, "utf8")).toContain("no runtime");
  });

  test("the server never answers", async () => {
    const mute = (server) => Object.assign(server.on, { initialize: server.never });
    const { server } = await toy({}, mute, { startupTimeout: 300 }).run();
    expect(server.remedy).toContain("--stdio");
  });

  test("the program is missing", async () => {
    const { code, server } = await toy(SAMPLES, undefined, { command: "no-such-ls", install: "ask Ada" }).run();
    expect([code, server.outcome]).toEqual([1, "failed"]);
    expect(server.reason).toMatch(/no-such-ls is not installed.*ask Ada/);
  });

  test("a known error is missed, or an unknown one found", async () => {
    const { code, server } = await toy({ "a.toy": "fine # expect-error\nBAD\n", "b.toy": "BAD\n" }).run();
    expect(code).toBe(1);
    expect(server.samples.map(({ detail }) => detail)).toEqual([
      "nothing was reported on line 1; found error on line 2: BAD word",
      "unexpected error on line 1: BAD word",
    ]);
  });

  test("the server's answers do not follow edits", async () => {
    const { server } = await toy(SAMPLES, (server) => delete server.on["textDocument/didChange"]).run();
    expect(server.samples[0]).toMatchObject({ ok: false, detail: expect.stringContaining("after a blank line") });
  });

  test("the server ignores unsaved text", async () => {
    const readsDisk = (server) => {
      server.onText = (uri) => server.documents.set(uri, { text: server.fs.readFileSync(new URL(uri), "utf8") });
    };
    const { server } = await toy(SAMPLES, readsDisk).run();
    expect(server.samples[0]).toMatchObject({ ok: false, detail: expect.stringContaining("in unsaved text") });
  });

  test("the server is silent on a clean file, and the manifest does not say so", async () => {
    const silent = (server) => {
      server.capabilities = { textDocumentSync: 1 };
      server.onText = (uri, version) => server.diagnose(uri).length > 0 && server.publish(uri, version);
    };
    const { server } = await toy(SAMPLES, silent, { diagnosticsTimeout: 1000 }).run();
    expect(server.samples[1]).toMatchObject({ ok: false, detail: expect.stringContaining("silentWhenClean") });
  });

  test("the manifest has no usable server", async () => {
    const { code, report } = await toy(SAMPLES, undefined, { args: "--stdio" }).run();
    expect([code, report.servers]).toEqual([1, []]);
    expect(report.problems[0].message).toContain("args");
  });
});

test("a server whose `when` does not hold is started only by name", async () => {
  const { run } = toy(SAMPLES, undefined, { when: [{ file: "toy.cfg" }] });
  expect(await run()).toMatchObject({ code: 1, server: { outcome: "skipped" } });
  expect(await run("--server", "toy")).toMatchObject({ code: 0, server: { outcome: "passed" } });
  expect(await run("--server", "tyo")).toMatchObject({ code: 2, report: { error: { code: "not_found" } } });
});

test("a folder that is no plugin is refused", async () => {
  const { code, stderr } = await sandbox().cli(["plugin", "test", path.join(REPOSITORY, "plugins")]);
  expect(code).toBe(2);
  expect(stderr).toContain("is not a plugin. Give one of those inside it");
});

describe("across two files", () => {
  const samples = { "lib.toy": "twice\n", "use.toy": "twice\nBAD expect-error\n" };
  const importing = (server, from) => {
    const { diagnose } = server;
    const textOf = (url) =>
      (from === "memory" && server.documents.get(url.href)?.text) || server.fs.readFileSync(url, "utf8");
    server.diagnose = (uri) => {
      const unknown = textOf(new URL("lib.toy", uri)).includes("twice") ? [] : server.find(uri, /twice/g);
      return [...diagnose(uri), ...unknown.map(({ range }) => ({ range, message: "Unknown" }))];
    };
  };
  const outcomeOf = async (files, entry) => {
    const box = sandbox();
    const { folder } = addScripted(box, importing, entry);
    box.write(Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/samples/${name}`, text])));
    return (await box.json(["plugin", "test", folder])).servers[0];
  };

  test.each([
    ["memory", true, "passed", "in memory too"],
    ["disk", false, "passed", "baselines come from a copy"],
    ["disk", true, "failed", "on disk only"],
  ])(
    "a server that reads imports from %s, with memoryBaseline %s, has %s",
    async (data, memoryBaseline, outcome, seen) => {
      expect(await outcomeOf(samples, { data, memoryBaseline })).toMatchObject({
        outcome,
        acrossFiles: expect.stringContaining(seen),
      });
    },
  );

  test.each([
    ["memoryBaseline", { "lib.toy": "twice\n" }, { memoryBaseline: true }],
    ["plantedError", samples, { data: "memory", plantedError: "fine" }],
  ])("%s fails where the samples do not bear it out", async (field, files, entry) => {
    expect(await outcomeOf(files, entry)).toMatchObject({ outcome: "failed", remedy: expect.stringContaining(field) });
  });
});
