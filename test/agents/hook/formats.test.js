import { execFileSync } from "node:child_process";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { GREETING, runHook } from "../../support/agents.js";
import { addScripted, REPOSITORY, sandbox } from "../../support/index.js";

const context = (hookEventName, additionalContext) => ({ hookSpecificOutput: { hookEventName, additionalContext } });
const patch = (...lines) => ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n");

/** Each agent's payloads, with the fields that its documentation gives. */
const AGENTS = {
  claude: {
    common: (cwd) => ({ session_id: "s", transcript_path: "/t", cwd, permission_mode: "default", tool_use_id: "t1" }),
    events: ["PreToolUse", "PostToolUse", "PostToolUseFailure"],
    edit: (root) => ["Edit", { file_path: `${root}/greet.ts`, old_string: "string", new_string: "number" }],
    shell: ["Bash", { command: "make", description: "Build" }],
    read: (root) => ["Read", { file_path: `${root}/a.toy` }],
    result: { tool_response: { success: true }, duration_ms: 12 },
    reply: context,
  },
  codex: {
    common: (cwd) => ({ session_id: "s", transcript_path: null, cwd, model: "m", turn_id: "1", tool_use_id: "t1" }),
    events: ["PreToolUse", "PostToolUse"],
    edit: () => ["apply_patch", { command: patch("*** Update File: greet.ts", "@@", "-string", "+number") }],
    shell: ["Bash", { command: "make" }],
    result: { tool_response: "Success." },
    reply: context,
  },
  gemini: {
    common: (cwd) => ({ session_id: "s", transcript_path: "/t", cwd, timestamp: new Date().toISOString() }),
    events: ["BeforeTool", "AfterTool"],
    edit: () => ["replace", { file_path: "greet.ts", instruction: "i", old_string: "string", new_string: "number" }],
    shell: ["run_shell_command", { command: "make", dir_path: "." }],
    read: () => ["read_file", { file_path: "a.toy" }],
    result: { tool_response: { llmContent: "Done.", returnDisplay: "Done." } },
    reply: context,
  },
  cursor: {
    common: (root) => ({
      conversation_id: "c",
      generation_id: "g",
      workspace_roots: [root],
      cwd: "",
      tool_use_id: "1",
    }),
    events: ["preToolUse", "postToolUse", "postToolUseFailure"],
    edit: (root) => ["Write", { file_path: `${root}/greet.ts`, content: "…" }],
    shell: ["Shell", { command: "make", working_directory: "." }],
    read: (root) => ["Read", { file_path: `${root}/a.toy` }],
    result: { tool_output: '{"exitCode":0}', duration: 12 },
    reply: (_event, text) => ({ additional_context: text }),
  },
};

function sender(box, agent) {
  const { common, events, result } = AGENTS[agent];
  return (hook_event_name, [tool_name, tool_input]) => {
    const outcome = hook_event_name === events[0] ? {} : result;
    return runHook(box, agent, { ...common(box.root), hook_event_name, tool_name, tool_input, ...outcome });
  };
}

const BROKEN_CALLER = `lsphost: 1 new error (2 files checked).
Broken in 1 other file:
main.ts:2:7: error: Argument of type 'string' is not assignable to parameter of type 'number'. (typescript 2345)`;

describe.each(Object.keys(AGENTS))("%s", (agent) => {
  const { events, edit, shell, read, reply } = AGENTS[agent];
  const [before, after] = events;

  test("an edit learns of the caller that it broke, and its repair prints nothing", async () => {
    const box = sandbox(GREETING);
    box.configure({ timeouts: { hook: 200_000 } });
    const send = sender(box, agent);
    expect(await send(before, edit(box.root))).toBeUndefined();
    box.replace("greet.ts", "string", "number");
    expect(await send(after, edit(box.root))).toEqual(reply(after, BROKEN_CALLER));
    await send(before, edit(box.root));
    box.replace("greet.ts", "number", "string");
    expect(await send(after, edit(box.root))).toBeUndefined();
  });

  test.each(events.slice(1))("a command that changes a file is told in %s", async (event) => {
    const box = sandbox({ "a.toy": "fine\n" });
    box.configure({ timeouts: { hook: 200_000 } });
    addScripted(box);
    const send = sender(box, agent);
    await send(before, shell);
    box.write({ "a.toy": "BAD\n" });
    expect(await send(event, shell)).toEqual(
      reply(event, "lsphost: 1 new error (1 file checked).\na.toy:1:1: error: BAD word (toy)"),
    );
  });

  if (!read) return;
  test("a read starts the server and does not wait for it", async () => {
    const box = sandbox({ "a.toy": "BAD\n" });
    const toy = addScripted(box, (server) => {
      server.on.initialize = server.never;
    });
    expect(await sender(box, agent)(after, read(box.root))).toBeUndefined();
    await expect.poll(() => toy.events("initialize")).toHaveLength(1);
  });
});

test("a patch that adds, moves and deletes files from a subfolder is checked in full", async () => {
  const box = sandbox({ "sub/old.toy": "one BAD line\n", "sub/gone.toy": "BAD\n", "other.toy": "fine\n" });
  box.configure({ timeouts: { hook: 200_000 } });
  addScripted(box);
  const command = patch(
    ...["*** Add File: né w.toy", "+BAD", "*** Delete File: gone.toy"],
    ...["*** Update File: old.toy", "*** Move to: ../moved.toy", "@@", " one BAD line", "+ODD"],
  );
  const tool = { session_id: "s", cwd: box.path("sub"), tool_name: "apply_patch", tool_input: { command } };
  await runHook(box, "codex", { ...tool, hook_event_name: "PreToolUse" });
  box.write({ "sub/gone.toy": null, "sub/old.toy": null, "moved.toy": "one BAD line\nODD\n" });
  box.write({ "sub/né w.toy": "a new file\nBAD start\n", "other.toy": "BAD, by the user\n" });
  const { hookSpecificOutput } = await runHook(box, "codex", { ...tool, hook_event_name: "PostToolUse" });
  expect(hookSpecificOutput.additionalContext.split("\n").slice(1)).toEqual([
    "sub/né w.toy:2:1: error: BAD word (toy)",
    "moved.toy:2:1: warning: ODD word (toy)",
  ]);
});

test("Gemini's overlapping commands are told apart without an id", async () => {
  const box = sandbox({ "a.toy": "fine\n" });
  box.configure({ timeouts: { hook: 200_000 } });
  addScripted(box);
  const send = sender(box, "gemini");
  const [first, second] = ["make", "ls"].map((command) => ["run_shell_command", { command }]);
  await send("BeforeTool", first);
  box.write({ "a.toy": "BAD\n" });
  await send("BeforeTool", second);
  expect(await send("AfterTool", second)).toBeUndefined();
  expect((await send("AfterTool", first)).hookSpecificOutput.additionalContext).toContain("a.toy:1:1: error");
});

test("when Cursor also runs Claude Code's hook, that one stays out of it", async () => {
  const box = sandbox({ "a.toy": "fine\n" });
  const toy = addScripted(box);
  box.write({ "a.toy": "BAD\n" });
  const tool = { tool_name: "Write", tool_input: { file_path: box.path("a.toy") } };
  const payload = { ...AGENTS.cursor.common(box.root), hook_event_name: "postToolUse", ...tool };
  expect(await runHook(box, "claude", payload)).toBeUndefined();
  expect(toy.events()).toEqual([]);
});

test("the example of an edit tool gives the hook's text", () => {
  const box = sandbox(GREETING);
  box.configure({ timeouts: { hook: 200_000 } });
  const args = [path.join(REPOSITORY, "examples/edit-tool.js"), "greet.ts", "string", "number"];
  const output = execFileSync(process.execPath, args, { cwd: box.root, env: box.env, encoding: "utf8" });
  expect(output).toBe(`Edited greet.ts.\n${BROKEN_CALLER}\n`);
});
