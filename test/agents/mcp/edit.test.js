import { expect, test } from "vitest";
import { connectMcp, GREETING } from "../../support/agents.js";
import { addScripted, sandbox } from "../../support/index.js";

const RENAME = { action: "rename", symbol: "greet", newName: "hail" };

test("lsp_edit previews and renames, and only the connection that made an edit can undo it", async () => {
  const box = sandbox(GREETING);
  const [one, two] = await Promise.all([connectMcp(box), connectMcp(box)]);
  expect((await one.edit({ ...RENAME, dryRun: true })).text).toContain('+hail("you");');
  expect(box.git("status", "--short")).toBe("");
  expect(await one.edit(RENAME)).toMatchObject({ isError: false, text: expect.stringContaining("main.ts") });
  expect(box.read("main.ts")).toContain('hail("you");');

  const [{ id }] = (await box.json(["undo", "--list"])).items;
  for (const input of [{}, { id }])
    expect(await two.edit({ action: "undo", ...input })).toMatchObject({ isError: true });
  expect(box.read("main.ts")).toContain('hail("you");');
  expect(await one.edit({ action: "undo" })).toMatchObject({ isError: false });
  expect(box.git("status", "--short")).toBe("");
});

test("lsp cannot write, and each tool names the other for its actions", async () => {
  const box = sandbox(GREETING);
  const { client, lsp, edit } = await connectMcp(box);
  const [questions, edits] = (await client.listTools()).tools.map((tool) => tool.inputSchema.properties.action.enum);
  expect(edits).toEqual(["apply_code_action", "rename", "format", "undo"]);
  expect(questions).toContain("code_actions");
  for (const action of edits) {
    const { text, isError } = await lsp({ ...RENAME, path: "greet.ts", action });
    expect({ isError, text }).toEqual({ isError: true, text: expect.stringContaining("of the lsp_edit tool") });
  }
  expect(box.git("status", "--short")).toBe("");
  expect((await edit({ action: "hover", symbol: "greet" })).text).toContain("hover is an action of the lsp tool");
  expect((await edit({ action: "rename", symbol: "greet" })).text).toContain('"newName":"read"}');
});

test("an edit is not repeated when the daemon dies during it", async () => {
  const box = sandbox({ "a.toy": "word\n" });
  const toy = addScripted(box, (server) => {
    server.capabilities.renameProvider = true;
    server.on["textDocument/rename"] = server.never;
  });
  const { edit } = await connectMcp(box);
  const answer = edit({ action: "rename", path: "a.toy", line: 1, column: 1, newName: "other" });
  await expect.poll(() => toy.events("textDocument/rename")).toHaveLength(1);
  process.kill((await box.json(["status"])).daemon.pid, "SIGKILL");
  expect(await answer).toEqual({ isError: true, text: expect.stringContaining("was not repeated") });
  expect(toy.events("textDocument/rename")).toHaveLength(1);
});
