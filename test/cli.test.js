import { expect, test } from "vitest";
import { addScripted, sandbox } from "./support/index.js";

test("findings print one to a line, and errors set the exit code", async () => {
  const box = sandbox({ "a.toy": "fine\n  BAD and ODD\n", "b.toy": "fine\n" });
  addScripted(box);
  expect(await box.cli(["diagnostics", "a.toy"])).toEqual({
    code: 1,
    stdout: "a.toy:2:3: error: BAD word (toy)\na.toy:2:11: warning: ODD word (toy)\n",
    stderr: "",
  });
  expect(await box.cli(["diagnostics", "b.toy"])).toMatchObject({ code: 0, stdout: "No problems in 1 file.\n" });
});
