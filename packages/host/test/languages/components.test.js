import { expect, test } from "vitest";
import { applyTextEdits } from "../../src/edits/text-edits.js";
import { scriptSpansIn } from "../../src/languages/components/files.js";
import { withShorthandsSpeltOut } from "../../src/languages/components/shorthands.js";

/** Renames each `size` that has a `^` before it to `width`, as a server that knows only scripts would. */
function renamed(file, marked, newText = "width") {
  const text = marked.replaceAll("^", "");
  const edits = [...marked.matchAll(/\^/g)].map(({ index }, earlier) => {
    const character = index - earlier;
    return { file, newText, range: { start: { line: 0, character }, end: { line: 0, character: character + 4 } } };
  });
  const names = { oldName: "size", newName: "width" };
  return applyTextEdits(text, withShorthandsSpeltOut(edits, names, { textOrEmpty: () => text }));
}

const [BEFORE, AFTER] = ["<script>let ^size;</script>", "<script>let width;</script>"];

test.each([
  ["a.svelte", `${BEFORE}<A on={() => 1} {^size} />`, `${AFTER}<A on={() => 1} size={width} />`],
  ["a.svelte", `${BEFORE}<p class:^size>a {^size}</p>`, `${AFTER}<p class:size={width}>a {width}</p>`],
  ["a.svelte", `${BEFORE}<p class="a {^size}" b={ {^size} }>`, `${AFTER}<p class="a {width}" b={ {width} }>`],
  ["a.astro", "<A {^size} /><A ^size={1} />", "<A width={size} /><A width={1} />"],
  ["a.vue", '<A :^size /><A :^size="1" />', '<A :width="size" /><A :width="1" />'],
])("in %s, %s", (file, marked, expected) => {
  expect(renamed(file, marked)).toBe(expected);
});

test("a shorthand that TypeScript spelt out as in an object", () => {
  expect(renamed("a.svelte", "<A bind:^size {^size} b={{ ^size }} />", "width: size")).toBe(
    "<A bind:width={size} width={size} b={{ width: size }} />",
  );
});

test.each([
  ['<!-- <script>no</script> --><script generic="T extends A<B>">one</script><script>two</script>', ["one", "two"]],
  ['<script src="a.ts" /><p>---</p>', []],
  ["---\r\none\r\n---\r\n<p></p>", ["\r\none\r\n"]],
])("the scripts of %j", (text, scripts) => {
  expect(scriptSpansIn(text).map(([start, end]) => text.slice(start, end))).toEqual(scripts);
});
