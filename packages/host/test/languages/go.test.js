import { expect, test } from "vitest";
import { flagsOf, holds, subsetsOf } from "../../src/languages/conditions.js";
import { headerOf } from "../../src/languages/go/header.js";
import { affectedBy } from "../support.js";

const FILES = {
  "lib/go.mod": "module lib\n",
  "lib/a.go": "package lib\n\nfunc Size() int { return 1 }\n",
  "lib/b.go": "package lib\n",
  "lib/sub/c.go": 'package sub\n\nimport "lib"\n',
  "lib/apart/d.go": "package apart\n",
  "app/go.mod": "module app\nreplace lib => ../lib\n",
  "app/main.go": "package main\n",
};

test("a body stays in its package, and a signature reaches importers and the modules that replace this one", async () => {
  expect(await affectedBy(FILES, "lib/a.go", "return 1", "return 2")).toEqual(["lib/b.go"]);
  expect(await affectedBy(FILES, "lib/a.go", "Size()", "Size(by int)")).toEqual([
    "app/main.go",
    "lib/b.go",
    "lib/sub/c.go",
  ]);
});

test.each([
  ["a.go", "package a\n", ""],
  ["linux.go", "package a\n", ""],
  ["a_windows_arm64_test.go", "package a\n", "windows arm64"],
  ["a.go", "// Note.\n\n//go:build a && !(b || c)\n\npackage a\n", "a"],
  ["a.go", "// +build a,b !c,d\n// +build c\n\npackage a\n", "a b c"],
  ["a.go", 'package a\n\n//go:build a\nimport (\n\t"C"\n)\n', "cgo"],
])("%s with %j is built with no fewer tags than: %s", (file, text, tags) => {
  const { condition } = headerOf(text, file);
  const fewest = subsetsOf(flagsOf(condition)).find((set) => holds(condition, (flag) => set.includes(flag)));
  expect(fewest.join(" ")).toBe(tags);
});
