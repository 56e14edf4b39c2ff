import { expect, test } from "vitest";
import { addScripted, sandbox } from "../../support/index.js";

const LINE = { path: "a.toy", line: 1 };

/** Offers a fix for each finding, and an action of each other sort. */
function offering(server) {
  const { on, capabilities } = server;
  capabilities.codeActionProvider = { resolveProvider: true, codeActionKinds: ["quickfix", "source"] };
  capabilities.executeCommandProvider = { commands: ["twice", "astray"] };
  const start = { line: 0, character: 0 };
  const prefix = (uri, newText) => ({ changes: { [uri]: [{ range: { start, end: start }, newText }] } });
  on["textDocument/codeAction"] = ({ textDocument: { uri }, context }) =>
    context.only
      ? [{ title: "Tidy", kind: "source.tidy", edit: prefix(uri, "tidy ") }]
      : [
          { title: "Resolve me", kind: "refactor", data: uri },
          { title: "Run twice", command: "twice", arguments: [uri] },
          { title: "Run astray", kind: "refactor", command: { command: "astray", arguments: [uri] } },
          { title: "For an editor", command: "editor.action.peek" },
          { title: "Not here", kind: "refactor", disabled: { reason: "Select more" } },
          ...context.diagnostics.map((found) => ({
            title: "Mend",
            kind: "quickfix",
            diagnostics: [found],
            edit: { changes: { [uri]: [{ range: found.range, newText: "good" }] } },
          })),
        ];
  on["codeAction/resolve"] = (action) => ({ ...action, edit: prefix(action.data, "resolved ") });
  on["workspace/executeCommand"] = async ({ command, arguments: [uri] }) => {
    await server.request("workspace/applyEdit", { edit: prefix(uri, "first ") });
    // The second step builds on what the server now holds.
    const { length } = server.documents.get(uri).text.split("\n")[0];
    const end = { line: 0, character: length };
    const target = command === "twice" ? uri : new URL("../outside.toy", uri).href;
    const edit = { changes: { [target]: [{ range: { start: end, end }, newText: " second" }] } };
    server.note("reply", await server.request("workspace/applyEdit", { edit }));
  };
  on["textDocument/hover"] = async ({ textDocument }) => {
    server.note("reply", await server.request("workspace/applyEdit", { edit: prefix(textDocument.uri, "unasked ") }));
    return null;
  };
}

async function setUp() {
  const box = sandbox({ "a.toy": "BAD ODD\nBAD\n" });
  const toy = addScripted(box, offering);
  const host = await box.host();
  const apply = (title, more) => host.run({ action: "apply_code_action", ...LINE, title, ...more });
  return { box, toy, host, apply };
}

test("a line's actions are listed, fixes first, without those that cannot be applied", async () => {
  const { box } = await setUp();
  expect((await box.cli(["--no-daemon", "code-actions", "a.toy:1"])).stdout.split("\n")).toEqual([
    "a.toy:1:1: action: Run twice",
    "a.toy:1:1: quickfix: Mend (BAD)",
    "a.toy:1:5: quickfix: Mend (ODD)",
    "a.toy:1:1: refactor: Resolve me",
    "a.toy:1:1: refactor: Run astray",
    "a.toy:1:1: source.tidy: Tidy",
    "",
  ]);
});

test("a cursor and a range each take in the findings that they touch", async () => {
  const { host } = await setUp();
  const fixesAt = async (place) => {
    const { items } = await host.run({ action: "code_actions", ...LINE, ...place });
    return items.filter(({ kind }) => kind === "quickfix").map(({ line, title }) => `${line} ${title}`);
  };
  expect(await fixesAt({ symbol: "ODD" })).toEqual(["1 Mend"]);
  expect(await fixesAt({ endLine: 2 })).toEqual(["1 Mend (1)", "1 Mend (2)", "2 Mend (3)"]);
});

test.each([
  ["Mend (ODD)", "BAD good"],
  ["resolve", "resolved BAD ODD"],
  ["Tidy", "tidy BAD ODD"],
  ["Run twice", "first BAD ODD second"],
])("%s is applied as one edit", async (title, start) => {
  const { box, host, apply } = await setUp();
  const before = box.read("a.toy");
  expect(await apply(title)).toMatchObject({ status: "complete", applied: true });
  expect(box.read("a.toy")).toBe(`${start}\nBAD\n`);
  await host.run({ action: "undo" });
  expect(box.read("a.toy")).toBe(before);
});

test("an unknown or ambiguous title lists the choices, and a disabled one gives its reason", async () => {
  const { apply } = await setUp();
  await expect(apply("Mend")).rejects.toMatchObject({
    code: "ambiguous",
    message: expect.stringMatching(/Choose from:\nMend \(BAD\)\nMend \(ODD\)$/),
  });
  await expect(apply("Other")).rejects.toMatchObject({ code: "not_found", message: expect.stringContaining("\nTidy") });
  await expect(apply("Not here")).rejects.toThrow("Select more");
});

test("a command's dry run leaves the file and the server's copy as they were", async () => {
  const { box, host, apply } = await setUp();
  expect((await apply("Run twice", { dryRun: true })).diff).toContain("+first BAD ODD second");
  expect(box.read("a.toy")).toBe("BAD ODD\nBAD\n");
  expect((await host.run({ action: "diagnostics", path: "a.toy" })).items[0]).toMatchObject({ line: 1, column: 1 });
});

test("a command whose second step is refused changes nothing", async () => {
  const { box, toy, apply } = await setUp();
  await expect(apply("Run astray")).rejects.toThrow("outside the workspace");
  expect(toy.events("reply")).toMatchObject([{ params: { applied: false } }]);
  expect(box.read("a.toy")).toBe("BAD ODD\nBAD\n");
});

test("an edit that nobody asked for is refused and logged, before a command and after it", async () => {
  const { box, toy, host, apply } = await setUp();
  const hover = () => host.run({ action: "hover", ...LINE, column: 1 });
  await hover();
  await apply("Run twice");
  await hover();
  expect(toy.events("reply").map(({ params }) => params.applied)).toEqual([false, true, false]);
  expect(box.read("a.toy")).not.toContain("unasked");
  expect(host.logs("toy", 100)[0].lines.filter((line) => /refused.*applyEdit/.test(line))).toHaveLength(2);
});

test("an edit is reported as applied when the check after it runs out of time", async () => {
  const box = sandbox({ "a.toy": "fine\n" });
  const mute = (server) => {
    server.on["textDocument/diagnostic"] = server.never;
  };
  addScripted(box, offering, { requestTimeout: 200_000 });
  addScripted(box, mute, { name: "mute", companion: true, requestTimeout: 200_000 });
  box.configure({ timeouts: { request: 300 } });
  expect(await (await box.host()).run({ action: "apply_code_action", ...LINE, title: "Tidy" })).toMatchObject({
    status: "partial",
    applied: true,
    reason: expect.stringContaining("took over 0.3 s"),
  });
});

test("a companion adds its actions, and one that fails makes the list partial", async () => {
  const box = sandbox({ "a.toy": "BAD\n" });
  addScripted(box);
  addScripted(box, offering, { name: "lint", companion: true });
  const listed = await (await box.host()).run({ action: "code_actions", ...LINE });
  expect(listed.status).toBe("complete");
  expect(listed.items).toContainEqual(expect.objectContaining({ title: "Mend", source: "lint" }));

  addScripted(box, () => process.exit(1), { name: "broken", companion: true });
  const host = await box.host();
  expect(await host.run({ action: "code_actions", ...LINE })).toMatchObject({ status: "partial", items: listed.items });
  expect(await host.run({ action: "apply_code_action", ...LINE, title: "Mend" })).toMatchObject({
    status: "partial",
    reason: expect.stringContaining("The edit was applied, but not fully checked"),
    applied: true,
  });
  expect(box.read("a.toy")).toBe("good\n");
});
