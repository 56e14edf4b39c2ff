import { expect, test } from "vitest";
import { affectedBy, languageFor } from "../support.js";

const FILES = {
  "lib/go.mod": "module lib\n",
  "lib/a.go": "package lib\n\nfunc Size() int { return 1 }\n",
  "lib/b.go": "package lib\n",
  "lib/sub/c.go": "package sub\n",
  "app/go.mod": "module app\nreplace lib => ../lib\n",
  "app/main.go": "package main\n",
};

test("a body stays in its package, and a signature reaches the modules that replace this one", async () => {
  expect(await affectedBy(FILES, "lib/a.go", "return 1", "return 2")).toEqual(["lib/b.go"]);
  expect(await affectedBy(FILES, "lib/a.go", "Size()", "Size(by int)")).toEqual(["all", "app/main.go"]);
});

test.each([
  ["a.go", "package a\n", false],
  ["a.go", "//go:build integration\n\npackage a\n", true],
  ["a.go", "//go:build !integration\n\npackage a\n", false],
  ["a_plan9.go", "package a\n", true],
])("%s with %j is left out of the build: %s", (file, text, expected) => {
  expect(languageFor(".go").isLeftOut(text, file)).toBe(expected);
});
