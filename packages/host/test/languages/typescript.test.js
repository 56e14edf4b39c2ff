import { expect, test } from "vitest";
import { affectedBy, languageFor, scratchFiles } from "../support.js";

const FILES = {
  "lib.ts": "export function size(): number { return 1; }\nexport const guess = () => 2;\n",
  "barrel.ts": 'export * from "./lib";\n',
  "sized.ts": 'import { size } from "./barrel";\nsize();\n',
  "relay.ts": 'import { guess } from "./lib.js";\nexport const relayed = guess();\n',
  "far.ts": 'import { relayed } from "./relay";\nrelayed.toFixed();\n',
  "global.ts": "declare const VERSION: number;\n",
};

test.each([
  ["the body of a function with a return type", "lib.ts", "return 1", "return 3", []],
  ["a signature", "lib.ts", "size()", "size(by: number)", ["barrel.ts", "sized.ts"]],
  ["an inferred type", "lib.ts", "=> 2", '=> "2"', ["barrel.ts", "far.ts", "relay.ts"]],
  ["a global", "global.ts", "number", "string", ["all"]],
])("%s", async (_name, file, from, to, expected) => {
  expect(await affectedBy(FILES, file, from, to)).toEqual(expected);
});

test("a file's build is the nearest tsconfig that includes it, or references one that does", () => {
  const { files, at } = scratchFiles({
    "tsconfig.json": JSON.stringify({ files: [], references: [{ path: "tsconfig.app.json" }] }),
    "tsconfig.app.json": JSON.stringify({ include: ["src"] }),
  });
  const named = (name) => files.snapshot().filesNamed(name);
  const { owners, loose } = languageFor(".ts").buildsOf([at("src/a.ts"), at("tool.ts")], named);
  expect([[...owners], loose]).toEqual([[[at("src/a.ts"), at("tsconfig.app.json")]], [at("tool.ts")]]);
});
