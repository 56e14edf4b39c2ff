// The warm figures of this build beside those of another. The two take turns, so that both meet the same load.
import { deepStrictEqual, ok } from "node:assert";
import { spawnSync } from "node:child_process";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { REPOSITORY, Sandbox } from "../../test/support/sandbox.js";
import { printTable } from "../report.js";
import { CASES, editsOf } from "./cases.js";
import { expectSame, ms, race, ratio } from "./timing.js";

/** Each way gives a function that answers a request, and one that releases what it holds. */
const WAYS = { library: throughLibrary, CLI: throughCommandLine };

export async function compare({ against, only, count = 40 }) {
  if (!against) throw new Error("Name another built checkout of lsphost with --against DIR.");
  const builds = { ours: REPOSITORY, theirs: path.resolve(against) };
  const isWanted = ({ server, project, isLarge }) =>
    only ? only.every((name) => [server, project].includes(name)) : !isLarge;
  const rows = [];
  for (const subject of CASES.filter(isWanted)) {
    for (const way of Object.keys(WAYS)) {
      const figures = await measure(subject, WAYS[way], builds, count);
      rows.push({ Server: subject.server, Project: subject.project, Through: way, ...figures });
    }
  }
  printTable(rows);
  console.log("Each cell is this build's median over the other's, then both in ms.\n");
  return true;
}

async function measure(subject, way, builds, rounds) {
  const sides = {};
  try {
    for (const [name, build] of Object.entries(builds)) {
      const box = new Sandbox(subject.files());
      sides[name] = { box, edits: editsOf(box, subject) };
      subject.prepare?.(box);
      Object.assign(sides[name], await way(box, build));
    }
    const references = { action: "references", ...sides.ours.edits.target };
    const check = { action: "check", severity: "error" };
    return {
      Navigation: await timeBoth(sides, references, rounds * 3, () => true),
      "Body edit": await timeBoth(sides, check, rounds, (round) => round % 2 === 1, "body"),
      "Signature edit": await timeBoth(sides, check, Math.ceil(rounds / 3), () => true, "signature"),
    };
  } finally {
    for (const { box, close } of Object.values(sides)) {
      await close?.();
      await box.close();
    }
  }
}

/** Both answers must be complete and the same, and hold items in just the rounds that `hasItems` picks. */
async function timeBoth(sides, request, rounds, hasItems, editKind) {
  const firstAnswers = [];
  const verify = ({ status, reason, items }, round) => {
    ok(status === "complete", reason);
    deepStrictEqual(items.length > 0, hasItems(round));
    const places = items.map((item) => `${item.path}:${item.line}`);
    firstAnswers[round] ??= places;
    expectSame(places, firstAnswers[round]);
  };
  const contender = ({ box, edits, ask }) => [
    () => ask(request),
    verify,
    (round) => editKind && box.write(edits[editKind](round)),
  ];
  const contenders = { ours: contender(sides.ours), theirs: contender(sides.theirs) };
  const { ours, theirs } = await race(contenders, rounds, Math.ceil(rounds / 2));
  return `${ratio(ours, theirs)} (${ms(ours)}, ${ms(theirs)})`;
}

async function throughLibrary(box, build) {
  const { createHost } = await import(pathToFileURL(path.join(build, "dist/index.js")));
  const host = await createHost({ root: box.root, env: box.env });
  return { ask: (request) => host.run(request), close: () => host.close() };
}

function throughCommandLine(box, build) {
  box.script = path.join(build, "dist/lsphost.cjs");
  const ask = ({ action, path: file, line, column, severity }) => {
    const args = box.command("--json", action, file ? `${file}:${line}:${column}` : `--severity=${severity}`);
    return JSON.parse(spawnSync(process.execPath, args, { cwd: box.root, env: box.env, encoding: "utf8" }).stdout);
  };
  return { ask };
}
