// Each cap, cache and eviction of the host, on both sides of its threshold. docs/architecture.md lists them.
import { expect, test } from "vitest";
import { addScripted, places, sandbox } from "../../support/index.js";

const many = (count, name, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [name(index), text]));

async function start(files, options) {
  const box = sandbox(files, options);
  addScripted(box);
  const host = await box.host();
  return { box, check: (request, caller) => host.run({ action: "check", ...request }, { caller }) };
}

test.each([8, 9])("after %d other states, the baseline is the same", async (states) => {
  const { box, check } = await start({ "a.toy": "old BAD\n" });
  for (let state = 1; state <= states; state++) {
    box.write({ "a.toy": `${"\n".repeat(state)}new BAD\nold BAD\n` });
    expect(places(await check())).toEqual([`a.toy:${state + 1}`]);
  }
});

test.each([
  [16, 16],
  [17, 16],
])("of %d mended files, %d count as fixed", async (count, fixed) => {
  const { box, check } = await start(many(count, (index) => `${index}.toy`, "BAD"));
  box.write(many(count, (index) => `${index}.toy`, "fine"));
  expect(await check()).toMatchObject({ status: "complete", errors: 0, fixed });
});

test.each([100, 101])("%d changed files each get their own old text from git", async (count) => {
  const name = (index) => `a b/é ${index}.toy`;
  const { box, check } = await start(many(count, name, "old BAD\n"));
  box.write(many(count, name, "old BAD\nnew BAD\n"));
  expect(await check()).toMatchObject({ status: "complete", errors: count });
});

test.each([2000, 2001])("past %d new lines, an old error stays old and a new one is new", async (lines) => {
  const { box, check } = await start({ "a.toy": "old BAD\n" });
  box.write({ "a.toy": `${"line\n".repeat(lines - 1)}new BAD\nold BAD\n` });
  expect(places(await check())).toEqual([`a.toy:${lines}`]);
});

test.each([64, 65])("the first of %d callers keeps its last check", async (callers) => {
  const { box, check } = await start({ "a.toy": "" });
  box.write({ "a.toy": "BAD" });
  for (let caller = 0; caller < callers; caller++)
    expect((await check({ since: "last" }, `c${caller}`)).errors).toBe(1);
  expect(await check({ since: "last" }, "c0")).toMatchObject({ errors: 0, stillOpen: 1 });
});

test.each([256 * 1024, 256 * 1024 + 1])("a change that keeps a data file at %d bytes is seen", async (size) => {
  const { box, check } = await start({ "data.csv": "a".repeat(size) });
  expect((await check()).skipped).toEqual([]);
  box.write({ "data.csv": "b".repeat(size) });
  expect((await check()).skipped).toEqual(["data.csv"]);
});

test.each([
  [4, "complete"],
  [5, "partial"],
])("with no git, and %d files of 8 million characters, the second check is %s", async (count, status) => {
  const { box, check } = await start(
    { "a.toy": "", ...many(count, (index) => `${index}.json`, " ".repeat(8e6)) },
    { git: false },
  );
  await check({ since: "last" }, "me");
  box.write({ "a.toy": "BAD" });
  expect(await check({ since: "last" }, "me")).toMatchObject({ status, errors: 1 });
});

test("texts past the size of both caches are read again, and are right", async () => {
  const padding = `${"x".repeat(3e6)}\n`;
  const { box, check } = await start(many(3, (index) => `${index}.toy`, `${padding}old BAD\n`));
  for (const word of ["one", "two"]) {
    box.write(many(3, (index) => `${index}.toy`, `${padding}old BAD\n${word} BAD\n`));
    expect((await check()).items.map(({ text }) => text)).toEqual(Array(3).fill(`${word} BAD`));
  }
});
