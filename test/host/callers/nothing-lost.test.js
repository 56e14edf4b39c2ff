// Every finding reaches its caller once, or the caller is told what was not checked.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { addScripted, places, sandbox } from "../../support/index.js";

const ME = { caller: "me" };
const findings = (text) => text.match(/^\S+:\d+(?=:\d+: )/gm) ?? [];

async function start(files = { "a.toy": "fine\n", "b.toy": "fine\n" }, script = undefined, options = undefined) {
  const box = sandbox(files, options);
  box.configure({ timeouts: { hook: 200_000 } });
  const toy = addScripted(box, script);
  const host = await box.host();
  const command = async (work = () => {}) => {
    await host.beforeEdit({}, ME);
    await work();
    return host.afterEdit({}, ME);
  };
  const last = (fields) => host.run({ action: "check", since: "last", ...fields }, ME);
  return { box, toy, host, command, last };
}

function savedFileOf(box) {
  const name = createHash("sha256").update(`${box.root}\0me`).digest("hex").slice(0, 32);
  return path.join(box.lsphostHome, "cache/baselines", `${name}.json`);
}

describe("with git moving HEAD", () => {
  test.each([
    ["a detached HEAD", ["--detach"]],
    ["a new branch", ["-b", "new"]],
    ["another branch, which has an error of its own", ["other"]],
  ])("a commit on %s is reported", async (_name, target) => {
    const { box, command } = await start();
    box.git("switch", "-qc", "other");
    box.write({ "b.toy": "BAD\n" });
    box.commit();
    box.git("switch", "-q", "main");
    const text = await command(() => {
      box.git("checkout", "-q", ...target);
      box.write({ "a.toy": "BAD\n" });
      box.commit();
    });
    expect(findings(text)).toEqual(["a.toy:1"]);
  });

  test("a repository's first commit is reported", async () => {
    const { box, command } = await start({ "a.toy": "old BAD\n" }, undefined, { git: false });
    box.git("init", "-q");
    const text = await command(() => {
      box.write({ "new.toy": "BAD\n" });
      box.commit();
    });
    expect(findings(text)).toEqual(["new.toy:1"]);
  });

  test("a rebase reports its conflict, and then what resolving it broke", async () => {
    const { box, command } = await start(undefined, (server) => {
      server.diagnose = (uri) =>
        server.find(uri, /BAD|<<<<<<</g).map(({ word, range }) => ({ range, message: word, severity: 1 }));
    });
    box.git("branch", "topic");
    for (const branch of ["main", "topic"]) {
      box.git("switch", "-q", branch);
      box.write({ "a.toy": `${branch}\n` });
      box.commit();
    }
    expect(await command(() => expect(() => box.git("rebase", "main")).toThrow())).toContain("a.toy:1:1: error: <<<");
    const resolve = () => {
      box.write({ "a.toy": "both\nBAD\n" });
      box.commit();
      box.git("rebase", "--continue");
    };
    expect(findings(await command(resolve))).toEqual(["a.toy:2"]);
  });

  test("work that a switch carries along is neither blamed again nor forgotten", async () => {
    const { box, host, command } = await start();
    box.git("branch", "other");
    box.write({ "c.toy": "" });
    box.commit();
    box.write({ "b.toy": "the user's BAD\n" });
    await command(() => box.write({ "a.toy": "BAD\n" }));
    expect(await command(() => box.git("switch", "-q", "other"))).toBe("");
    expect(findings(await host.beforeStop(ME))).toEqual(["a.toy:1"]);
  });
});

test("edits made while the server is down are checked once it is back", async () => {
  const { box, toy, host, command } = await start(undefined, (server) => server.isOpen("up") || process.exit(1));
  expect(await command(() => box.write({ "a.toy": "BAD\n" }))).toContain("Left out a.toy");
  for (const text of ["1", "2", "3"]) expect(await command(() => box.write({ "b.toy": text }))).toContain("b.toy");
  toy.open("up");
  await host.restart();
  expect(findings(await command())).toEqual(["a.toy:1"]);
  expect(await command()).toBe("");
});

test("a source whose bundled server is not installed is named after each edit, and prose is not", async () => {
  const box = sandbox({ "main.zig": "", "README.md": "" }, { git: false });
  const host = await box.host({ env: { ...box.env, PATH: box.home } });
  const write = async (file, text) => {
    await host.beforeEdit({ paths: [file] });
    box.write({ [file]: text });
    return host.afterEdit({ paths: [file] });
  };
  expect(await write("main.zig", "one")).toContain("zls is not installed");
  expect(await write("main.zig", "two")).toContain("as before: main.zig");
  expect(await write("README.md", "three")).toBe("");
});

describe("what a limit cuts", () => {
  test("comes with the next check since last", async () => {
    const { box, host, last } = await start();
    box.write({ "a.toy": "BAD\n".repeat(5) });
    expect(places(await host.run({ action: "check", limit: 1 }, ME))).toEqual(["a.toy:1"]);
    expect(await last({ limit: 2 })).toMatchObject({ items: [{ line: 2 }, { line: 3 }], omitted: 2, stillOpen: 1 });
    expect(places(await last())).toEqual(["a.toy:4", "a.toy:5"]);
  });

  test("comes with the next tool calls, unless it has been mended", async () => {
    const { box, command } = await start();
    const told = findings(await command(() => box.write({ "a.toy": "BAD\n".repeat(400) })));
    for (let text = await command(); text; text = await command()) told.push(...findings(text));
    expect(told).toEqual(Array.from({ length: 400 }, (_, index) => `a.toy:${index + 1}`));
    await command(() => box.write({ "b.toy": "BAD\n".repeat(30) }));
    box.write({ "b.toy": "fine\n" });
    expect(await command()).toBe("");
  });
});

test("a command is not blamed for another caller's edit while it ran", async () => {
  const { box, host, command } = await start();
  const [edit, other] = [{ paths: ["b.toy"] }, { caller: "other" }];
  const text = await command(async () => {
    await host.beforeEdit(edit, other);
    box.write({ "a.toy": "BAD\n", "b.toy": "BAD\n" });
    expect(findings(await host.afterEdit(edit, other))).toEqual(["b.toy:1"]);
  });
  expect(findings(text)).toEqual(["a.toy:1"]);
});

test("a command whose start was not seen is said to be unchecked", async () => {
  const { box, host } = await start();
  box.write({ "a.toy": "BAD\n" });
  expect(await host.afterEdit({}, ME)).toContain("did not see this command start");
});

describe("a saved baseline", () => {
  test("of version 0.1.0 opens whole", async () => {
    const { box, host, last } = await start();
    box.write({ "a.toy": "told BAD\n", "b.toy": "owed BAD\n", "c.toy": "running BAD\n" });
    const item = {
      path: "a.toy",
      line: 1,
      column: 6,
      text: "told BAD",
      severity: "error",
      message: "BAD word",
      source: "toy",
    };
    const dirty = ["a.toy", "b.toy", "c.toy"].map((name) => [box.path(name), box.read(name)]);
    const saved = {
      formatVersion: 1,
      seen: { commit: box.git("rev-parse", "HEAD").trim(), branch: "refs/heads/main", dirty },
      unclaimed: [],
      owed: [[box.path("b.toy"), "fine\n"]],
      tools: [["call", [[box.path("c.toy"), null]]]],
      open: [{ file: box.path("a.toy"), item, isDelivered: true }],
      mentioned: [],
    };
    box.write({ [savedFileOf(box)]: saved });
    expect(await last()).toMatchObject({ status: "complete", items: [{ path: "b.toy" }], stillOpen: 1 });
    expect(findings(await host.afterEdit({ id: "call" }, ME))).toEqual(["c.toy:1"]);
  });

  test.each([
    "{ torn",
    { formatVersion: 1, seen: { dirty: [[1, 2]] } },
    { formatVersion: 1, seen: { dirty: [] }, open: [null] },
  ])("that is damaged (%j) is named, and replaced", async (content) => {
    const { box, last } = await start();
    box.write({ [savedFileOf(box)]: content, "a.toy": "BAD\n" });
    expect(await last()).toMatchObject({ errors: 1, notes: [expect.stringContaining(savedFileOf(box))] });
    expect(await (await box.host()).run({ action: "check", since: "last" }, ME)).toMatchObject({
      errors: 0,
      stillOpen: 1,
    });
  });

  test("that cannot be written is told once, with the file and the next step", async () => {
    const { box, command, last } = await start();
    fs.mkdirSync(savedFileOf(box).replace(/baselines.*/, ""), { recursive: true });
    fs.writeFileSync(path.dirname(savedFileOf(box)), "");
    const told = new RegExp(`Cannot write ${savedFileOf(box)}.*LSPHOST_HOME`);
    expect(await command()).toMatch(told);
    expect(await command()).toBe("");
    expect((await last()).notes).toBeUndefined();
    expect((await (await box.host()).run({ action: "check", since: "last" }, ME)).notes[0]).toMatch(told);
  });
});

test("an error that somebody else mended is told again when the caller brings it back", async () => {
  const { box, command } = await start();
  expect(findings(await command(() => box.write({ "a.toy": "BAD\n" })))).toEqual(["a.toy:1"]);
  box.write({ "a.toy": "fine\n" });
  expect(findings(await command(() => box.write({ "a.toy": "BAD\n" })))).toEqual(["a.toy:1"]);
});
