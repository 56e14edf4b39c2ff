import { expect, test } from "vitest";
import { conversation, GREETING, runHook } from "../../support/agents.js";
import { addScripted, sandbox } from "../../support/index.js";

/** Long enough for a loaded machine, so that only the tests of lateness meet it. */
const PATIENT = { timeouts: { hook: 200_000 } };
const PENDING = "Still checking this change";

function project(files = { "a.toy": "fine\n", "b.toy": "fine\n" }, script = undefined, options = undefined) {
  const box = sandbox(files, options);
  box.configure(PATIENT);
  return { box, toy: addScripted(box, script), agent: conversation(box) };
}

const findings = (text) => text.match(/^\S+:\d+(?=:\d+: )/gm) ?? [];

test("old findings stay out, and a new one is told once", async () => {
  const { agent } = project({ "a.toy": "old BAD\n" });
  expect(await agent.write("a.toy", "shifted\nold BAD\n")).toBe("");
  expect(findings(await agent.write("a.toy", "shifted\nold BAD\nODD\n"))).toEqual(["a.toy:3"]);
  expect(await agent.write("a.toy", "more\nshifted\nold BAD\nODD\n")).toBe("");
  expect(await agent.write("a.toy", "more\nshifted\nold BAD\nODD\nnew BAD\n")).toContain(
    "1 reported earlier still open",
  );
});

test("what changed before or between tool calls is not blamed on the next one", async () => {
  const { box, agent } = project();
  box.write({ "a.toy": "uncommitted BAD\n" });
  expect(await agent.shell()).toBe("");
  box.write({ "b.toy": "the user's BAD\n" });
  expect(await agent.shell()).toBe("");
  box.write({ "a.toy": "uncommitted BAD\nsecond BAD\n" });
  expect(findings(await agent.write("a.toy", "uncommitted BAD\nsecond BAD\nODD\n"))).toEqual(["a.toy:3"]);
});

test.each([{ session_id: "b" }, { agent_id: "helper" }])("%o is a conversation of its own", async (fields) => {
  const { box, agent } = project();
  const other = conversation(box, fields);
  const end = await agent.begin("Write", { file_path: box.path("a.toy") });
  box.write({ "a.toy": "BAD\n" });
  expect(await other.write("b.toy", "\nBAD\n")).toBe(
    "lsphost: 1 new error (2 files checked).\nb.toy:2:1: error: BAD word (toy)",
  );
  expect(await end()).toBe("lsphost: 1 new error (2 files checked).\na.toy:1:1: error: BAD word (toy)");
  expect(await other.shell()).toBe("");
});

test("parallel edits and a command beside them report each finding once", async () => {
  const names = ["a.toy", "b.toy", "c.toy", "d.toy"];
  const { box, agent } = project(Object.fromEntries(names.map((name) => [name, "fine\n"])));
  const ends = await Promise.all([
    ...[...names, "a.toy"].map((name) => agent.begin("Edit", { file_path: box.path(name) })),
    agent.begin("Bash", { command: "ls" }),
  ]);
  box.write(Object.fromEntries(names.map((name) => [name, "BAD\n"])));
  const texts = await Promise.all(ends.map((end) => end()));
  expect(texts.flatMap(findings).sort()).toEqual(names.map((name) => `${name}:1`));
});

test.each(["read", "shell"])("findings that come too late arrive with the next %s", async (tool) => {
  const { box, toy, agent } = project({ "a.toy": "fine\n" }, (server) => {
    const answer = server.on["textDocument/diagnostic"];
    server.on["textDocument/diagnostic"] = (params) => server.gate("slow").then(() => answer(params));
  });
  box.configure({ timeouts: { hook: 50, hookLoading: 50 } });
  expect(await agent.write("a.toy", "BAD\n")).toBe(
    `lsphost: ${PENDING}; any findings will come with a later tool call.`,
  );
  toy.open("slow");
  const next = () => (tool === "read" ? agent.read("a.toy") : agent.shell());
  await expect.poll(next).toContain("a.toy:1:1: error: BAD word");
  expect(await next()).toBe("");
});

test("a hook waits longer for a server that is loading", async () => {
  const { box, agent } = project({ "a.toy": "fine\n" }, (server) => {
    const { initialize } = server.on;
    server.on.initialize = () => server.pause(4000).then(initialize);
  });
  box.configure({ timeouts: { hook: 2000, hookLoading: 200_000 } });
  expect(findings(await agent.write("a.toy", "BAD\n"))).toEqual(["a.toy:1"]);
});

test("a command that changed nothing does not wait for a server that is loading", async () => {
  const { box, agent } = project({ "a.toy": "fine\n" }, (server) => {
    server.on.initialize = server.never;
  });
  box.configure({ timeouts: { hook: 50, hookLoading: 50 } });
  expect(await agent.write("a.toy", "BAD\n")).toContain(PENDING);
  box.configure({ timeouts: { hook: 500, hookLoading: 200_000 } });
  expect(await agent.shell()).toContain(PENDING);
});

test("when the server publishes 1.5 s after the edit, the report has the error or says that it is pending", async () => {
  const { box, agent } = project({ "a.toy": "fine\n" }, (server) => {
    delete server.capabilities.diagnosticProvider;
    server.onText = (uri, version) => {
      const diagnostics = server.diagnose(uri);
      setTimeout(() => server.notify("textDocument/publishDiagnostics", { uri, version, diagnostics }), 1500);
    };
  });
  box.configure({});
  const texts = [await agent.write("a.toy", "BAD\n")];
  expect(texts[0]).toMatch(new RegExp(`a.toy:1:1: error|${PENDING}`));
  while (texts.at(-1).includes(PENDING)) texts.push(await agent.shell());
  expect(texts.flatMap(findings)).toEqual(["a.toy:1"]);
});

test("a hook that the agent gave up on leaves its findings for the next", async () => {
  const { box, toy, agent } = project({ "a.toy": "fine\n" }, (server) => {
    const answer = server.on["textDocument/diagnostic"];
    server.on["textDocument/diagnostic"] = (params) => server.gate("slow").then(() => answer(params));
  });
  const tool = { session_id: "a", cwd: box.root, tool_name: "Write", tool_input: { file_path: "a.toy" } };
  box.write({ "a.toy": "BAD\n" });
  const hook = box.cli(["hook", "claude"], { input: JSON.stringify({ ...tool, hook_event_name: "PostToolUse" }) });
  await expect.poll(() => toy.events("textDocument/diagnostic")).not.toEqual([]);
  hook.child.kill();
  await hook;
  toy.open("slow");
  await expect.poll(() => agent.read("a.toy")).toContain("a.toy:1:1: error");
});

test.each([
  ["exits at start", "() => { console.error('no licence ' + Date.now()); process.exit(1); }", /no licence/],
  [
    "rejects the request",
    "(server) => { server.on['textDocument/diagnostic'] = () => { throw new Error('sorry'); }; }",
    /sorry/,
  ],
])(
  "a server that %s is explained once in each conversation, then named after each edit",
  async (_name, script, cause) => {
    const { box, agent } = project(undefined, script);
    expect(await agent.write("a.toy", "one\n")).toMatch(cause);
    for (const word of ["two", "three", "four", "five", "six"])
      expect(await agent.write("b.toy", word)).toMatch(/^lsphost: Not checked, as before: b.toy \(toy: .{0,50}$/);
    expect(await agent.shell()).toBe("");
    expect(await agent.write("notes.unknown", "")).toBe("");
    expect(await conversation(box, { session_id: "b" }).write("a.toy", "seven\n")).toMatch(cause);
  },
);

test("each chosen server that is missing gets its own mention", async () => {
  const { box, agent } = project();
  const missing = (name) => ({ command: `no-such-${name}`, extensionToLanguage: { [`.${name}`]: name } });
  box.plugin("missing", { foo: missing("foo"), bar: missing("bar") });
  expect(await agent.write("a.foo", "one")).toContain("no-such-foo is not installed");
  expect(await agent.write("a.bar", "one")).toContain("no-such-bar is not installed");
  expect(await agent.write("b.foo", "two")).toContain("as before: b.foo (foo: no server)");
});

test("a flood of findings keeps within the cap, with the true count and both kinds of file", async () => {
  const others = Array.from({ length: 40 }, (_, index) => [`other${index}.toy`, "x\nx\nx\nx\n"]);
  const { agent } = project({ "a.toy": "fine\n", ...Object.fromEntries(others) }, (server) => {
    server.diagnose = (uri) => {
      const isBroken = [...server.documents.values()].some(({ text }) => text.includes("BAD"));
      const places = isBroken ? server.find(uri, /BAD|x/g) : [];
      return places.map(({ range }) => ({ range, severity: 1, message: "語".repeat(150) }));
    };
  });
  const text = await agent.write("a.toy", "BAD\n".repeat(500));
  expect(Buffer.byteLength(text)).toBeLessThan(10_000);
  expect(text).toMatch(/^lsphost: 660 new errors.*\na.toy:1:1/);
  expect(text).toMatch(/… \d+ more in the edited files\nBroken in at least 40 other files:\nother0.toy:1:1/);
  expect(text).toMatch(/\nFor the rest, run: lsphost check$/);
});

test("settings narrow the report to errors, or to the edited file", async () => {
  const box = sandbox(GREETING);
  addScripted(box);
  box.configure({ ...PATIENT, hook: { severity: "error", scope: "file" } });
  const agent = conversation(box);
  expect(findings(await agent.write("a.toy", "ODD\nBAD\n"))).toEqual(["a.toy:2"]);
  expect(findings(await agent.write("greet.ts", "export const other: string = 1;\n"))).toEqual(["greet.ts:1"]);
});

test("it prints nothing and starts nothing where no server applies, or lsp is off", async () => {
  const { box, toy, agent } = project();
  expect(await agent.write("notes.unknown", "BAD\n")).toBe("");
  expect(await agent.write("../outside.toy", "BAD\n")).toBe("");
  for (const file of ["notes.unknown", "../outside.toy", "absent.toy", "."]) expect(await agent.read(file)).toBe("");
  box.configure({ lsp: "off" });
  expect(await agent.write("a.toy", "BAD\n")).toBe("");
  expect(await agent.read("a.toy")).toBe("");
  expect(toy.events()).toEqual([]);
});

test("a switch of branch is not an edit", async () => {
  const { box, agent } = project();
  box.git("switch", "-c", "other");
  box.write({ "a.toy": "BAD\n" });
  box.commit();
  box.git("switch", "main");
  const end = await agent.begin("Bash", { command: "git switch other" });
  box.git("switch", "other");
  expect(await end()).toBe("");
});

test("an edit in a nested work tree is checked there", async () => {
  const { box, agent } = project();
  box.git("worktree", "add", "-q", "trees/one");
  expect(findings(await agent.write("trees/one/a.toy", "BAD\n"))).toEqual(["a.toy:1"]);
});

test("without git, the project stays the same when the agent changes folder", async () => {
  const { box } = project({ "a.toy": "old BAD\n", "sub/b.toy": "" }, undefined, { git: false });
  box.env.CLAUDE_PROJECT_DIR = box.root;
  const agent = conversation(box, { cwd: box.path("sub") });
  expect(findings(await agent.shell({ "a.toy": "old BAD\nODD\n" }))).toEqual(["a.toy:2"]);
});

test("the baseline outlives the daemon, and works without one", async () => {
  const { box, agent } = project();
  box.write({ "a.toy": "the user's BAD\n" });
  const end = await agent.begin("Bash", { command: "./script" });
  await box.cli(["stop"]);
  box.write({ "a.toy": "the user's BAD\nODD\n" });
  expect(findings(await end())).toEqual(["a.toy:2"]);

  const tool = { session_id: "z", cwd: box.root, tool_name: "Bash", tool_use_id: "1" };
  const send = (hook_event_name) =>
    box.cli(["--no-daemon", "hook", "claude"], { input: JSON.stringify({ ...tool, hook_event_name }) });
  await send("PreToolUse");
  box.write({ "b.toy": "BAD\n" });
  expect(findings(JSON.parse((await send("PostToolUse")).stdout).hookSpecificOutput.additionalContext)).toEqual([
    "b.toy:1",
  ]);
});

test("bad input and a broken setup never fail the agent's action", async () => {
  const { box } = project();
  const edit = { hook_event_name: "PostToolUse", tool_name: "Write", tool_input: { file_path: "a.toy" } };
  const inputs = [
    "",
    "not JSON, token=hunter2",
    "[]",
    "{}",
    "null",
    Buffer.from([0xff, 0xfe, 0, 1]),
    "[".repeat(100_000),
  ];
  for (const input of [...inputs, JSON.stringify({ ...edit, cwd: "/no/such/folder" })]) {
    const { code, stdout, stderr } = await box.cli(["hook", "claude"], { input });
    expect({ code, stdout }).toEqual({ code: 0, stdout: "" });
    expect(stderr).toMatch(/^lsphost: (A hook reads one JSON object|The workspace \S+ is not a folder)/);
  }
  box.configure("{ not settings");
  expect(await runHook(box, "claude", { ...edit, cwd: box.root })).toBeUndefined();
  expect(await box.cli(["hook"])).toMatchObject({ code: 1, stdout: "" });
  expect(await box.cli(["hook", "claude", "--root"])).toMatchObject({ code: 1, stdout: "" });
  expect(await box.cli(["hook", "claude", "--newer", ";", "exit", "0"])).toMatchObject({ code: 0, stdout: "" });
  expect(await box.cli(["hook", "emacs"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Allowed choices are claude, codex, gemini, cursor"),
  });
});
