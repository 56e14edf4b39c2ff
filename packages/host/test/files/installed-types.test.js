import { writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { InstalledTypes, MAX_WATCHED_FOLDERS } from "../../src/files/installed-types.js";
import { scratchFiles } from "../support.js";

test("past the limit of watches, generated folders and direct dependencies come first", async () => {
  const bulk = Array.from({ length: MAX_WATCHED_FOLDERS }, (_, n) => [`node_modules/bulk/${n}/a.js`, ""]);
  const watched = ["node_modules/.orm/client/a.d.ts", "node_modules/zed/dist/deep/a.d.ts"];
  const beyond = "node_modules/bulk/0/deep/a.d.ts";
  const { at } = scratchFiles({
    "package.json": '{"dependencies":{"zed":"1"}}',
    ...Object.fromEntries([...bulk, ...[beyond, ...watched].map((file) => [file, ""])]),
  });
  const types = new InstalledTypes();
  onTestFinished(() => types.close());
  await types.follow([at("node_modules")]);
  for (const file of [beyond, "node_modules/zed/a.js", ...watched]) writeFileSync(at(file), "changed");
  const changed = new Set();
  await vi.waitFor(() => {
    for (const file of types.collect()) changed.add(file);
    expect([...changed].sort()).toEqual(watched.map(at));
  });
});
