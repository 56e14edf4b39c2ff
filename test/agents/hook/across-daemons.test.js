import { expect, test } from "vitest";
import { connectMcp, conversation, runHook } from "../../support/agents.js";
import { addScripted, sandbox } from "../../support/index.js";

function project() {
  const box = sandbox({ "a.toy": "fine\n" });
  box.configure({ timeouts: { hook: 200_000 } });
  box.git("worktree", "add", "--detach", "../beside");
  addScripted(box);
  return { box, agent: conversation(box) };
}

async function killDaemon(box) {
  process.kill((await box.json(["status"])).daemon.pid, "SIGKILL");
}

test("a command's findings outlive a daemon that is killed while it runs, and so does an MCP baseline", async () => {
  const { box, agent } = project();
  const { lsp } = await connectMcp(box);
  box.write({ "a.toy": "the user's BAD\n" });
  await lsp({ action: "check", since: "last" });
  const end = await agent.begin("Bash", { command: "./script" });
  await killDaemon(box);
  box.write({ "a.toy": "the user's BAD\nBAD\n" });
  box.commit();
  expect(await end()).toMatch(/^lsphost: 1 new error.*\na.toy:2:1/);
  expect((await lsp({ action: "check", since: "last" })).text).toMatch(/^1 new error.*\na.toy:2:1/);
});

test("a command is watched in each work tree that it names", async () => {
  const { box, agent } = project();
  const end = await agent.begin("Bash", { command: "./script && (cd '../beside'; ./script)" });
  box.write({ "a.toy": "ODD\n", "../beside/a.toy": "BAD\n" });
  expect(await end()).toMatch(new RegExp(`ODD word.*BAD word.*in the work tree ${box.path("../beside")}`, "s"));
});

test("a command that leaves the agent in another work tree is checked where it began", async () => {
  const { box } = project();
  const tool = { session_id: "a", tool_name: "Bash", tool_use_id: "1", tool_input: { command: "./script; cd -" } };
  await runHook(box, "claude", { ...tool, cwd: box.root, hook_event_name: "PreToolUse" });
  box.write({ "a.toy": "BAD\n" });
  const output = await runHook(box, "claude", { ...tool, cwd: box.path("../beside"), hook_event_name: "PostToolUse" });
  expect(output.hookSpecificOutput.additionalContext).toContain(
    `BAD word (toy)\nThat is in the work tree ${box.root}.`,
  );
});

test("a patch is checked in the work tree of each file, within one limit on its text", async () => {
  const { box } = project();
  const command = "*** Update File: a.toy\n*** Update File: ../beside/a.toy";
  const tool = { session_id: "a", cwd: box.root, tool_name: "apply_patch", tool_input: { command } };
  const send = async (hook_event_name) =>
    (await runHook(box, "codex", { ...tool, hook_event_name }))?.hookSpecificOutput.additionalContext ?? "";
  await send("PreToolUse");
  box.write({ "a.toy": "BAD\n".repeat(300), "../beside/a.toy": "ODD\n".repeat(300) });
  const texts = [];
  for (let text = await send("PostToolUse"); text; text = await send("PostToolUse")) texts.push(text);
  expect(Math.max(...texts.map((text) => Buffer.byteLength(text)))).toBeLessThan(10_000);
  expect([/BAD word/g, /ODD word/g].map((word) => texts.join().match(word).length)).toEqual([300, 300]);
});

test("a fault of the hook itself is told to the agent, with the file and the next step", async () => {
  const { box } = project();
  box.write({ [`${box.lsphostHome}/data/trust.json`]: "{ torn" });
  const edit = {
    hook_event_name: "PostToolUse",
    cwd: box.root,
    tool_name: "Write",
    tool_input: { file_path: "a.toy" },
  };
  const { code, stdout } = await box.cli(["hook", "claude"], { input: JSON.stringify(edit) });
  expect(code).toBe(0);
  expect(JSON.parse(stdout).hookSpecificOutput.additionalContext).toMatch(/Nothing was checked.*trust.json.*Repair it/);
});
