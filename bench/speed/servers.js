// lsphost beside the floor, the compiler and cclsp, on each server and project. A wrong answer of ours ends the run.
import { deepStrictEqual, ok } from "node:assert";
import path from "node:path";
import { Sandbox } from "../../test/support/sandbox.js";
import { fromNpm } from "../downloads.js";
import { printTable } from "../report.js";
import { CASES, editsOf } from "./cases.js";
import { startFloor } from "./floor.js";
import { expectSame, median, ms, placesIn, race, ratio, startMcp } from "./timing.js";

const NO_ANSWER = "no answer";
const placesOf = ({ items }) => items.map((item) => `${item.path}:${item.line}`);

export async function servers({ only }) {
  const tables = { navigation: [], edits: [] };
  for (const subject of CASES.filter(
    ({ server, project }) => !only || only.every((name) => [server, project].includes(name)),
  )) {
    // Each contender has its own copy, so that no server sees another's writes.
    const [box, floorBox, peerBox] = [0, 1, 2].map(() => new Sandbox(subject.files()));
    const label = { Server: subject.server, Project: subject.project };
    console.error(`${subject.server} on ${subject.project}`);
    let floor;
    try {
      for (const copy of [box, floorBox, peerBox]) subject.prepare?.(copy);
      const edits = editsOf(box, subject);
      const cold = await coldStart(subject, box, floorBox, edits);
      floor = await startFloor(floorBox, subject, edits.target);
      const host = await box.host();
      const warm = await navigation(box, floor, host, edits, subject.isLarge ? 60 : 400);
      const checks = { ...(await bodyEdits(box, floor, host, edits)), ...(await signatureEdits(subject, box, host)) };
      const peer = await cclsp(subject, peerBox, edits, await floor.references());
      tables.navigation.push({ ...label, ...warm, cclsp: peer.references, ...cold });
      tables.edits.push({ ...label, ...checks, "cclsp, one file": peer.diagnostics });
    } finally {
      await Promise.all([floor, box, floorBox, peerBox].map((part) => part?.close()));
    }
  }
  for (const rows of Object.values(tables)) printTable(rows);
  return true;
}

async function coldStart(subject, box, floorBox, { target }) {
  let floor;
  let expected;
  const askFloor = async () => {
    floor = await startFloor(floorBox, subject, target);
    expected = await floor.references();
  };
  const askCli = () => box.json(["references", `${target.path}:${target.line}:${target.column}`]);
  const verify = async (result) => {
    expectSame(placesOf(result), expected);
    await box.cli(["stop"]);
  };
  const times = await race(
    { floor: [askFloor, () => floor.close()], cli: [askCli, verify] },
    subject.isLarge ? 3 : 7,
    1,
  );
  return { "Cold floor": ms(times.floor), "Cold CLI": ms(times.cli) };
}

async function navigation(box, floor, host, { target }, rounds) {
  const request = { action: "references", ...target };
  const expected = await floor.references();
  const mcp = await startMcp(box, box.command("mcp"));
  const contenders = {
    floor: [() => floor.references()],
    library: [() => host.run(request), (result) => expectSame(placesOf(result), expected)],
    mcp: [() => mcp.call("lsp", request), (text) => expectSame(placesIn(text, box.root), expected)],
  };
  const times = await race(contenders, rounds, rounds).finally(() => mcp.client.close());
  await box.cli(["stop"]);
  return { Floor: ms(times.floor), Library: ms(times.library), MCP: ms(times.mcp) };
}

async function bodyEdits(box, floor, host, { body, bodyLine, original, target }) {
  const contenders = {
    floor: [
      (round) => floor.errorsWith(body(round)[target.path]),
      (lines, round) => deepStrictEqual(lines.includes(bodyLine), round % 2 === 1),
    ],
    check: [
      () => host.run({ action: "check", severity: "error" }),
      (result, round) =>
        deepStrictEqual(
          [result.status, placesOf(result)],
          ["complete", round % 2 === 1 ? [`${target.path}:${bodyLine}`] : []],
        ),
      (round) => box.write(body(round)),
    ],
  };
  const times = await race(contenders, 20, 6);
  box.write(original);
  await floor.errorsWith(original[target.path]);
  return { "Body: floor": ms(times.floor), "Body: check": ms(times.check) };
}

/** The first pass over the functions is a warm-up. The compiler runs after each timed edit, and must agree. */
async function signatureEdits(subject, box, host) {
  const { functions, isLarge } = subject;
  const keyOf = ({ path, line, message }) => `${path}:${line} ${message}`;
  const old = new Set(subject.compile(box).map(keyOf));
  const times = { check: [], compiler: [] };
  for (let round = 0; round < functions.length + (isLarge ? 1 : Math.max(3, functions.length)); round++) {
    const { signature, original } = editsOf(box, subject, functions[round % functions.length]);
    box.write(signature(round));
    const started = performance.now();
    const result = await host.run({ action: "check", severity: "error" });
    const checked = performance.now();
    if (round >= functions.length) {
      const fresh = subject.compile(box).filter((error) => !old.has(keyOf(error)));
      times.check.push(checked - started);
      times.compiler.push(performance.now() - checked);
      ok(result.status === "complete" && fresh.length > 0, result.reason);
      // Go's compiler stops at the first package that fails.
      const isSeen = (place) => subject.server !== "gopls" || placesOf({ items: fresh }).includes(place);
      expectSame(placesOf(result).filter(isSeen), placesOf({ items: fresh }));
    }
    box.write(original);
  }
  const [check, compiler] = [times.check, times.compiler].map(median);
  return { "Signature: check": ms(check), Compiler: ms(compiler), "Faster by": ratio(compiler, check) };
}

/** Its wrong answers are counted, and shown beside its time. */
async function cclsp(subject, box, { target, body }, expected) {
  const peer = await startCclsp(subject, box);
  const ask = async (tool, input) => {
    const text = await peer.call(tool, { file_path: box.path(target.path), ...input });
    if (/timeout/i.test(text)) throw new Error(text);
    return text;
  };
  const findReferences = () => ask("find_references", { symbol_name: subject.functions[0][1] });
  const findsAll = (text) => expected.every((place) => placesIn(text, box.root).includes(place));
  const diagnose = () => ask("get_diagnostics");
  const isCurrent = (text, round) =>
    text.includes(`missing${round}`) === (round % 2 === 1) && !text.includes(`missing${round - 1}`);
  try {
    const references = await timePeer(findReferences, findsAll, 20, 20);
    if (references === NO_ANSWER) return { references, diagnostics: NO_ANSWER };
    return { references, diagnostics: await timePeer(diagnose, isCurrent, 4, 0, (round) => box.write(body(round))) };
  } finally {
    await peer.client.close();
  }
}

function startCclsp({ extension, command, initializationOptions }, box) {
  const settings = box.path("../cclsp.json");
  const server = { extensions: [extension], command, rootDir: box.root, initializationOptions };
  box.write({ [settings]: { servers: [server] } });
  return startMcp(box, [path.join(fromNpm("cclsp", "0.7.0"), "dist/index.js")], { CCLSP_CONFIG_PATH: settings });
}

/** A wrong answer from the peer is counted, and does not end the run. */
async function timePeer(work, isRight, rounds, warmUps, before) {
  let wrong = 0;
  const count = (text, round) => {
    if (round >= warmUps && !isRight(text, round)) wrong++;
  };
  const times = await race({ peer: [work, count, before] }, rounds, warmUps).catch(() => undefined);
  if (!times) return NO_ANSWER;
  return ms(times.peer) + (wrong > 0 ? ` (${wrong} of ${rounds} wrong)` : "");
}
