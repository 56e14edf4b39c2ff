import { expect, test } from "vitest";
import { isUnder, scrubEnvironment } from "../src/index.js";

test("on Windows, variable names have no case", () => {
  const env = { Path: "C:\\bin", SystemRoot: "C:\\Windows", PathExt: ".CMD", my_token: "passed", Secret: "dropped" };
  expect(scrubEnvironment(env, ["My_Token"], "win32")).toEqual({
    PATH: "C:\\bin",
    SYSTEMROOT: "C:\\Windows",
    PATHEXT: ".CMD",
    MY_TOKEN: "passed",
  });
  expect(scrubEnvironment(env, ["My_Token"], "linux")).toEqual({});
});

test.each([
  ["C:\\Code", "c:\\code\\a.ts", "win32", true],
  ["C:\\Code", "D:\\Code\\a.ts", "win32", false],
  ["C:\\Code", "C:\\Code2\\a.ts", "win32", false],
  ["/code", "/code/..a", "darwin", true],
  ["/code", "/Code/a.ts", "linux", false],
])("%s holds %s on %s: %s", (folder, file, platform, expected) => {
  expect(isUnder(folder, file, platform)).toBe(expected);
});
