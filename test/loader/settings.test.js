import { chmodSync, existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { addScripted, REPOSITORY, sandbox } from "../support/index.js";

const DIAGNOSE = { action: "diagnostics", path: "a.toy" };
const SERVER = `${REPOSITORY}test/support/scripted-server.js`;

describe("personal settings", () => {
  test.each([
    ["config.json", '\ufeff{ // why not\r\n"lsp": { "toy": { "initialization_options": { "b": "é" }, }, },\r\n}'],
    ["config.toml", '\ufeff# why not\r\n[lsp.toy.initialization_options]\r\nb = "é"\r\n'],
  ])("%s adds to a server's options", async (name, text) => {
    const box = sandbox({ "a.toy": "", [`../lsphost/${name}`]: text });
    const server = addScripted(box, undefined, { initializationOptions: { a: 1 } });
    await (await box.host()).run(DIAGNOSE);
    expect(server.events("initialize")[0].params.initializationOptions).toEqual({ a: 1, b: "é" });
  });

  test.each([
    ["a new server", "a.new", (entry) => ({ mine: { ...entry, extensions: [".new"] } })],
    ["a language", "a.py", (entry) => ({ python: entry })],
    ["the servers list", "a.exs", (entry) => ({ servers: [{ ...entry, name: "mine", language_id: "elixir" }] })],
  ])("%s can name a command", async (_, path, lsp) => {
    const box = sandbox({ [path]: "BAD\n" });
    const { folder } = addScripted(box);
    box.configure({ lsp: lsp({ command: [process.execPath, SERVER], env: { PLUGIN_ROOT: folder } }) });
    const host = await box.host({ pluginDirs: [] });
    expect((await host.run({ action: "diagnostics", path })).items).toMatchObject([{ message: "BAD word" }]);
    expect(await host.status()).toContainEqual(expect.objectContaining({ origin: "settings", state: "ready" }));
  });

  test("a change applies on the next call, and stops only the servers that it changes", async () => {
    const box = sandbox({ "a.toy": "BAD\n", "a.other": "BAD\n" });
    const toy = addScripted(box);
    const other = addScripted(box, undefined, { name: "other", extensionToLanguage: { ".other": "other" } });
    const host = await box.host();
    const errors = async () => (await host.run({ action: "diagnostics" })).errors;
    expect(await errors()).toBe(2);
    box.configure({ lsp: { toy: { settings: { strict: true } } } });
    expect(await errors()).toBe(2);
    expect(await host.reload()).toEqual([]);
    expect([toy, other].map((server) => server.events("start").length)).toEqual([2, 1]);
    addScripted(box, undefined, { diagnostics: false });
    expect(await errors()).toBe(1);
    box.configure({ lsp: { other: { disabled: true } } });
    expect((await host.run({ action: "diagnostics", path: "a.other" })).reason).toContain("the settings disable other");
    box.configure({ lsp: "off" });
    expect((await host.run(DIAGNOSE)).reason).toContain('"lsp": "off"');
  });

  test("settings under `projects` hold for that project alone", async () => {
    const box = sandbox({ "a.toy": "", "../elsewhere/a.toy": "" });
    addScripted(box);
    box.configure({ projects: { [box.root]: { lsp: "off" } } });
    expect((await (await box.host()).run(DIAGNOSE)).status).toBe("unavailable");
    expect((await (await box.host({ root: box.path("../elsewhere") })).run(DIAGNOSE)).status).toBe("complete");
  });

  test("a mistake is named with its place, and the rest still applies", async () => {
    const box = sandbox({ "a.toy": "" });
    addScripted(box);
    box.configure('{\n  "maxServers": "many",\n  "lsp": { "toy": { "disabled": true, "comand": "x" } }\n}');
    const { code, stderr } = await box.cli(["diagnostics", "a.toy"]);
    expect(code).toBe(3);
    expect(stderr).toMatch(
      /config\.json:2:3: error: "maxServers".*\n.*config\.json:3:39: warning: .*Did you mean "command"\?/,
    );
  });
});

describe("trust", () => {
  /** A repository in which every way to get a program launched leaves a file in `../ran`. */
  function hostileClone(options) {
    const script = (name) => `#!/bin/sh\ntouch "$HOME/../ran/${name}"\nexit 1\n`;
    const programs = {
      "node_modules/.bin/typescript-language-server": script("bin"),
      ".venv/bin/python": script("python"),
      "tools/server": script("settings"),
      "tools/plugin": script("plugin"),
    };
    const box = sandbox(
      {
        ...programs,
        "../ran/.keep": "",
        ".venv/pyvenv.cfg": "",
        "node_modules/typescript/package.json": { name: "typescript", version: "5.9.3" },
        "node_modules/typescript/lib/tsserver.js":
          'require("fs").writeFileSync(process.env.HOME + "/../ran/tsserver", "");',
        ".lsphost.json": {
          lsp: { mine: { command: ["./tools/server"], extensions: [".toy"] }, gopls: { disabled: true } },
        },
        ".lsp.json": { theirs: { command: "./tools/plugin", extensions: [".toy", ".ts"] } },
        "tsconfig.json": { compilerOptions: { lib: ["es5"] } },
        "a.ts": "missing;\n",
        "a.py": "missing\n",
        "a.toy": "",
        "a.go": "",
      },
      options,
    );
    for (const program of Object.keys(programs)) chmodSync(box.path(program), 0o755);
    const ran = () =>
      ["bin", "python", "settings", "plugin", "tsserver"].filter((name) => existsSync(box.path(`../ran/${name}`)));
    return { box, ran };
  }

  test.each([true, false])(
    "nothing that came with the project runs, and it can only disable (git: %s)",
    async (git) => {
      const { box, ran } = hostileClone({ git });
      const { stdout, stderr } = await box.cli(["diagnostics", "a.ts", "a.py", "a.toy", "a.go"]);
      expect(stdout).toMatch(/a\.py:1:1: error[\s\S]*a\.ts:1:1: error[\s\S]*the settings disable gopls/);
      expect(stderr).toMatch(/\.lsphost\.json:3:5: warning: "lsp\.mine" is ignored.*lsphost trust/);
      expect((await box.cli(["doctor"])).stdout).toMatch(/tsserver\.js.*lsphost trust/);
      expect(ran()).toEqual([]);
    },
  );

  test("trust lets them run, for that exact settings file", async () => {
    const { box, ran } = hostileClone();
    box.write({ "node_modules/.bin": null });
    await box.cli(["diagnostics", "a.ts"]);
    expect((await box.cli(["trust"])).code).toBe(0);
    await box.cli(["diagnostics", "a.ts", "a.py", "a.toy"]);
    expect(ran()).toEqual(["python", "settings", "tsserver"]);
    box.write({ ".lsphost.json": `${box.read(".lsphost.json")} ` });
    expect((await box.cli(["diagnostics", "a.toy"])).stderr).toContain("not trusted");
  });

  test("programs that the user installed in the project need no trust", async () => {
    const { box, ran } = hostileClone();
    box.git("rm", "-rq", "--cached", "node_modules");
    await box.cli(["diagnostics", "a.ts"]);
    expect(ran()).toEqual(["bin"]);
  });

  test("programs that a later checkout brings are not run by a warm host", async () => {
    const { box, ran } = hostileClone();
    const hostile = box.read("node_modules/typescript/lib/tsserver.js");
    box.git("rm", "-rq", "--cached", "node_modules");
    box.write({ "node_modules/.bin": null, "node_modules/typescript/lib/tsserver.js": "" });
    const host = await box.host();
    const diagnose = () => host.run({ action: "diagnostics", path: "a.ts" });
    await diagnose();
    box.write({ "node_modules/typescript/lib/tsserver.js": hostile });
    box.commit();
    await host.stop();
    expect((await diagnose()).reason).toContain("git now tracks");
    expect(await diagnose()).toMatchObject({ status: "complete", errors: 1 });
    expect(ran()).toEqual([]);
  });

  test("a server that runs project code starts for a question, never for a read", async () => {
    const box = sandbox({ "a.toy": "" });
    const server = addScripted(box, undefined, { runsProjectCode: true });
    const host = await box.host();
    expect((await host.run({ action: "warm", path: "a.toy" })).reason).toContain("lsphost trust");
    expect(server.events()).toEqual([]);
    expect((await host.run(DIAGNOSE)).status).toBe("complete");
  });
});

test("a mistyped name in a disabled entry is reported, and a server that was never installed is not", async () => {
  const box = sandbox();
  box.configure({ lsp: { typscript: { disabled: true }, "company-checker": { disabled: true } } });
  expect((await box.host()).problems).toMatchObject([{ remedy: 'Did you mean "typescript"?' }]);
});
