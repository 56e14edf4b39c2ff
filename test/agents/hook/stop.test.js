import { expect, test } from "vitest";
import { conversation, runHook } from "../../support/agents.js";
import { addScripted, sandbox } from "../../support/index.js";

const QUIET = { timeouts: { hook: 200_000 }, hook: { afterEdit: false } };

function project(script) {
  const box = sandbox({ "a.toy": "fine\n", "b.toy": "old BAD\n" });
  box.configure(QUIET);
  addScripted(box, script);
  const stop = async (fields) =>
    (await runHook(box, "claude", { hook_event_name: "Stop", session_id: "a", cwd: box.root, ...fields }))?.reason;
  return { box, agent: conversation(box), stop };
}

const reason = expect.stringContaining("a.toy:1:1: error: BAD word");

test.each([
  ["claude", ["PostToolUse", "Write", "Stop"], { decision: "block", reason }],
  ["codex", ["PostToolUse", "apply_patch", "SubagentStop"], { decision: "block", reason }],
  ["gemini", ["AfterTool", "write_file", "AfterAgent"], { decision: "deny", reason }],
  ["cursor", ["postToolUse", "Write", "stop"], { followup_message: reason }],
])("%s is set up to be told at its stop, in its own format", async (agent, [after, tool_name, stop], reply) => {
  const { box } = project();
  const changes = async (...flags) =>
    (await box.json(["setup", agent, ...flags])).files.flatMap((file) => file.changes).join();
  expect(await changes()).not.toContain(` ${stop} hook`);
  expect(await changes("--at-stop")).toContain(`+ ${stop} hook: `);
  expect(await changes("--remove")).toContain(`- ${stop} hook`);

  const common = { session_id: "a", conversation_id: "a", cwd: box.root };
  const tool_input = { file_path: "a.toy", command: "*** Update File: a.toy" };
  box.write({ "a.toy": "BAD\n" });
  expect(await runHook(box, agent, { ...common, hook_event_name: after, tool_name, tool_input })).toBeUndefined();
  if (agent === "cursor")
    expect(await runHook(box, agent, { ...common, hook_event_name: stop, status: "aborted" })).toBeUndefined();
  expect(await runHook(box, agent, { ...common, hook_event_name: stop })).toEqual(reply);
});

test("it names the agent's own errors that still stand, in every work tree, and none twice", async () => {
  const { box, agent, stop } = project();
  box.git("worktree", "add", "--detach", "../beside");
  await agent.write("a.toy", "BAD, and then mended\n");
  await agent.write("a.toy", "ODD\n");
  box.write({ "c.toy": "the user's BAD\n" });
  expect(await stop()).toBeUndefined();

  await agent.write("../beside/a.toy", "BAD\n");
  await agent.write("a.toy", "\nBAD\n");
  expect((await stop()).match(/^[^:\s]+:\d+/gm)).toEqual(["a.toy:2", "a.toy:1"]);
  process.kill((await box.json(["status"])).daemon.pid, "SIGKILL");
  await agent.write("a.toy", "\n\nmoved BAD\n");
  expect(await stop()).toBeUndefined();
  await agent.write("a.toy", "\n\nmoved BAD\nBAD\n");
  expect((await stop({ stop_hook_active: true })).match(/^[^:\s]+:\d+/gm)).toEqual(["a.toy:4"]);
});

test("an error that was told after its edit is named again, unless somebody has mended it", async () => {
  const { box, agent, stop } = project();
  box.configure({ ...QUIET, hook: { scope: "file" } });
  for (const file of ["a.toy", "c.toy"]) expect(await agent.write(file, "BAD\n")).toContain("1 new error");
  box.write({ "c.toy": "fine\n" });
  expect((await stop()).match(/^[^:\s]+:\d+/gm)).toEqual(["a.toy:1"]);
});

test("what could not be checked holds the agent back once", async () => {
  const { agent, stop } = project(() => process.exit(1));
  expect(await agent.write("a.toy", "BAD\n")).toBe("");
  expect(await stop()).toContain("Not checked. Left out a.toy");
  expect(await stop()).toBeUndefined();
});
