import { deepStrictEqual } from "node:assert";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

/**
 * Runs the contenders in turn, round after round, so that all meet the same load. Each is `[work, verify?, before?]`,
 * and only `work` is timed. Returns each one's median in milliseconds.
 */
export async function race(contenders, rounds, warmUps = 0) {
  const entries = Object.entries(contenders);
  const times = Object.fromEntries(entries.map(([name]) => [name, []]));
  for (let round = 0; round < warmUps + rounds; round++) {
    // Who goes first rotates, since a server's background work falls on whoever is next.
    for (const [name, [work, verify, before]] of [
      ...entries.slice(round % entries.length),
      ...entries.slice(0, round % entries.length),
    ]) {
      await before?.(round);
      const started = performance.now();
      const answer = await work(round);
      if (round >= warmUps) times[name].push(performance.now() - started);
      await verify?.(answer, round);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function ms(value) {
  return value < 20 ? value.toFixed(1) : String(Math.round(value));
}

export function ratio(value, base) {
  return `${(value / base).toFixed(value / base < 10 ? 2 : 0)}x`;
}

export function expectSame(actual, expected) {
  deepStrictEqual(...[actual, expected].map((places) => [...new Set(places)].sort()));
}

/** The "path:line" of each place that a text names. */
export function placesIn(text, root) {
  return text.replaceAll(`${root}/`, "").match(/[\w./-]+\.\w+:\d+(?=:\d+)/g) ?? [];
}

export async function startMcp(box, args, env = {}) {
  const client = new Client({ name: "benchmark", version: "1" });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args,
      cwd: box.root,
      env: { ...box.env, ...env },
      stderr: "ignore",
    }),
  );
  const call = async (name, input) =>
    (await client.callTool({ name, arguments: input }, { timeout: 25_000 })).content.map(({ text }) => text).join("\n");
  return { client, call };
}
