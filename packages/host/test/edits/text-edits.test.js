import fc from "fast-check";
import { expect, test } from "vitest";
import { applyTextEdits } from "../../src/edits/text-edits.js";

const RUNS = { seed: 5, numRuns: 500 };
const pieces = (maxLength) => fc.array(fc.constantFrom("a", " ", "é", "😀", "\t", "$&", "\n"), { maxLength });
/** A text as runs that are kept, each followed by insertions and then one replacement, all at one position. */
const segments = fc.array(
  fc.record({
    kept: pieces(6),
    insertions: fc.array(pieces(3), { maxLength: 3 }),
    removed: pieces(4),
    replacement: pieces(4),
  }),
  { maxLength: 6 },
);

function positionAfter(text) {
  const lines = text.split(/\r?\n/);
  return { line: lines.length - 1, character: lines.at(-1).length };
}

/** The text, its edits in order, and the result, all built from the front with no offsets. */
function scenario(parts, fileEnd, serverEnd) {
  const spell = (list, end = fileEnd) => list.join("").replaceAll("\n", end);
  let [text, expected] = [`x${fileEnd}`, `x${fileEnd}`];
  const groups = [];
  for (const { kept, insertions, removed, replacement } of parts) {
    text += `x${spell(kept)}`;
    expected += `x${spell(kept)}${[...insertions, replacement].map((list) => spell(list)).join("")}`;
    const start = positionAfter(text);
    text += spell(removed);
    groups.push([
      ...insertions.map((list) => ({ range: { start, end: start }, newText: spell(list, serverEnd) })),
      { range: { start, end: positionAfter(text) }, newText: spell(replacement, serverEnd) },
    ]);
  }
  return { text, groups, expected };
}

const edit = (line, character, endLine, endCharacter, newText) => ({
  range: { start: { line, character }, end: { line: endLine, character: endCharacter } },
  newText,
});

test("edits in any order give the text that they describe, with the file's own line ends", () => {
  const ends = fc.constantFrom("\n", "\r\n");
  const order = fc.array(fc.nat(), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(segments, ends, ends, order, (parts, fileEnd, serverEnd, ranks) => {
      const { text, groups, expected } = scenario(parts, fileEnd, serverEnd);
      const shuffled = groups.map((group, index) => [ranks[index], group]).sort(([a], [b]) => a - b);
      const edits = shuffled.flatMap(([, group]) => group);
      expect(applyTextEdits(text, edits)).toBe(expected);
    }),
    RUNS,
  );
});

test("any position past the end of the file means its end", () => {
  fc.assert(
    fc.property(pieces(12), fc.nat(3), fc.nat(50), (list, linesPast, columnsPast) => {
      const text = list.join("").replaceAll("\n", "\r\n");
      const end = positionAfter(text);
      const [line, character] = [end.line + linesPast, end.character + columnsPast];
      expect(applyTextEdits(text, [edit(line, character, line, character, "!")])).toBe(`${text}!`);
      expect(applyTextEdits(text, [edit(0, 0, line, character, "!")])).toBe("!");
    }),
    RUNS,
  );
});

test("two different edits of one character are refused, whatever else they cover", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(4), { minLength: 4, maxLength: 4 }), ([a, b, c, d]) => {
      const edits = [edit(0, 4 - a, 0, 5 + b, "one"), edit(0, 4 - c, 0, 5 + d, "two")];
      expect(() => applyTextEdits("123456789", edits)).toThrow("edits overlap on line 1");
    }),
    RUNS,
  );
});

test.each([
  ["a column past the end of a line stays before its CRLF", "a\r\nb", [edit(0, 2, 0, 9, "!")], "a!\r\nb"],
  ["mixed line ends are each kept", "a\nb\r\n", [edit(0, 1, 0, 1, "\n1"), edit(1, 1, 1, 1, "\n2")], "a\n1\nb\r\n2\r\n"],
  ["a replacement that is listed twice counts once", "ab", [edit(0, 0, 0, 1, "x"), edit(0, 0, 0, 1, "x")], "xb"],
  [
    "an insertion listed after a replacement goes before it",
    "ab",
    [edit(0, 0, 0, 1, "x"), edit(0, 0, 0, 0, "i")],
    "ixb",
  ],
])("%s", (_, text, edits, expected) => {
  expect(applyTextEdits(text, edits)).toBe(expected);
});

test("an edit inside an emoji, or one that runs backwards, is refused", () => {
  expect(() => applyTextEdits("😀", [edit(0, 1, 0, 1, "x")])).toThrow("cuts a character in two");
  expect(() => applyTextEdits("abc", [edit(0, 2, 0, 1, "x")])).toThrow("ends before it starts");
});
