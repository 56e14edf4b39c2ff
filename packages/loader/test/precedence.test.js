import { expect, test } from "vitest";
import { chooseServers } from "../src/index.ts";

/** Each server is written as its origin, followed by any of "missing", "elsewhere" and "companion". */
function choose(...servers) {
  const claims = servers.map((words, index) => ({
    spec: { index, words, origin: words.split(" ")[0], companion: words.includes("companion") },
  }));
  const locate = (spec) => (spec.words.includes("elsewhere") ? undefined : spec);
  const { main, companions, missing } = chooseServers(claims, locate, ({ words }) => !words.includes("missing"));
  return [main, companions, missing].map((specs) => specs.map(({ index }) => index));
}

test.each([
  [["bundled missing", "bundled", "bundled"], [1, 2], [], []],
  [["bundled missing", "bundled missing"], [], [], [0]],
  [["installed", "settings", "bundled"], [0], [], []],
  [["installed missing", "bundled"], [], [], [0]],
  [["installed elsewhere", "bundled"], [1], [], []],
  [["bundled", "installed", "bundled"], [0, 2], [], []],
  [["bundled missing", "installed missing"], [], [], [1]],
  [["installed companion missing", "installed", "bundled companion", "bundled companion missing"], [1], [2], [0]],
])("%j gives main %j, companions %j and missing %j", (servers, ...expected) => {
  expect(choose(...servers)).toEqual(expected);
});
