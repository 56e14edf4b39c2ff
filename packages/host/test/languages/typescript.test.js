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

test("an import that is not relative leads only where its alias or its package can", async () => {
  const files = {
    "tsconfig.json": JSON.stringify({ compilerOptions: { paths: { "@/*": ["./core/*"] } } }),
    "package.json": JSON.stringify({ dependencies: { react: "19" } }),
    "core/package.json": JSON.stringify({ name: "core" }),
    "core/lib.ts": "export default 1;\n",
    "core/other.ts": "export default 2;\n",
    "ui/package.json": JSON.stringify({ name: "ui" }),
    "by-alias.ts": 'import lib from "@/lib";\n',
    "by-package.ts": 'import lib from "core/any";\n',
    "by-unknown.ts": 'import lib from "#lib";\n',
    "elsewhere.ts":
      'import other from "@/other";\nimport ui from "ui";\nimport react from "react";\nimport * as gone from "./gone";\n',
  };
  expect(await affectedBy(files, "core/lib.ts", "1", '"1"')).toEqual(["by-alias.ts", "by-package.ts", "by-unknown.ts"]);
});
