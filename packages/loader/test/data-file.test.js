import fc from "fast-check";
import { expect, test } from "vitest";
import { namesOf, pluginOf, problemsOf, ZIG } from "./scratch.js";

const CLEAN =
  '{\n  "zls": {\n    "command": "zlß",\n    "extensions": [".zig"],\n    "max_restarts": 1,\n    "oops": 1\n  }\n}\n';

test.each([
  ["cleanly", CLEAN],
  ["with a BOM", `\ufeff${CLEAN}`],
  ["with CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["with CR", CLEAN.replaceAll("\n", "\r")],
  ["with comments", CLEAN.replace("{", "/* { */ { // [")],
  ["with a trailing comma", CLEAN.replace('"oops": 1', '"oops": 1,')],
])("a file saved %s gives the same server, and the same place for a fault", (_, text) => {
  expect(pluginOf({ ".lsp.json": text })).toMatchObject({
    servers: [{ command: "zlß", maxRestarts: 1 }],
    problems: [{ severity: "warning", line: 6, column: 5 }],
  });
});

test.each([
  ["a missing comma", CLEAN.replace('"],', '"]'), "comma expected", 5],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le"), "saved as UTF-8", 1],
  ["Latin-1", Buffer.from(CLEAN, "latin1"), "saved as UTF-8", 1],
  ["a list", "[]", "must hold an object", 1],
  ["more than 1 MiB", CLEAN.padEnd(2 ** 20 + 1), "limit of 1 MiB", 1],
  ["nesting past 64", `{\n"a":${"[".repeat(200_000)}`, "limit of 64", 2],
  ["well-formed nesting past 64", `{\n"a":${"[".repeat(64)}${"]".repeat(64)}}`, "limit of 64", 2],
])("%s is refused with its cause", (_, content, cause, line) => {
  const plugin = pluginOf({ ".lsp.json": content });
  expect(problemsOf(plugin)).toEqual([expect.stringContaining(cause)]);
  expect([plugin.servers, plugin.problems[0].line]).toEqual([[], line]);
});

test("a file at both limits loads, and brackets in strings are not nesting", () => {
  const deep = JSON.parse(`${"[".repeat(61)}${"]".repeat(61)}`);
  const text = JSON.stringify({ zls: { ...ZIG, args: ["[".repeat(99)], settings: { deep } } }).padEnd(2 ** 20);
  expect(pluginOf({ ".lsp.json": text })).toMatchObject({ servers: [{ name: "zls" }], problems: [] });
});

test("a file of thousands of faults gives a bounded report that still counts as an error", () => {
  const unknown = Array.from({ length: 2000 }, (_, index) => [`odd${index}`, { ...ZIG, oops: 1 }]);
  const plugin = pluginOf({ ".lsp.json": { ...Object.fromEntries(unknown), last: {} } });
  expect(plugin.servers).toHaveLength(2000);
  expect(plugin.problems.length).toBeLessThan(300);
  expect(problemsOf(plugin)).toContainEqual(expect.stringContaining('error: Server "last"'));
});

test("whatever a server file or manifest holds, loading never throws, and a skipped server has a reason", () => {
  const key = fc.constantFrom(
    "command",
    "args",
    "extensions",
    "languages",
    "env",
    "lspServers",
    "userConfig",
    "engines",
    "constructor",
  );
  const fields = fc.dictionary(key, fc.jsonValue({ maxDepth: 2 }));
  const loadsOrExplains = (server, manifest) => {
    const plugin = pluginOf({ ".lsp.json": { zls: server }, "plugin.json": manifest });
    expect(namesOf(plugin.servers).includes("zls") || plugin.problems.length > 0).toBe(true);
  };
  fc.assert(fc.property(fields, fields, loadsOrExplains), { seed: 2, numRuns: 200 });
});
