import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { confineJdtls, reactorOf } from "../../../fixtures/jdtls.js";
import { isMissing, places, Sandbox } from "../../../support/index.js";

const MONEY = "core/src/main/java/shop/core/Money.java";
const ROUTES = "api/src/main/java/shop/api/Routes.java";
const FILES = {
  ...reactorOf({ core: [], api: ["core"] }),
  [MONEY]: "package shop.core;\npublic class Money { public static int /*^total*/total(int n) { return n; } }\n",
  [ROUTES]:
    'package shop.api;\nimport shop.core.Money;\nclass Routes { /*^string*/String all() { return "" + Money.total(3); } }\n',
};

// Each start of jdtls takes many seconds, so the tests share one.
describe.skipIf(isMissing("jdtls"))("a Maven build with two modules", { timeout: 300_000 }, () => {
  let box;
  let host;
  beforeAll(async () => {
    box = new Sandbox(FILES);
    confineJdtls(box);
    host = await box.host();
  });
  beforeEach(() => void box.git("checkout", "."));
  afterAll(() => box.close());

  async function answer(request) {
    const result = await host.run(request);
    expect(result.status, result.reason).toBe("complete");
    return result;
  }

  test("has a method found by name, with its use in the other module, and stays as it was", async () => {
    expect(places(await answer({ action: "references", symbol: "Money.total" }))).toEqual([
      `${ROUTES}:3`,
      `${MONEY}:2`,
    ]);
    expect(box.git("clean", "-ndx")).toBe("");
  });

  test("has a changed signature break the other module", async () => {
    box.replace(MONEY, "int n", "int n, int by");
    expect(places(await answer({ action: "check", severity: "error" }))).toEqual([`${ROUTES}:3`]);
  });

  test("sees a file go and come back", async () => {
    const errors = async () => (await answer({ action: "diagnostics", path: ROUTES, severity: "error" })).errors;
    box.write({ [MONEY]: null });
    expect(await errors()).toBe(2);
    box.git("checkout", ".");
    expect(await errors()).toBe(0);
  });

  test("gives a definition inside a jar as a file", async () => {
    const [{ path, text }] = (await answer({ action: "definition", ...box.marks.string })).items;
    expect(text).toContain("class String");
    expect(box.read(path)).toContain(text);
  });

  test("is renamed in both modules", async () => {
    expect(await answer({ action: "rename", ...box.marks.total, newName: "sum" })).toMatchObject({ errors: 0 });
    expect(box.read(ROUTES)).toContain("Money.sum(3)");
  });

  test("is broken by a dependency that cannot be had, in Maven's words", async () => {
    box.replace("api/pom.xml", "<artifactId>core", "<artifactId>absent");
    const { items, reason } = await host.run({ action: "check", severity: "error" });
    expect(items, reason).toMatchObject([{ path: "api/pom.xml", message: expect.stringContaining("shop:absent") }]);
  });
});
