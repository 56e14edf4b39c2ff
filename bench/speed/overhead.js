// What lsphost itself costs: process starts, memory, a large repository, many plugins.
import { deepStrictEqual, ok } from "node:assert";
import { spawnSync } from "node:child_process";
import { installManyPlugins } from "../../test/support/many-plugins.js";
import { Sandbox } from "../../test/support/sandbox.js";
import { printTable } from "../report.js";
import { CASES, editsOf } from "./cases.js";
import { ms, race, ratio, startMcp } from "./timing.js";

const [SUBJECT] = CASES;
const REQUESTS = 20_000;

export async function overhead() {
  const filler = Array.from({ length: 50_000 }, (_, index) => {
    const folder = `packages/p${Math.floor(index / 100)}`;
    return index % 100 === 0
      ? [`${folder}/tsconfig.json`, {}]
      : [`${folder}/src/m${index}.ts`, `export const value${index} = ${index};\n`];
  });
  const own = { ...SUBJECT.files(), "tsconfig.json": { ...SUBJECT.files()["tsconfig.json"], include: ["src"] } };
  const [small, large, crowded] = [own, { ...own, ...Object.fromEntries(filler) }, own].map(
    (files) => new Sandbox(files),
  );
  try {
    await installManyPlugins(crowded, 500);
    const rows = [
      ...(await starts(small)),
      ...(await largeRepository(small, large)),
      ...(await manyPlugins(small, crowded)),
      ...(await longUse(small)),
    ];
    printTable(rows.map(([Work, Measured]) => ({ Work, Measured })));
    return true;
  } finally {
    await Promise.all([small, large, crowded].map((box) => box.close()));
  }
}

function node(box, args, input) {
  return spawnSync(process.execPath, args, { cwd: box.root, env: box.env, input, encoding: "utf8" }).stdout;
}

function hover(box, before, target = `src/lib.ts:${box.marks.total.line}:${box.marks.total.column}`) {
  return [() => node(box, box.command("hover", target)), (text) => ok(text.includes("Adds it all up"), text), before];
}

async function starts(box) {
  const payload = {
    session_id: "a",
    cwd: box.root,
    hook_event_name: "PostToolUse",
    tool_name: "Bash",
    tool_input: { command: "ls" },
  };
  const hook = [
    () => node(box, box.command("hook", "claude"), JSON.stringify(payload)),
    (text) => deepStrictEqual(text, ""),
  ];
  const times = await race(
    { bare: [() => node(box, ["-e", "0"])], cli: hover(box), named: hover(box, undefined, "src/lib.ts:total"), hook },
    100,
    30,
  );
  let mcp;
  let tools;
  const list = async () => {
    mcp = await startMcp(box, box.command("mcp"));
    ({ tools } = await mcp.client.listTools());
  };
  const { start } = await race({ start: [list, () => mcp.client.close()] }, 15, 1);
  deepStrictEqual(tools.length, 2);
  const beside = (time) => `${ratio(time, times.bare)} \`node -e 0\` (${ms(time)} against ${ms(times.bare)} ms)`;
  return [
    ["Warm CLI call", beside(times.cli)],
    ["The same by name, which asks the server twice", beside(times.named)],
    ["Hook with nothing changed", beside(times.hook)],
    ["MCP start to `tools/list`", `${ms(start)} ms`],
    ["Tool list", `${Buffer.byteLength(JSON.stringify(tools))} bytes`],
  ];
}

async function largeRepository(...boxes) {
  const mcps = await Promise.all(boxes.map((box) => startMcp(box, box.command("mcp"))));
  const [small, large] = boxes.map((box, index) => {
    const { body } = editsOf(box, SUBJECT);
    const verify = (text, round) => ok(text.startsWith(round % 2 === 1 ? "1 new error" : "No new problems ("), text);
    return [() => mcps[index].call("lsp", { action: "check" }), verify, (round) => box.write(body(round))];
  });
  const times = await race({ small, large }, 60, 20).finally(() =>
    Promise.all(mcps.map(({ client }) => client.close())),
  );
  const rows = [
    [
      "Body edit among 50,000 files",
      `${ratio(times.large, times.small)} the small project's (${ms(times.large)} against ${ms(times.small)} ms)`,
    ],
    ["Daemon's memory: small project; 50,000 files", `${await memoryOf(boxes[0])} MB; ${await memoryOf(boxes[1])} MB`],
  ];
  await boxes[1].cli(["stop"]);
  boxes[0].git("checkout", ".");
  return rows;
}

async function manyPlugins(...boxes) {
  const compared = async (rounds, before) => {
    const [none, many] = boxes.map((box) => hover(box, before && (() => before(box))));
    const times = await race({ none, many }, rounds, rounds);
    return `${ms(times.many)} against ${ms(times.none)} ms with none`;
  };
  return [
    ["Cold CLI call with 500 plugins", await compared(9, (box) => box.cli(["stop"]))],
    ["Warm CLI call with 500 plugins", await compared(60)],
  ];
}

async function longUse(box) {
  const mcp = await startMcp(box, box.command("mcp"));
  const { target, body } = editsOf(box, SUBJECT);
  const readings = [];
  for (let count = 1; count <= REQUESTS; count++) {
    if (count % 20 === 0) box.write(body(count / 20));
    const text = await mcp.call(
      "lsp",
      count % 20 === 0 ? { action: "check", since: "last" } : { action: "references", ...target },
    );
    ok(/src\/app\.ts|new error|No new problems \(/.test(text), text);
    if (count % (REQUESTS / 4) === 0) readings.push(await memoryOf(box));
  }
  await mcp.client.close();
  return [["Daemon's memory after each 5,000 of 20,000 requests", `${readings.join(", ")} MB`]];
}

async function memoryOf(box) {
  return Math.round((await box.json(["status"])).daemon.memory / 1e6);
}
