import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { AGENTS } from "../src/formats/index.js";
import { readHookEvent } from "../src/hook/event.js";

const RUNS = { seed: 4, numRuns: 500 };
const CWD = path.resolve("/no/such/project");
const anyAgent = fc.constantFrom(...Object.keys(AGENTS));
const read = (agent, payload, prefix = "") => readHookEvent(agent, Buffer.from(prefix + JSON.stringify(payload)), {});

test("any bytes give an event, nothing, or the one refusal", () => {
  const bytes = fc.oneof(fc.uint8Array(), fc.json().map(Buffer.from));
  const property = fc.property(anyAgent, bytes, (agent, input) => {
    try {
      expect(readHookEvent(agent, input, {})).toBeUndefined();
    } catch (error) {
      expect(error.message).toMatch(/^A hook reads one JSON object/);
    }
  });
  fc.assert(property, RUNS);
});

test("whatever a known tool's fields hold, the event is well formed, with or without a BOM", () => {
  const anything = fc.oneof(fc.jsonValue(), fc.string({ unit: "binary" }), fc.constantFrom("a\0b", "__proto__"));
  const fields = (...names) => Object.fromEntries(names.map((name) => [name, anything]));
  const cases = anyAgent.chain((agent) => {
    const { events, tools } = AGENTS[agent];
    const payload = fc.record(
      {
        ...fields("cwd", "session_id", "agent_id", "conversation_id", "tool_use_id", "workspace_roots"),
        hook_event_name: fc.constantFrom(...events.after),
        tool_name: fc.constantFrom(...Object.keys(tools)),
        tool_input: fc.oneof(anything, fc.record(fields("file_path", "command"))),
      },
      { requiredKeys: ["hook_event_name", "tool_name"] },
    );
    return fc.tuple(fc.constant(agent), payload);
  });
  const property = fc.property(cases, ([agent, payload]) => {
    const event = read(agent, payload);
    for (const file of [event.workspace, ...(event.tool.paths ?? [])])
      expect(path.isAbsolute(file) && !file.includes("\0")).toBe(true);
    expect(event.caller.startsWith(agent)).toBe(true);
    expect(["string", "undefined"]).toContain(typeof event.tool.id);
    expect(read(agent, payload, "\ufeff")).toEqual(event);
  });
  fc.assert(property, RUNS);
});

test("a patch gives exactly the files in its markers, whatever it adds or removes", () => {
  const name = fc.stringMatching(/^[a-zé#%]([a-z0-9é #%:*-]{0,12}[a-z])?\.ts$/);
  const content = fc.oneof(fc.string({ unit: "grapheme" }), fc.constant("*** Add File: decoy.ts"));
  const section = fc.record({
    marker: fc.constantFrom("Add File", "Update File", "Delete File", "Move to"),
    file: name,
    padding: fc.constantFrom("", " ", "\t"),
    body: fc.array(fc.tuple(fc.constantFrom("+", "-", "@@ "), content).map((parts) => parts.join(""))),
  });
  const property = fc.property(fc.array(section, { minLength: 1 }), fc.constantFrom("\n", "\r\n"), (sections, end) => {
    const lines = sections.flatMap(({ marker, file, padding, body }) => [
      `${padding}*** ${marker}: ${file}${padding}`,
      ...body,
    ]);
    const command = ["*** Begin Patch", ...lines, "*** End of File", "*** End Patch"].join(end);
    const payload = { hook_event_name: "PostToolUse", cwd: CWD, tool_name: "apply_patch", tool_input: { command } };
    expect(read("codex", payload).tool.paths).toEqual(sections.map(({ file }) => path.join(CWD, file)));
  });
  fc.assert(property, RUNS);
});

test.each(["constructor", "mcp__lsphost__lsp", "Grep"])("the tool %s is left alone", (tool_name) => {
  expect(read("claude", { hook_event_name: "PostToolUse", tool_name })).toBeUndefined();
});
