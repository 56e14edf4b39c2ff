import { expect, test } from "vitest";
import { addScripted, sandbox } from "../../support/index.js";

test.each([
  ["says so", { runsProjectCode: true }],
  [
    "runs a program that is known to",
    { args: [new URL("../../support/scripted-server.js", import.meta.url).pathname, "rust-analyzer"] },
  ],
])("doctor starts a server that %s only in a trusted project", async (_name, entry) => {
  const box = sandbox({ "a.toy": "" });
  const toy = addScripted(box, undefined, entry);
  expect((await box.cli(["doctor"])).stdout).toMatch(/toy was not started\n.*lsphost trust/);
  expect(toy.events()).toEqual([]);
  await box.cli(["trust"]);
  expect((await box.cli(["doctor"])).stdout).toContain("toy works");
});
