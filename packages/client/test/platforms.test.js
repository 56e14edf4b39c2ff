import { afterEach, expect, test, vi } from "vitest";
import { ServerProcess } from "../src/transport/process.js";
import { toPath } from "../src/transport/uri.js";

const { execa } = vi.hoisted(() => ({ execa: vi.fn() }));
vi.mock("execa", () => ({ execa }));
afterEach(() => execa.mockReset());

test.each([
  ["file:///c%3A/My%20Code/a%23.ts", "win32", "C:\\My Code\\a#.ts"],
  ["file:///C:/My Code/a.ts", "win32", "C:\\My Code\\a.ts"],
  ["file://server/share/a.ts", "win32", "\\\\server\\share\\a.ts"],
  ["file:/Users/me/caf%c3%a9.ts", "darwin", "/Users/me/café.ts"],
  ["jdt://contents/String.class", "linux", "jdt://contents/String.class"],
])("%s on %s", (uri, platform, file) => {
  expect(toPath(uri, platform)).toBe(file);
});

test("on Windows a .cmd shim goes to execa as it is, with no shell, and taskkill ends its tree", () => {
  execa.mockReturnValue(Object.assign(new Promise(() => {}), { pid: 42, stderr: { on() {} }, on() {} }));
  const command = { file: "C:\\npm\\server.cmd", args: ["a & b"], cwd: "C:\\code", env: {} };
  new ServerProcess(command, { write() {} }, "win32").kill();
  expect(execa.mock.calls).toMatchObject([
    [command.file, ["a & b"], { detached: false, extendEnv: false }],
    ["taskkill", ["/pid", "42", "/t", "/f"], {}],
  ]);
  expect(execa.mock.calls[0][2].shell).toBeUndefined();
});
