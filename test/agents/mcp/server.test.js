import { expect, test } from "vitest";
import { connectMcp, GREETING } from "../../support/agents.js";
import { addScripted, isAlive, sandbox } from "../../support/index.js";

test("the list is small, marks lsp as read-only, and starts nothing", async () => {
  const box = sandbox(GREETING);
  const { client } = await connectMcp(box);
  const { tools } = await client.listTools();
  expect(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual([
    ["lsp", true],
    ["lsp_edit", false],
  ]);
  expect(tools[0].description).toContain("Prefer it to text search");
  expect(Buffer.byteLength(JSON.stringify({ tools }))).toBeLessThan(3500);
  expect((await box.json(["status"])).daemon).toBeUndefined();
});

test("answers are the command line's text, from the same server", async () => {
  const box = sandbox(GREETING);
  const { lsp } = await connectMcp(box);
  const references = await lsp({ action: "references", symbol: "greet", path: null, line: null });
  expect(references.text).toContain('main.ts:2:1: greet("you");');
  expect(references).toEqual({ text: (await box.cli(["references", "greet"])).stdout.trim(), isError: false });
  box.replace("greet.ts", "string", "number");
  const { text } = await lsp({ action: "check" });
  expect(text).toContain("main.ts:2:7: error");
  expect(text).toBe((await box.cli(["check"])).stdout.trim());
  expect((await box.json(["status"])).items.filter(({ pid }) => pid)).toHaveLength(1);
});

test("text stops at 100 items unless limit says otherwise", async () => {
  const box = sandbox({ "a.toy": "BAD\n".repeat(130) });
  addScripted(box);
  const { lsp } = await connectMcp(box);
  expect((await lsp({ action: "diagnostics", path: "a.toy" })).text).toContain("… 30 more");
  expect((await lsp({ action: "diagnostics", path: "a.toy", limit: 2 })).text).toContain("… 128 more");
});

test("bad input is a tool error that shows a right call", async () => {
  const box = sandbox({ "src/config.ts": "export class Config {\n  load() {}\n}\n" });
  const { lsp } = await connectMcp(box);
  const cases = [
    [{}, '"action" must name an action. Choose from: check,'],
    [{ action: "goToDefinition" }, '"goToDefinition" is not an action'],
    [{ action: "hover" }, "symbol"],
    [{ action: "hover", path: "src/config.ts", line: "one" }, "line"],
    [{ action: "symbols", file: "src/config.ts" }, "file"],
    [{ action: "diagnostics", path: "config.ts" }, "Did you mean src/config.ts?"],
  ];
  for (const [input, cause] of cases) {
    const { text, isError } = await lsp(input);
    const [message, sample] = text.split("\nA right call looks like: ");
    expect({ isError, message }).toEqual({ isError: true, message: expect.stringContaining(cause) });
    expect(await lsp(JSON.parse(sample))).toMatchObject({ isError: false });
  }
});

test("each connection has its own last check", async () => {
  const box = sandbox({ "a.toy": "fine\n" });
  addScripted(box);
  const [one, two] = await Promise.all([connectMcp(box), connectMcp(box)]);
  const check = async ({ lsp }) => (await lsp({ action: "check", since: "last" })).text;
  await Promise.all([check(one), check(two)]);
  box.write({ "a.toy": "BAD\n" });
  expect(await check(one)).toContain("1 new error");
  expect(await check(one)).toContain("No new problems");
  expect(await check(two)).toContain("1 new error");
});

test("a slow server's progress is passed on", async () => {
  const box = sandbox({ "a.toy": "word\n" });
  const toy = addScripted(box, (server) => {
    const { initialize } = server.on;
    server.on.initialize = () => server.gate("start").then(initialize);
  });
  const { lsp } = await connectMcp(box);
  const progress = [];
  const answer = lsp({ action: "hover", path: "a.toy", line: 1, column: 1 }, { onprogress: (p) => progress.push(p) });
  await expect.poll(() => progress[0]).toMatchObject({ progress: 1, message: expect.stringContaining("toy") });
  toy.open("start");
  expect((await answer).text).toContain("word");
});

test("cancelling reaches the language server, and the connection carries on", async () => {
  const box = sandbox({ "a.toy": "word\n" });
  const toy = addScripted(box, (server) => {
    server.on["textDocument/hover"] = server.never;
  });
  const { lsp } = await connectMcp(box);
  const controller = new AbortController();
  const answer = lsp({ action: "hover", path: "a.toy", line: 1, column: 1 }, { signal: controller.signal });
  await expect.poll(() => toy.events("textDocument/hover")).toHaveLength(1);
  controller.abort();
  await expect(answer).rejects.toThrow();
  await expect.poll(() => toy.events("cancelled")).toHaveLength(1);
  expect((await lsp({ action: "diagnostics", path: "a.toy" })).text).toBe("No problems in 1 file.");
});

test.each(["legacy", "auto"])("tools come and go with the project, and that is announced (%s)", async (mode) => {
  const box = sandbox({ ".gitignore": "out\n", "out/a.ts": "", "node_modules/b/b.js": "", "a.unknown": "" });
  const announced = [];
  const onChanged = (_error, tools) => announced.push(tools.length);
  const { toolNames } = await connectMcp(box, [], {
    versionNegotiation: { mode },
    listChanged: { tools: { onChanged } },
  });
  expect(await toolNames()).toEqual([]);
  box.write({ "src/deep/a.ts": "" });
  await expect.poll(() => announced).toEqual([2]);
  box.configure({ lsp: "off" });
  await expect.poll(() => announced).toEqual([2, 0]);
});

test("no tool is listed with lsp off, or with the only server disabled or not installed", async () => {
  const box = sandbox({ "a.toy": "", "b.go": "" });
  box.env.PATH = box.home;
  addScripted(box);
  for (const [lsp, count] of [
    ["off", 0],
    [{ toy: { disabled: true } }, 0],
    ["auto", 2],
  ]) {
    box.configure({ lsp });
    expect(await (await connectMcp(box)).toolNames()).toHaveLength(count);
  }
});

test("what an untrusted project may not do is said once", async () => {
  const box = sandbox({ "a.toy": "", ".lsphost.json": { lsp: { toy: { command: ["other"] } } } });
  addScripted(box);
  const { lsp } = await connectMcp(box);
  expect((await lsp({ action: "status" })).text).toContain("lsphost trust");
  expect((await lsp({ action: "status" })).text).not.toContain("lsphost trust");
});

test("a stopped daemon is replaced on the next call", async () => {
  const box = sandbox({ "a.toy": "BAD\n" });
  addScripted(box);
  const { lsp } = await connectMcp(box);
  const first = await lsp({ action: "diagnostics", path: "a.toy" });
  expect((await box.json(["stop"])).stopped).toEqual(["toy", "daemon"]);
  expect(await lsp({ action: "diagnostics", path: "a.toy" })).toEqual(first);
});

test("with --no-daemon, the servers end with the connection", async () => {
  const box = sandbox({ "a.toy": "BAD\n" });
  const toy = addScripted(box);
  const { client, lsp } = await connectMcp(box, ["--no-daemon"]);
  expect((await lsp({ action: "diagnostics", path: "a.toy" })).text).toContain("BAD word");
  await client.close();
  await expect.poll(() => isAlive(toy.events("start")[0].pid)).toBe(false);
  expect(toy.events("shutdown")).toHaveLength(1);
});

test("--read-only leaves out lsp_edit, and a mistyped flag is refused", async () => {
  const box = sandbox(GREETING);
  const { toolNames, edit } = await connectMcp(box, ["--read-only"]);
  expect(await toolNames()).toEqual(["lsp"]);
  await expect(edit({ action: "rename", symbol: "greet", newName: "hail" })).rejects.toThrow("No tool is called");
  expect(await box.cli(["mcp", "--readonly"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--read-only"),
  });
});
