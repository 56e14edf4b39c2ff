import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { prepareLaunch } from "../src/index.ts";
import { pluginOf, problemsOf, ZIG } from "./scratch.js";

const ENV = { PATH: "/usr/bin", HOME: "/home/me", LANG: "", API_KEY: "private" };

function launchOf(fields, userConfig = {}) {
  const plugin = pluginOf({ "plugin.json": { userConfig }, ".lsp.json": { zls: { ...ZIG, ...fields } } });
  const [spec] = plugin.servers;
  return { plugin, spec, launch: spec && prepareLaunch(spec, "/project", ENV) };
}

test.each(["", "LSPHOST_", "SYNTIC_", "CLAUDE_", "COPILOT_"])(
  "the folders expand and are exported, with the prefix %j",
  (prefix) => {
    const args = [
      `\${${prefix}PLUGIN_ROOT}`,
      `$<${prefix}PLUGIN_ROOT>`,
      `\${${prefix}PLUGIN_DATA}`,
      `\${${prefix}PROJECT_DIR}`,
    ];
    const { spec, launch } = launchOf({ args });
    expect(launch.args).toEqual([spec.pluginRoot, spec.pluginRoot, spec.pluginData, "/project"]);
    expect(launch.env[`${prefix}PLUGIN_DATA`]).toBe(spec.pluginData);
  },
);

test("every field that takes variables expands them, at any depth", () => {
  const fieldsWith = (text) => ({
    command: text,
    args: [text],
    env: { PLACE: text },
    workspaceFolder: text,
    initializationOptions: { list: [{ text }] },
    settings: { a: { b: text } },
  });
  expect(launchOf(fieldsWith("${HOME}/x")).launch).toMatchObject(fieldsWith("/home/me/x"));
});

test.each([
  ["${HOME:-none}", "/home/me"],
  ["${LANG:-C}", "C"],
  ["${LANG}", ""],
  ["${API_KEY}", "${API_KEY}"],
  ["${API_KEY:-none}", "none"],
  ["${version%%.*} $HOME $(id) ~ $<HOME>", "${version%%.*} $HOME $(id) ~ $<HOME>"],
  ["${constructor}", "${constructor}"],
  ["a ${user_config.text}", "a ${HOME} $&"],
  ["${user_config.unset:-none}", "none"],
])("%s gives %j", (written, expanded) => {
  const userConfig = { text: { default: "${HOME} $&" }, unset: { required: true } };
  expect(launchOf({ args: [written] }, userConfig).launch.args).toEqual([expanded]);
});

test("an option that stands alone keeps its type, and a list spreads into arguments", () => {
  const userConfig = {
    n: { type: "number", default: 0 },
    on: { type: "boolean", default: false },
    list: { multiple: true, default: ["a b", "c"] },
  };
  const settings = { n: "${user_config.n}", on: "${user_config.on}", text: "n=${user_config.n}" };
  expect(launchOf({ args: ["${user_config.list}", "${user_config.n}"], settings }, userConfig).launch).toMatchObject({
    args: ["a b", "c", "0"],
    settings: { n: 0, on: false, text: "n=0" },
  });
});

test("an optional option with no value is an empty argument, or none if it is a list", () => {
  const args = ["--sdk", "${user_config.sdk}", "${user_config.flags}"];
  expect(launchOf({ args }, { sdk: {}, flags: { multiple: true } }).launch.args).toEqual(["--sdk", ""]);
});

test("a missing required option skips only the servers that use it", () => {
  const plugin = pluginOf({
    "plugin.json": { userConfig: { token: { required: true, sensitive: true } } },
    ".lsp.json": { needy: { ...ZIG, env: { TOKEN: "${user_config.token}" } }, free: ZIG },
  });
  expect(plugin).toMatchObject({ servers: [{ name: "free" }], waiting: [{ name: "needy" }] });
  expect(problemsOf(plugin)).toEqual([expect.stringContaining("lsphost plugin configure zed token --plugin-dir")]);
});

test("an undeclared option and a default that breaks its declaration are warnings", () => {
  const { plugin, launch } = launchOf(
    { args: ["${user_config.toString}"] },
    { n: { type: "number", default: 9, max: 8 } },
  );
  expect(launch.args).toEqual(["${user_config.toString}"]);
  expect(problemsOf(plugin)).toEqual([
    expect.stringContaining("must be at most 8"),
    expect.stringContaining("stays as written"),
  ]);
});

test("the plugin's bin/ leads PATH, and the caller's other variables are withheld", () => {
  const { spec, launch } = launchOf({});
  expect(launch.env.PATH).toBe([path.join(spec.pluginRoot, "bin"), "/usr/bin"].join(path.delimiter));
  expect(launch.env).not.toHaveProperty("API_KEY");
});

test("in any text, a value goes in once as it is, and a variable that was scrubbed never does", () => {
  const { spec } = launchOf({});
  const noise = fc.string({
    unit: fc.constantFrom("$", "{", "}", "<", ">", ":-", "$&", "${API_KEY}", "API_KEY", "\n", "é"),
  });
  fc.assert(
    fc.property(noise, noise, (around, value) => {
      const { args } = prepareLaunch({ ...spec, args: [`${around} \${HOME}`] }, "/project", {
        ...ENV,
        HOME: `/${value}`,
      });
      expect(args[0].endsWith(` /${value}`)).toBe(true);
      expect(args[0]).not.toContain(ENV.API_KEY);
    }),
    { seed: 1, numRuns: 500 },
  );
});
