import fc from "fast-check";
import { expect, test } from "vitest";
import { pairFindings } from "../../src/check/match.js";

/** Every line that starts with "bad" has the same finding, so only the text can tell them apart. */
function findingsIn(lines) {
  const items = lines.flatMap((text, index) =>
    text.startsWith("bad") ? { line: index + 1, column: 1, text, message: "Wrong", severity: "error" } : [],
  );
  return { items, text: lines.join("\n") };
}

test("however lines are inserted, exactly the inserted findings are new", () => {
  const line = fc.record({ isBad: fc.boolean(), isInserted: fc.boolean() });
  fc.assert(
    fc.property(fc.array(line, { maxLength: 40 }), (shape) => {
      const lines = shape.map(
        ({ isBad, isInserted }, index) => `${isBad ? "bad" : "fine"} ${isInserted ? "new" : "old"} ${index}`,
      );
      const now = findingsIn(lines);
      const pairs = pairFindings(findingsIn(lines.filter((text) => text.includes("old"))), now);
      expect(now.items.filter((item) => !pairs.has(item))).toEqual(
        now.items.filter(({ text }) => text.includes("new")),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a finding that is fixed in one place does not excuse a new one elsewhere", () => {
  expect(
    pairFindings(findingsIn(["bad one", "kept", "kept too"]), findingsIn(["fine", "kept", "kept too", "bad two"])).size,
  ).toBe(0);
});
