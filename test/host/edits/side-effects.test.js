import fs from "node:fs";
import { renderResult } from "lsphost";
import { expect, test } from "vitest";
import { addScripted, sandbox } from "../../support/index.js";
import { addEditor, RENAME } from "./support.js";

const TIDY = { action: "apply_code_action", path: "a.toy", line: 1, title: "Tidy" };

/** Its command writes to the disk itself, beside the file that it is given. */
function tidying(server, written) {
  Object.assign(server.capabilities, { codeActionProvider: true, executeCommandProvider: { commands: ["tidy"] } });
  server.on["textDocument/codeAction"] = ({ textDocument }) => [
    { title: "Tidy", command: "tidy", arguments: [textDocument] },
  ];
  server.on["workspace/executeCommand"] = ({ arguments: [{ uri }] }) =>
    server.fs.writeFileSync(new URL(written, uri), "tidied");
}

test.each(["toy.lock", "new.lock"])("a dry run does not let a server's command write %s", async (written) => {
  const box = sandbox({ "a.toy": "fine\n", "toy.lock": "original" }, { name: "a project" });
  addScripted(box, tidying, { data: written });
  const host = await box.host();
  await expect(host.run({ ...TIDY, dryRun: true })).rejects.toThrow(new RegExp(`${written}.*Nothing was changed`));
  expect(box.git("status", "--porcelain")).toBe("");
  expect(renderResult(TIDY.action, await host.run(TIDY))).toMatch(new RegExp(`^note: .*${written}.*undo`, "m"));
  expect(box.read(written)).toBe("tidied");
});

test("an edit says that it parted a file from its hard links", async () => {
  const box = sandbox({ "a.toy": "old\n" });
  fs.linkSync(box.path("a.toy"), box.path("../shared.toy"));
  const editor = addEditor(box);
  editor.steps(editor.change("a.toy"));
  const host = await box.host();
  expect((await host.run({ ...RENAME, dryRun: true })).notes).toEqual([expect.stringContaining("would part a.toy")]);
  expect(renderResult("rename", await host.run(RENAME))).toContain("parted a.toy from other hard links");
});

test("a home that cannot be written refuses an edit, with the file and the next step", async () => {
  const box = sandbox({ "a.toy": "old\n" });
  box.write({ [`${box.lsphostHome}/data/edits`]: "" });
  const editor = addEditor(box);
  editor.steps(editor.change("a.toy"));
  await expect((await box.host()).run(RENAME)).rejects.toThrow(/data.edits.*Nothing was changed.*LSPHOST_HOME/);
  expect(box.read("a.toy")).toBe("old\n");
});
