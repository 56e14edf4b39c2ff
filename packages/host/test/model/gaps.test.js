import { expect, test } from "vitest";
import { Gaps, verdictOf } from "../../src/model/gaps.js";

test("the status follows from the gaps", () => {
  const gaps = [{ kind: "timeout", detail: "toy is slow.", remedy: "Wait." }];
  expect(verdictOf([])).toEqual({ status: "complete" });
  expect(verdictOf(gaps)).toEqual({ status: "partial", gaps, reason: "toy is slow. Wait." });
  expect(verdictOf(gaps, false).status).toBe("unavailable");
});

test("the gaps hold every path, and their text at most five", () => {
  const gaps = new Gaps(String);
  for (let file = 0; file < 600; file++)
    gaps.add({ kind: "no_server", detail: `No server ${file % 30}.` }, `f${file}.x`);
  gaps.add({ kind: "timeout", detail: "toy is slow." });
  const { reason } = verdictOf(gaps.list);
  expect(gaps.list.flatMap(({ paths = [] }) => paths)).toHaveLength(600);
  expect(reason.match(/f\d+\.x/g).length).toBeLessThanOrEqual(5);
  expect(reason.split("\n")).toEqual([
    "toy is slow.",
    "Left out f0.x and 19 more: No server 0.",
    "Left out f1.x and 19 more: No server 1.",
    "Left out f2.x and 19 more: No server 2.",
    "… 27 more gaps in 540 files; --json lists all",
  ]);
});
