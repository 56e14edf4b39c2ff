import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { addScripted, CLI, isMissing, REPOSITORY, sandbox } from "../../support/index.js";

const FILES = {
  claude: { user: [".claude/settings.json", ".claude.json"], project: [".claude/settings.json", ".mcp.json"] },
  codex: { user: [".codex/hooks.json", ".codex/config.toml"] },
  gemini: { user: [".gemini/settings.json"] },
  cursor: { user: [".cursor/hooks.json", ".cursor/mcp.json"] },
};
const SHELLS = ["sh", "bash", "zsh", "fish", "pwsh"].filter((shell) => !isMissing(shell));
const SETTINGS = {
  ".json": `\ufeff// Mine.\r\n{\r\n\t"hooks": {"Stop": []}, // Café\r\n\t"mcpServers": {\r\n\t\t"other": {"env": {"KEY": "hunter2"}} /* last */\r\n\t}\r\n}`,
  ".toml": '# Mine.\r\nmodel = "m" # Café\r\n\r\n[mcp_servers.other]\r\nenv = { KEY = "hunter2" }\r\n',
};

/** A sandbox whose PATH has no lsphost or, with `folder`, has this one there. */
function machine(folder, files = {}) {
  const box = sandbox(files);
  const others = box.env.PATH.split(path.delimiter).filter((entry) => !fs.existsSync(path.join(entry, "lsphost")));
  const bin = path.join(box.base, folder ?? "empty");
  fs.mkdirSync(bin, { recursive: true });
  if (folder) fs.symlinkSync(CLI, path.join(bin, "lsphost"));
  box.env.PATH = [bin, ...others].join(path.delimiter);
  return box;
}

describe.each(Object.keys(FILES))("%s", (agent) => {
  const { user, project = user } = FILES[agent];

  test("setup keeps every setting and comment, can be repeated, and --remove restores each byte", async () => {
    const box = machine("bin");
    const files = user.map((file) => path.join(box.home, file));
    const original = files.map((file) =>
      SETTINGS[path.extname(file)].replace("{", agent === "cursor" ? '{"version": 1,' : "{"),
    );
    box.write(Object.fromEntries(files.map((file, index) => [file, original[index]])));
    const texts = () => files.map((file) => box.read(file));

    const preview = await box.cli(["setup", agent, "--dry-run"]);
    expect(preview.stdout).toContain(`Would change ${files[0]}\n  + `);
    expect(texts()).toEqual(original);
    const { stdout, code } = await box.cli(["setup", agent]);
    expect(code).toBe(0);
    expect(stdout).toContain(preview.stdout.replaceAll("Would change", "Changed"));
    expect(stdout).toContain("+ MCP server: lsphost mcp");
    expect(stdout).not.toContain("hunter2");
    const installed = texts();
    expect(installed[0]).toContain(`lsphost hook ${agent} `);
    for (const text of installed) expect(text).toMatch(/Mine\.\r\n.*Café\r\n.*hunter2/s);
    expect(installed.join("")).not.toMatch(/[^\r]\n/);

    expect((await box.cli(["setup", agent])).stdout).toContain("is already set up");
    expect(texts()).toEqual(installed);
    await box.cli(["setup", agent, "--remove"]);
    expect(texts()).toEqual(original);
    expect((await box.cli(["setup", agent, "--remove"])).stdout).toContain("lsphost is not in");
  });

  test("--project writes shared files with no path of this machine, and --remove deletes them", async () => {
    const box = machine("bin", { "sub/a.txt": "" });
    const { files, notes } = await box.json(["setup", agent, "--project"], { cwd: "sub" });
    expect(files.map((file) => file.path)).toEqual(project.map((file) => box.path(file)));
    expect(notes).toEqual([expect.stringContaining("Restart")]);
    for (const file of project) expect(box.read(file).replaceAll("/dev/null", "")).not.toContain("/");
    await box.cli(["setup", agent, "--project", "--remove"]);
    expect(box.git("status", "--short")).toBe("");
  });

  const firstHook = (box) => {
    const [[entry]] = Object.values(JSON.parse(box.read(project[0])).hooks);
    return entry.hooks?.[0] ?? entry;
  };

  // Gemini CLI runs hooks with bash or PowerShell, whatever the user's own shell.
  test.each(SHELLS.filter((shell) => agent !== "gemini" || shell !== "fish"))(
    "in %s, a hook reaches lsphost, and succeeds with no answer where lsphost is broken or absent",
    async (shell) => {
      const box = machine("bin");
      await box.cli(["setup", agent, "--project"]);
      const run = () =>
        spawnSync(shell, ["-c", firstHook(box).command], { input: "{}", env: box.env, encoding: "utf8" });
      const program = path.join(box.base, "bin/lsphost");
      const replaceWith = (script) => {
        fs.rmSync(program);
        if (script) fs.writeFileSync(program, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
      };
      const silent = { status: 0, stdout: "", ...(agent === "gemini" && { stderr: "" }) };

      replaceWith('echo "$* $(cat)"');
      expect(run()).toMatchObject({ status: 0, stdout: `hook ${agent} {}\n` });
      replaceWith("echo Cannot find module >&2; exit 2");
      expect(run()).toMatchObject(silent);
      replaceWith(undefined);
      expect(run()).toMatchObject(silent);
    },
  );

  test("the bare command of version 0.1.0 is upgraded or removed, and a user's own line is left", async () => {
    const box = machine("bin");
    await box.cli(["setup", agent, "--project"]);
    const [current, command] = [box.read(project[0]), JSON.stringify(firstHook(box).command)];
    const writeHooks = (line) => box.write({ [project[0]]: current.replaceAll(command, JSON.stringify(line)) });

    writeHooks(`npx --no-install lsphost hook ${agent}`);
    await box.cli(["setup", agent, "--project"]);
    expect(box.read(project[0])).toBe(current);
    writeHooks(`lsphost hook ${agent}`);
    await box.cli(["setup", agent, "--project", "--remove"]);
    expect(box.git("status", "--short")).toBe("");
    const own = `${JSON.parse(command)}; lint`;
    writeHooks(own);
    await box.cli(["setup", agent, "--project", "--remove"]);
    expect(firstHook(box).command).toBe(own);
  });
});

test("each agent's entries have its own shape, events and unit of time", async () => {
  const box = machine("bin");
  for (const agent of Object.keys(FILES)) await box.cli(["setup", agent, "--project"]);
  const json = (file) => JSON.parse(box.read(file));
  const claude = json(".claude/settings.json").hooks;
  expect(Object.keys(claude)).toEqual(["PreToolUse", "PostToolUse", "PostToolUseFailure"]);
  expect(claude.PostToolUse).toEqual([
    {
      matcher: "^(Edit|MultiEdit|Write|Bash|PowerShell|Read)$",
      hooks: [{ type: "command", command: "lsphost hook claude ; exit 0", timeout: 30 }],
    },
  ]);
  expect(json(".mcp.json")).toEqual({ mcpServers: { lsphost: { command: "lsphost", args: ["mcp"] } } });
  expect(json(".codex/hooks.json").hooks.PreToolUse[0].matcher).toBe("^(apply_patch|Bash)$");
  expect(box.read(".codex/config.toml")).toMatch(/^\[mcp_servers.lsphost]\n.*command = "lsphost"\nargs = \[ "mcp" ]/s);
  expect(json(".gemini/settings.json").hooks.AfterTool[0].hooks[0].timeout).toBe(30_000);
  expect(json(".cursor/hooks.json")).toMatchObject({
    version: 1,
    hooks: {
      preToolUse: [{ command: "lsphost hook cursor ; exit 0", matcher: "^(Write|Delete|Shell)$", timeout: 30 }],
    },
  });
  expect(json(".cursor/mcp.json").mcpServers.lsphost.args).toEqual(["mcp", "--root", "${workspaceFolder}"]);
});

test.each([undefined, "node_modules/.bin"])(
  "with lsphost on no lasting PATH (%s), the full command works",
  async (bin) => {
    const box = machine(bin, { "a.toy": "fine\n" });
    box.configure({ timeouts: { hook: 200_000 } });
    const { folder } = addScripted(box);
    box.pluginDirs = [path.join(folder, "../it's $HOME; `ls`")];
    fs.renameSync(folder, box.pluginDirs[0]);
    expect((await box.cli(["setup", "claude", "--project"])).stdout).toContain("paths of this machine");
    const { command } = JSON.parse(box.read(".claude/settings.json")).hooks.PostToolUse[0].hooks[0];
    expect(command.startsWith(process.execPath)).toBe(true);
    expect((await box.cli(["setup", "claude", "--project"])).stdout).toContain("already set up");

    box.write({ "a.toy": "BAD\n" });
    const input = JSON.stringify({
      hook_event_name: "PostToolUse",
      tool_name: "Write",
      tool_input: { file_path: "a.toy" },
    });
    const output = execFileSync("sh", ["-c", command], { input, cwd: box.root, env: box.env, encoding: "utf8" });
    expect(output).toContain("a.toy:1:1: error");
  },
);

test("a project that depends on lsphost gets a command that finds that copy", async () => {
  const box = machine();
  for (const name of ["dist", "plugins", "schemas", "package.json"])
    fs.cpSync(path.join(REPOSITORY, name), box.path(`node_modules/lsphost/${name}`), { recursive: true });
  const script = box.path("node_modules/lsphost/dist/lsphost.cjs");
  execFileSync(process.execPath, [script, "setup", "claude", "--project"], { cwd: box.root, env: box.env });
  expect(JSON.parse(box.read(".mcp.json")).mcpServers.lsphost).toEqual({
    command: "npx",
    args: ["--no-install", "lsphost", "mcp"],
  });
});

test("another install's entries are updated in place, and the user's additions stay", async () => {
  const box = machine("bin");
  const [mine, theirs] = ["lint && lsphost hook claude", "/old/node '/old dir/lsphost.cjs' hook claude"];
  const group = (command) => ({ matcher: "Edit", hooks: [{ command: mine }, { command, timeout: 99 }] });
  const server = (command, ...args) => ({ command, args: [...args, "mcp", "--read-only"], env: { A: "b" } });
  box.write({
    ".claude/settings.json": { hooks: { PostToolUse: [group(theirs)] } },
    ".mcp.json": { mcpServers: { lsphost: server("/old/node", "/old/lsphost.cjs") } },
    ".codex/config.toml":
      '[mcp_servers.lsphost]\ncommand = "old"\n[mcp_servers.lsphost.env]\nA = "b"\n\n# Next\n[tui]\n',
  });
  const json = (file) => JSON.parse(box.read(file));
  for (const agent of ["claude", "codex"]) await box.cli(["setup", agent, "--project"]);
  expect(json(".claude/settings.json").hooks.PostToolUse).toEqual([group("lsphost hook claude ; exit 0")]);
  expect(json(".mcp.json").mcpServers.lsphost).toEqual(server("lsphost"));
  expect(box.read(".codex/config.toml")).toMatch(/# Next\n\[tui].*command = "lsphost".*A = "b"/s);
  await box.cli(["setup", "claude", "--project", "--remove"]);
  expect(json(".claude/settings.json")).toEqual({
    hooks: { PostToolUse: [{ matcher: "Edit", hooks: [{ command: mine }] }] },
  });
});

test.each([
  ["claude", ".mcp.json", '{\n  "a": 1\n  "b": 2\n}', ".mcp.json:3: Invalid JSON: comma expected"],
  ["claude", ".mcp.json", '{ "mcpServers": [] }', '"mcpServers" must be an object'],
  ["claude", ".mcp.json", Buffer.from("\ufeff{}", "utf16le"), "saved as UTF-8"],
  ["cursor", ".cursor/hooks.json", '{ "hooks": { "postToolUse": {} } }', '"postToolUse" must be a list'],
  ["codex", ".codex/config.toml", 'key = "hunter2"\n[broken', "config.toml:2: Invalid TOML"],
  ["codex", ".codex/config.toml", 'mcp_servers = { a = { command = "b" } }\n', "a table of its own"],
])("%s: a %s that cannot be changed safely is refused, and nothing is written", async (agent, file, content, cause) => {
  const box = machine("bin", { [file]: content });
  const { code, stderr } = await box.cli(["setup", agent, "--project"]);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(cause) });
  expect(stderr).not.toContain("hunter2");
  expect(box.git("status", "--short")).toBe("");
});

test("a linked file stays a link with its mode, a new one is private, and the agent's own variable moves both", async () => {
  const box = machine("bin", { "dotfiles/settings.json": "{}\n" });
  const folder = path.join(box.base, "claude");
  fs.mkdirSync(folder);
  fs.chmodSync(box.path("dotfiles/settings.json"), 0o640);
  fs.symlinkSync(box.path("dotfiles/settings.json"), path.join(folder, "settings.json"));
  await box.cli(["setup", "claude"], { env: { CLAUDE_CONFIG_DIR: folder } });
  expect(box.read("dotfiles/settings.json")).toContain("lsphost hook claude");
  expect(["settings.json", ".claude.json"].map((name) => fs.statSync(path.join(folder, name)).mode & 0o777)).toEqual([
    0o640, 0o600,
  ]);
});
