import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { bundled } from "../../support/bundled.js";
import { sandbox } from "../../support/index.js";
import { withFault } from "./faulty-disk.js";
import { addEditor, RENAME, stateOf } from "./support.js";

const PROGRAM = await bundled(new URL("dying-host.js", import.meta.url));
const EDIT = { ...RENAME, allowFileOperations: true };
const UNDO = { action: "undo" };

/** An edit that changes one file, deletes another and creates a third in a new folder. */
async function setUp() {
  const box = sandbox({ "a.toy": "old one\n", "b.toy": "two\n" }, { git: false });
  const toy = addEditor(box);
  toy.steps(toy.change("a.toy"), { kind: "rename", oldUri: toy.uri("b.toy"), newUri: toy.uri("new/b.toy") });
  const host = await box.host();
  const states = { unedited: stateOf(box) };
  await host.run(EDIT);
  states.edited = stateOf(box);
  await host.run(UNDO);

  const runFaulty = async (request, fault, nth) => {
    if (fault !== "kill") return withFault(fault, nth, () => host.run(request));
    const options = { root: box.root, pluginDirs: box.pluginDirs, env: box.env };
    const args = [PROGRAM, JSON.stringify({ options, request, nth })];
    const [error, stdout] = await new Promise((resolve) => execFile(process.execPath, args, (...all) => resolve(all)));
    if (error && error.signal !== "SIGKILL") throw error;
    return error ? { isKilled: true } : JSON.parse(stdout);
  };
  /** Spares the wait for a dead process's locks to expire. */
  const ageLocks = () => {
    const names = fs.readdirSync(box.lsphostHome, { recursive: true }).filter((name) => name.endsWith(".lock"));
    for (const name of names) fs.utimesSync(path.join(box.lsphostHome, name), 0, 0);
  };
  return { box, host, states, runFaulty, ageLocks };
}

test.each([
  ["an edit", "kill", EDIT],
  ["an edit", "full", EDIT],
  ["an undo", "kill", UNDO],
  ["an undo", "error", UNDO],
])(
  "%s with a fault (%s) at each write leaves all files old or all new",
  async (_, fault, request) => {
    const { box, host, states, runFaulty, ageLocks } = await setUp();
    const [old, fresh] = request === EDIT ? [states.unedited, states.edited] : [states.edited, states.unedited];
    const isEdited = async () => (await host.run({ ...UNDO, list: true })).items.length > 0;
    const seen = new Set();
    for (let nth = 1; ; nth++) {
      if ((await isEdited()) !== (request === UNDO)) await host.run(request === UNDO ? EDIT : UNDO);
      expect(stateOf(box)).toEqual(old);
      const { isKilled, outcome, steps } = await runFaulty(request, fault, nth);
      // A process that lives to report a failure has already put everything back.
      if (!isKilled && !outcome.applied) expect([outcome.code, stateOf(box)], `write ${nth}`).toEqual(["refused", old]);
      ageLocks();
      await host.run({ action: "status" });
      const state = stateOf(box);
      const isDone = (await isEdited()) === (request === EDIT);
      expect(state, `write ${nth}`).toEqual(isDone ? fresh : old);
      if (!isKilled) expect(isDone).toBe(outcome.applied ?? false);
      seen.add(isDone);
      if (steps?.length < nth) break;
    }
    expect(seen).toEqual(new Set([false, true]));
  },
  900_000,
);

/** Kills an edit when it has replaced a.toy and nothing else. */
async function killHalfWay({ box, host, runFaulty }) {
  const { steps } = await runFaulty(EDIT, "kill", 0);
  await host.run(UNDO);
  await runFaulty(EDIT, "kill", steps.indexOf(`unlink ${box.path("b.toy")}`) + 1);
  expect([box.read("a.toy"), box.read("b.toy")]).toEqual(["renamed one\n", "two\n"]);
}

test("a new process waits out a dead one's lock, and answers from the restored files", async () => {
  const setting = await setUp();
  await killHalfWay(setting);
  const { items } = await setting.box.json(["--no-daemon", "hover", "a.toy:1:1"]);
  expect([items[0].text, stateOf(setting.box)]).toEqual(["old", setting.states.unedited]);
});

test("recovery can itself be killed at each write", async () => {
  const setting = await setUp();
  const { box, states, runFaulty, ageLocks } = setting;
  await killHalfWay(setting);
  for (let nth = 1, isKilled = true; isKilled; nth++) {
    ageLocks();
    ({ isKilled } = await runFaulty({ action: "status" }, "kill", nth));
    expect(isKilled || nth > 2).toBe(true);
  }
  expect(stateOf(box)).toEqual(states.unedited);
});

test("recovery keeps what was written since, and the old text beside it", async () => {
  const setting = await setUp();
  const { box, host } = setting;
  await killHalfWay(setting);
  box.write({ "a.toy": "mine\n" });
  setting.ageLocks();
  const { notes } = await host.run({ action: "status" });
  const [kept, ...rest] = Object.keys(stateOf(box));
  expect([box.read("a.toy"), box.read(kept), rest]).toEqual(["mine\n", "old one\n", ["a.toy", "b.toy"]]);
  expect(notes).toEqual([expect.stringMatching(new RegExp(`except in a.toy.* is in ${kept}: compare`))]);
  expect(host.logs(undefined, 10).flatMap(({ lines }) => lines)).toContainEqual(expect.stringContaining(kept));
});
