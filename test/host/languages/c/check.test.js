import { expect, test } from "vitest";
import { isMissing, sandbox } from "../../../support/index.js";

test.skipIf(isMissing("clangd"))("a C file that already lacks a header is not called clean", async () => {
  const box = sandbox({ "a.c": '#include "generated.h"\nint one(void) { return 1; }\n' });
  box.replace("a.c", "return 1", "return undeclared()");
  const { status, reason } = await (await box.host()).run({ action: "check" });
  expect([status, reason]).toEqual(["partial", expect.stringMatching(/a\.c.*old error hides.*generated\.h/)]);
});
