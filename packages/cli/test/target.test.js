import fc from "fast-check";
import { expect, test } from "vitest";
import { parseTarget } from "../src/target.js";

const SEEDED = { seed: 1, numRuns: 500 };
const nothingExists = () => false;

test.each([
  ["parse", { symbol: "parse" }],
  ["Config.load", { symbol: "Config.load" }],
  ["shapes::Square::area", { symbol: "shapes::Square::area" }],
  ["a.rs:Square::area", { path: "a.rs", symbol: "Square::area" }],
  ["a.ts:3", { path: "a.ts", line: 3 }],
  ["a.ts:3:7:", { path: "a.ts", line: 3, column: 7 }],
  ["a.ts:3:größe", { path: "a.ts", line: 3, symbol: "größe" }],
  ["C:\\src\\a.ts:3:7", { path: "C:\\src\\a.ts", line: 3, column: 7 }],
])("%s", (text, target) => {
  expect(parseTarget(text, nothingExists)).toEqual(target);
});

test("any existing file can be named, colons and all", () => {
  const paths = fc.string({ unit: fc.constantFrom(..."a1:./\\ é"), minLength: 1 });
  fc.assert(
    fc.property(paths, fc.integer({ min: 1, max: 999 }), fc.integer({ min: 1, max: 999 }), (path, line, column) => {
      expect(parseTarget(`${path}:${line}:${column}`, (file) => file === path)).toEqual({ path, line, column });
    }),
    SEEDED,
  );
});

test("any text gives a target made of its own parts, or a typed error", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."a1:./\\\n\0😀") }), (text) => {
      let target;
      try {
        target = parseTarget(text, nothingExists);
      } catch (error) {
        return error.code === "bad_input";
      }
      return text.startsWith(target.path ?? "") && text.includes(target.symbol ?? "");
    }),
    SEEDED,
  );
});
