// npm run bench -- [PART...] [--only NAME,...] [--count N] [--seed TEXT] [--kinds KIND,...] [--against DIR].
// See docs/performance.md.
import { parseArgs } from "node:util";

const PARTS = {
  servers: async (options) => (await import("./speed/servers.js")).servers(options),
  overhead: async () => (await import("./speed/overhead.js")).overhead(),
  soak: async (options) => (await import("./soak/run.js")).soak(options),
  accuracy: async (options) => (await import("./accuracy/run.js")).accuracy(options),
  compare: async (options) => (await import("./speed/compare.js")).compare(options),
};

const text = { type: "string" };
const options = { only: text, count: text, kinds: text, against: text, seed: { ...text, default: "1" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const unknown = positionals.find((name) => !(name in PARTS));
if (unknown) throw new Error(`"${unknown}" is not one of: ${Object.keys(PARTS).join(", ")}`);
const usual = values.against ? ["compare"] : Object.keys(PARTS).filter((name) => name !== "compare");
for (const name of positionals.length > 0 ? positionals : usual) {
  console.log(`## ${name}\n`);
  const isRight = await PARTS[name]({
    only: values.only?.split(","),
    count: values.count && Number(values.count),
    seed: values.seed,
    kinds: values.kinds?.split(","),
    against: values.against,
  });
  if (!isRight) process.exitCode = 1;
}
