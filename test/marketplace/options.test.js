import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../support/index.js";
import {
  askToy,
  Folder,
  refuse,
  succeed,
  toyMarketplace,
  toyPlugin,
  toyServer,
  under,
} from "../support/marketplace.js";

const SECRET = 's3cr3t "quoted" value';

/** A plugin that passes each option to its server in initializationOptions. */
function withOptions(userConfig, version = "1.0.0") {
  const initializationOptions = Object.fromEntries(
    Object.keys(userConfig).map((key) => [key, `\${user_config.${key}}`]),
  );
  const args = [...toyServer().args, ...("token" in userConfig ? ["--token=${user_config.token}"] : [])];
  return toyPlugin(version, { userConfig, server: { initializationOptions, args } });
}

async function installed(userConfig) {
  const box = sandbox({ "a.toy": "word\n" });
  const market = toyMarketplace(box, withOptions(userConfig));
  await succeed(box, "marketplace", "add", market.root);
  return { box, market, text: await succeed(box, "plugin", "install", "toy") };
}

test("an option in initializationOptions is the default, then the user's value, each with its type", async () => {
  const { box } = await installed({
    level: { type: "string", default: "low", options: ["low", "high"] },
    threads: { type: "number", default: 2 },
    lint: { type: "boolean", default: true },
    flags: { type: "string", multiple: true },
    sdk: { type: "directory" },
  });
  const options = async () => (await askToy(box)).initializationOptions;
  expect(await options()).toEqual({ level: "low", threads: 2, lint: true, flags: [], sdk: "" });
  await succeed(
    box,
    "plugin",
    "configure",
    "toy",
    "level=high",
    "threads=0",
    "lint=False",
    "flags=a=b",
    "flags=${HOME}",
    "sdk=.",
  );
  expect(await options()).toEqual({ level: "high", threads: 0, lint: false, flags: ["a=b", "${HOME}"], sdk: box.root });
  expect(await succeed(box, "plugin", "configure", "toy", "--unset", "level")).toContain(
    'level = "low" (low|high, default)',
  );
  expect(await options()).toMatchObject({ level: "low", threads: 0 });
});

test("a bad value is refused, and nothing beside it is stored", async () => {
  const { box } = await installed({
    level: { options: ["low", "high"] },
    threads: { type: "number", min: 1, max: 8 },
    lint: { type: "boolean" },
    rules: { type: "file" },
    note: {},
  });
  const reasons = {
    "level=medium": "one of: low, high",
    "threads=many": "must be a number",
    "threads=": "must be a number",
    "threads=9": "at most 8",
    "lint=maybe": "true or false",
    "rules=.": "must be a file that exists",
    "note=twice": "more than once",
    "thread=2": 'Did you mean "threads"?',
    "constructor=2": "no such option",
  };
  for (const [assignment, reason] of Object.entries(reasons)) {
    expect(await refuse(box, "plugin", "configure", "toy", "note=fine", assignment)).toContain(reason);
  }
  expect((await box.json(["plugin", "configure", "toy"])).options.filter(({ isSet }) => isSet)).toEqual([]);
});

test("a missing required option skips the server, and names the command that sets it", async () => {
  const { box, text } = await installed({ sdk: { required: true } });
  expect(text).toMatch(/runs: .*lsphost plugin configure toy sdk=VALUE/s);
  expect(await box.json(["hover", "a.toy:1:1"])).toMatchObject({
    status: "unavailable",
    reason: expect.stringContaining("lsphost plugin configure toy sdk=VALUE"),
  });
  await succeed(box, "plugin", "configure", "toy", "sdk=here");
  expect((await askToy(box)).initializationOptions).toEqual({ sdk: "here" });
});

test("a sensitive value reaches the server and one private file, and no listing, log or trace", async () => {
  const { box, market } = await installed({ token: { sensitive: true, required: true } });
  const shown = [await refuse(box, "plugin", "configure", "toy", `token=${SECRET}`)];
  expect(await refuse(box, "plugin", "configure", "toy", "token")).toContain("is empty");
  shown.push(await refuse(box, "plugin", "configure", "toy", SECRET));
  shown.push((await box.cli(["plugin", "configure", "toy", "token"], { input: `${SECRET}\r\n` })).stdout);
  await succeed(box, "logs", "--trace");
  expect(await askToy(box)).toMatchObject({ args: [`--token=${SECRET}`], initializationOptions: { token: SECRET } });

  // An update cannot lift the mask by dropping "sensitive".
  market.write(under("toy", withOptions({ token: {} }, "2.0.0")));
  for (const command of [
    "logs",
    "status",
    "doctor",
    "plugin update",
    "plugin list",
    "plugin details toy",
    "plugin configure toy",
  ]) {
    for (const flags of [[], ["--json"]]) shown.push(await succeed(box, ...command.split(" "), ...flags));
  }
  expect(shown.join("\n")).toContain("--token=***");
  expect(shown.filter((text) => text.includes("s3cr3t"))).toEqual([]);

  const holders = () =>
    readdirSync(box.lsphostHome, { recursive: true })
      .map((file) => path.join(box.lsphostHome, file))
      // The scripted server keeps a journal of its own.
      .filter((file) => statSync(file).isFile() && !file.endsWith(".journal") && box.read(file).includes("s3cr3t"));
  expect(holders().map((file) => [path.basename(file), statSync(file).mode & 0o777])).toEqual([
    ["secrets.json", 0o600],
  ]);
  await succeed(box, "plugin", "uninstall", "toy");
  expect(holders()).toEqual([]);
});

test("values outlive updates and --keep-data; one that no longer fits gives way to the default", async () => {
  const { box, market } = await installed({ level: {}, name: {} });
  await succeed(box, "plugin", "configure", "toy", "level=loud", "name=mine");
  await succeed(box, "plugin", "uninstall", "toy", "--keep-data");
  market.write(under("toy", withOptions({ level: { type: "number", default: 3 }, name: {} }, "2.0.0")));
  expect(await succeed(box, "plugin", "install", "toy")).toContain(
    'Your value for "level" is ignored: it must be a number.',
  );
  expect((await askToy(box)).initializationOptions).toEqual({ level: 3, name: "mine" });
});

test("a plugin's folder can be configured before it is published", async () => {
  const box = sandbox({ "a.toy": "word\n" });
  const { root } = new Folder(box, "draft", withOptions({ sdk: { required: true } }));
  await succeed(box, "plugin", "configure", root, "sdk=here");
  box.pluginDirs.push(root);
  expect((await askToy(box)).initializationOptions).toEqual({ sdk: "here" });
});
