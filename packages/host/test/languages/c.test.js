import { expect, test } from "vitest";
import { affectedBy } from "../support.js";

const FILES = {
  "include/lib.h": "int size(void);\n",
  "include/all.h": '#include "lib.h"\n',
  "forced.h": "int forced;\n",
  "main.c": "#  include <include/all.h>\nint main(void) {}\n",
  "apart.c": "#include <stdio.h>\n",
};

test.each([
  ["a header reaches its includers, transitively", "include/lib.h", ["include/all.h", "main.c"]],
  ["a source reaches nothing", "main.c", []],
  ["a header that nothing includes may be forced on all", "forced.h", ["all"]],
])("%s", async (_name, file, expected) => {
  expect(await affectedBy(FILES, file, "int", "long")).toEqual(expected);
});

test("an include through a macro may be of any file", async () => {
  expect(await affectedBy({ ...FILES, "macro.c": "#include HEADER\n" }, "forced.h", "int", "long")).toEqual([
    "macro.c",
  ]);
});
