import { expect, test } from "vitest";
import { fitToProject } from "../../src/languages/index.js";
import { scratchFiles } from "../support.js";

test("the project's TypeScript is found behind @typescript/typescript6", () => {
  const tsserver = "node_modules/@typescript/old/lib/tsserver.js";
  const { files, at } = scratchFiles({ "node_modules/typescript/lib/typescript.js": "", [tsserver]: "" });
  const launch = { command: "typescript-language-server", args: [], env: {} };
  const { initializationOptions } = fitToProject(launch, { folders: [files.root], mayRun: () => true });
  expect(initializationOptions.tsserver.path).toBe(at(tsserver));
});
