import { chmodSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { claimSocketFolder, socketPath } from "../src/address.js";

const IDENTITY = { root: "/code".repeat(100), pluginDirs: [], bundle: "/lsphost/main.cjs" };

test("each workspace and set of plugin folders has its own short address", () => {
  const addresses = [{}, { root: "/other" }, { pluginDirs: ["/mine"] }].map((change) =>
    socketPath({ ...IDENTITY, ...change }, "darwin"),
  );
  expect(new Set(addresses).size).toBe(3);
  expect(addresses[0].length).toBeLessThan(104);
  expect(socketPath(IDENTITY, "win32")).toMatch(/^\\\\\.\\pipe\\lsphost-\w+$/);
});

test("a socket folder that is open to others, a link, or another user's is refused", () => {
  const scratch = mkdtempSync(path.join(tmpdir(), "lsphost-test-"));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const folder = path.join(scratch, "sockets");
  claimSocketFolder(folder);
  symlinkSync(folder, `${folder}-link`);
  expect(() => claimSocketFolder(`${folder}-link`)).toThrow("that you own");
  vi.spyOn(process, "getuid").mockReturnValueOnce(process.getuid() + 1);
  expect(() => claimSocketFolder(folder)).toThrow("that you own");
  chmodSync(folder, 0o755);
  expect(() => claimSocketFolder(folder)).toThrow("mode 700");
});
