import { renderResult } from "lsphost";
import { expect, test } from "vitest";
import { addScripted, places, sandbox } from "../../support/index.js";

async function start(files, script, options) {
  const box = sandbox(files, options);
  const server = addScripted(box, script);
  const host = await box.host();
  const last = (caller = "me") => host.run({ action: "check", since: "last" }, { caller });
  return { box, server, host, last };
}

test("hundreds of old errors, and another project's, stay out of the report", async () => {
  const old = Array.from({ length: 300 }, (_, index) => `old ${index} BAD ODD\n`).join("");
  const { box, host } = await start({ ".gitignore": "nested\n", "a.toy": old, "b.toy": old });
  box.git("init", "-q", "nested");
  box.write({ "nested/c.toy": "BAD\n" });
  expect((await host.run({ action: "diagnostics", path: "nested/c.toy" })).errors).toBe(1);
  box.write({ "a.toy": `new BAD\n${old}new ODD\n` });
  expect(places(await host.run({ action: "check" }))).toEqual(["a.toy:1", "a.toy:302"]);
  expect(places(await host.run({ action: "check", severity: "error" }))).toEqual(["a.toy:1"]);
  expect(places(await host.run({ action: "check", paths: ["b.toy"] }))).toEqual([]);
});

test("since last: each finding once for each caller, then counted as open, then as fixed", async () => {
  const { box, last } = await start({ "a.toy": "fine\n" });
  box.write({ "a.toy": "one BAD\n" });
  expect(places(await last())).toEqual(["a.toy:1"]);
  expect(await last()).toMatchObject({ items: [], stillOpen: 1 });
  box.write({ "a.toy": "two BAD\none BAD\n" });
  expect(renderResult("check", await last())).toMatch(
    /^1 new error \(1 reported earlier still open, 1 file checked\)\.\na\.toy:1:5/,
  );
  expect(places(await last("another"))).toEqual(["a.toy:1", "a.toy:2"]);
  box.write({ "a.toy": "fine\n" });
  expect(await last()).toMatchObject({ items: [], fixed: 2, stillOpen: 0 });
});

test("since last: a commit keeps the baseline, and a switch of branch resets it", async () => {
  const { box, last } = await start({ "a.toy": "fine\n" });
  box.git("branch", "clean");
  await last();
  box.write({ "a.toy": "BAD\n" });
  box.commit();
  expect(places(await last())).toEqual(["a.toy:1"]);
  box.git("switch", "-q", "clean");
  await last();
  box.git("switch", "-q", "main");
  expect(await last()).toMatchObject({ status: "complete", items: [], stillOpen: 0 });
});

test("since last outlives the process", async () => {
  const { box } = await start({ "a.toy": "fine\n" });
  const last = () => box.json(["--no-daemon", "--caller", "script", "check", "--since", "last"]);
  box.write({ "a.toy": "BAD\n" });
  expect(await last()).toMatchObject({ errors: 1 });
  expect(await last()).toMatchObject({ errors: 0, stillOpen: 1 });
});

test("with no baseline every finding is listed, as partial, and the next check has one", async () => {
  const { box, last } = await start({ "a.toy": "old BAD\n" }, undefined, { git: false });
  expect(await last()).toMatchObject({ status: "partial", errors: 1, reason: expect.stringContaining("no baseline") });
  box.write({ "a.toy": "old BAD\nnew BAD\n" });
  expect(await last()).toMatchObject({ status: "complete", items: [{ line: 2 }] });
});

test("what could not be checked is named, and comes with the caller's next check", async () => {
  const script = (server) => {
    const { diagnose } = server;
    server.diagnose = (uri) => (uri.endsWith("b.toy") && !server.isOpen("mended") ? server.missing() : diagnose(uri));
  };
  const { box, server, last } = await start({ "a.toy": "fine\n", "b.toy": "fine\n" }, script);
  box.write({ "a.toy": "BAD\n", "b.toy": "BAD\n" });
  expect(await last()).toMatchObject({
    status: "partial",
    reason: expect.stringContaining("b.toy"),
    items: [{ path: "a.toy" }],
  });
  server.open("mended");
  expect(await last()).toMatchObject({ status: "complete", items: [{ path: "b.toy" }], stillOpen: 1 });
});

test("in a language whose imports are unknown every file is checked, and the text caps the others", async () => {
  const script = (server) => {
    const { diagnose } = server;
    const isArmed = () => [...server.documents.values()].some(({ text }) => text.includes("armed"));
    server.diagnose = (uri) => (isArmed() ? diagnose(uri) : []);
  };
  const callers = Array.from({ length: 30 }, (_, index) => [`caller${index}.toy`, "BAD BAD BAD BAD BAD BAD BAD BAD\n"]);
  const { box, host } = await start({ "lib.toy": "", ...Object.fromEntries(callers) }, script);
  box.write({ "lib.toy": "armed\n" });
  const result = await host.run({ action: "check" });
  expect(result).toMatchObject({ status: "complete", errors: 240, checked: 31 });
  expect(renderResult("check", result)).toMatch(
    /^240 new errors[\s\S]*Broken in 30 other files[\s\S]*more in caller0\.toy[\s\S]*more files$/,
  );
});

test("a folder whose changes are not followed is never called clean", async () => {
  const { box, host } = await start({ ".gitignore": "scratch\n", "a.toy": "", "named.toy/a.toy": "" });
  box.write({ "scratch/deep/b.toy": "BAD\n", "../beside/c.toy": "BAD\n" });
  for (const path of ["scratch", "scratch/deep", "../beside"]) {
    const reason = expect.stringContaining("its changes are not followed");
    expect(await host.run({ action: "check", path }), path).toMatchObject({ status: "partial", reason });
  }
  expect((await host.run({ action: "check", paths: [".", "named.toy"] })).status).toBe("complete");

  const alone = await (await box.host({ root: box.path("scratch") })).run({ action: "check" });
  expect([places(alone), alone.reason]).toEqual([["deep/b.toy:1"], expect.stringContaining("no baseline")]);
});
