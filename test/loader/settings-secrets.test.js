import { expect, test } from "vitest";
import { sandbox } from "../support/index.js";
import { askToy, Folder, toyPlugin } from "../support/marketplace.js";

async function printedBy(box, commands) {
  let printed = "";
  for (const args of commands.flatMap((command) => [command, [...command, "--json"]])) {
    const { stdout, stderr } = await box.cli(args);
    printed += stdout + stderr;
  }
  return printed;
}

function withToy(entry, files = {}) {
  const box = sandbox({ "a.toy": "a" });
  box.pluginDirs.push(
    new Folder(box, "toy", { ...toyPlugin("1.0.0", { server: { env: { MODE: "shown" } } }), ...files }).root,
  );
  box.configure({ lsp: { toy: entry } });
  return box;
}

test("secrets in settings reach the server, and no listing or log", async () => {
  const box = withToy({
    args: [
      ...toyPlugin()[".lsp.json"].toy.args,
      "--api-key",
      "hunter2-a",
      "--proxy=https://me:hunter2-b@proxy.invalid",
    ],
    env: { REGISTRY: "hunter2-c", PIN: "q7z" },
    initializationOptions: { account: { licenceKey: "hunter2-d" }, echo: "hunter2-c" },
  });
  expect(await askToy(box)).toMatchObject({ env: { REGISTRY: "hunter2-c", PIN: "q7z" } });
  const printed = await printedBy(box, [
    ["plugin", "list"],
    ["plugin", "details", "toy"],
    ["status"],
    ["doctor"],
    ["logs", "toy"],
  ]);
  expect(printed).toContain("with: MODE=shown");
  expect(printed).toContain("with: PIN=***");
  expect(printed).toContain("started with");
  expect(printed).not.toMatch(/hunter2|q7z/);
});

test.each([
  ["prints it and exits", { command: [process.execPath, "-p", "console.error(process.env.A)"], env: { A: "hunter2" } }],
  ["is a whole command line", { command: "no-such-server --token hunter2" }],
  ["cannot be given it", { env: { A: "hunter2\0" } }],
])("a secret stays out of the error when the server %s", async (_, entry) => {
  const printed = await printedBy(withToy(entry), [["hover", "a.toy:1:1"], ["doctor"]]);
  expect(printed).toMatch(/\*\*\*|not in the allowed form/);
  expect(printed).not.toContain("hunter2");
});

test("a damaged file of secrets is not quoted", async () => {
  const box = sandbox();
  box.write({ [`${box.lsphostHome}/data/secrets.json`]: '{"plugins": {"toy": {"token": hunter2}}}' });
  const printed = await printedBy(box, [["plugin", "list"]]);
  expect(printed).toContain("not valid JSON");
  expect(printed).not.toContain("hunter2");
});
