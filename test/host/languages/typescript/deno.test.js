import { expect, test } from "vitest";
import { isMissing, sandbox } from "../../../support/index.js";
import { start } from "../../support.js";

const FILES = {
  "deno.json": { imports: { "@lib/": "./lib/" } },
  "lib/maths.ts": "export function twice(n: number): number {\n  return n * 2;\n}\n",
  "main.ts": 'import { twice } from "@lib/maths.ts";\ntwice(Deno.args.length);\n',
};

test.skipIf(isMissing("deno"))("a Deno project is checked, searched and renamed by Deno", async () => {
  const { box, ask } = await start(FILES);
  box.replace("lib/maths.ts", "n: number", "n: number, by: number");
  expect(await ask("check")).toEqual(["main.ts:2"]);
  box.write({ "lib/maths.ts": null });
  expect(await ask("check")).toEqual(["main.ts:1"]);
  box.write({ ...FILES, "more.ts": FILES["main.ts"] });
  const renamed = await ask("rename", { path: "lib/maths.ts", symbol: "twice", newName: "double" });
  expect(renamed.sort()).toEqual(["lib/maths.ts:1", "main.ts:1", "more.ts:1"]);
  expect(box.git("status", "--porcelain", "--ignored")).not.toMatch(/lock|node_modules/);
});

test("without Deno, Node's TypeScript does not stand in, unless the project is Node's too", async () => {
  const box = sandbox(FILES);
  const host = await box.host({ env: { ...box.env, PATH: "" } });
  const request = { action: "symbols", path: "lib/maths.ts" };
  expect(await host.run(request)).toMatchObject({ gaps: [{ kind: "no_server", server: "deno" }] });
  box.write({ "package.json": {}, "tsconfig.json": { compilerOptions: { lib: ["es5"] } } });
  expect(await host.run(request)).toMatchObject({ status: "complete", items: [{ name: "twice" }] });
});
