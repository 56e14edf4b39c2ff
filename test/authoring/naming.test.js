import { expect, test } from "vitest";
import { sandbox } from "../support/index.js";
import { toyPlugin, under } from "../support/marketplace.js";

/** A server that does not exist is refused with the plugin's name, and nothing starts. */
async function testedPlugin(box, word) {
  const { stderr } = await box.cli(["plugin", "test", word, "--server", "no-such-server"]);
  return /It has: (.*)\./.exec(stderr)?.[1];
}

test("a folder that holds no plugin hides no name", async () => {
  const box = sandbox({ "python/a.py": "" });
  expect(await box.json(["plugin", "details", "python"])).toMatchObject({ origin: "bundled" });
  expect(await box.json(["plugin", "validate", "python"])).toMatchObject({
    valid: true,
    plugins: [{ origin: "bundled" }],
  });
  expect(await testedPlugin(box, "python")).toContain("pyright");
});

test("where a plugin's folder has another plugin's name, authors mean the folder and users the name", async () => {
  const box = sandbox(under("zig", toyPlugin()));
  expect(await testedPlugin(box, "zig")).toBe("toy");
  expect(await testedPlugin(box, "zig@bundled")).toBe("zls");
  expect(await box.json(["plugin", "validate", "zig"])).toMatchObject({ plugins: [{ name: "toy" }] });
  expect(await box.json(["plugin", "details", "zig"])).toMatchObject({ origin: "bundled" });
  expect(await box.json(["plugin", "details", "./zig"])).toMatchObject({ name: "toy" });
});
