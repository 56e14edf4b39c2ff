// Components and scripts, in both directions, on each framework's real server.
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { addFrameworks, FRAMEWORKS } from "../../../support/frameworks.js";
import { isMissing, places, Sandbox, sandbox } from "../../../support/index.js";
import { MONEY, SHOPS } from "./projects.js";

const PATIENT = { timeouts: { request: 200_000, startup: 200_000 } };
const CLEAN = { status: "complete", errors: 0 };

describe.skipIf(isMissing(FRAMEWORKS)).each(Object.keys(SHOPS))("%s", (suffix) => {
  const [price, list] = [`src/Price.${suffix}`, `src/List.${suffix}`];
  let box;
  let host;

  beforeAll(async () => {
    box = new Sandbox(SHOPS[suffix]);
    addFrameworks(box);
    box.configure(PATIENT);
    host = await box.host();
  });
  afterEach(() => {
    box.git("checkout", "-q", ".");
    box.git("clean", "-qf");
  });
  afterAll(() => box.close());

  async function answer(request) {
    const result = await host.run(request);
    expect(result.reason).toBeUndefined();
    return places(result).sort();
  }
  const broken = () => answer({ action: "check", severity: "error" });

  test("the project is clean", async () => {
    expect(await host.run({ action: "diagnostics" })).toMatchObject({ ...CLEAN, checked: 5 });
  });

  test("a changed script breaks a template, and the tree stays as it was", async () => {
    box.replace("src/money.ts", "cents: number", "cents: string");
    expect(await broken()).toEqual([`${price}:6`, "src/total.ts:2"]);
    expect(box.git("status", "--short", "--ignored")).toBe(" M src/money.ts\n!! node_modules\n");
  });

  test("a changed component breaks a script and a template, until it is put back", async () => {
    box.replace(price, "cents: number", "cents: string");
    expect(await broken()).toEqual([`${list}:5`, "src/use.ts:2"]);
    box.git("checkout", "-q", ".");
    expect(await host.run({ action: "diagnostics", path: list })).toMatchObject(CLEAN);
    expect(await host.run({ action: "diagnostics", path: "src/use.ts" })).toMatchObject(CLEAN);
  });

  test("a moved component breaks its importers, until they follow", async () => {
    box.write({ [price]: null, [`src/Cost.${suffix}`]: box.read(price) });
    expect(await broken()).toEqual([`${list}:2`, "src/use.ts:1"]);
    for (const file of [list, "src/use.ts"]) box.replace(file, "./Price", "./Cost");
    expect(await broken()).toEqual([]);
  });

  test.each(["show", "shown"])("references, from %s", async (mark) => {
    const uses = [`${price}:2`, `${price}:6`, "src/money.ts:1", "src/total.ts:1", "src/total.ts:2"];
    expect(await answer({ action: "references", ...box.marks[mark] })).toEqual(uses);
  });

  test.each(["show", "shown"])("rename of a function, from %s", async (mark) => {
    expect(await host.run({ action: "rename", ...box.marks[mark], newName: "display" })).toMatchObject(CLEAN);
    for (const file of [price, "src/money.ts", "src/total.ts"]) expect(box.read(file)).not.toContain("show");
  });

  test.each(["cents", "passed"])("rename of a prop, from %s", async (mark) => {
    expect(await host.run({ action: "rename", ...box.marks[mark], newName: "amount" })).toMatchObject(CLEAN);
    for (const file of [price, "src/use.ts"]) expect(box.read(file)).toContain("{ amount: ");
    expect(box.read(list)).toMatch(/const cents = 1;.*amount=["{]cents["}]/s);
  });

  test("outline", async () => {
    const { items } = await host.run({ action: "symbols", path: price });
    expect(items).toContainEqual(expect.objectContaining({ name: "describe", line: 4, column: 10 }));
  });

  test("a package that components use is checked and renamed with them", async () => {
    const library = { "lib/package.json": { name: "lib" }, "lib/tsconfig.json": {}, "lib/money.ts": MONEY };
    box.write({ ...library, "src/money.ts": null, "src/total.ts": null });
    box.replace(price, "./money", "../lib/money");
    box.commit();
    const target = { path: "lib/money.ts", line: 1, column: 17 };
    expect(await answer({ action: "references", ...target })).toEqual(["lib/money.ts:1", `${price}:2`, `${price}:6`]);
    expect(await host.run({ action: "rename", ...target, newName: "display" })).toMatchObject(CLEAN);
    expect(box.read(price)).not.toContain("show");
    box.replace("lib/money.ts", "cents: number", "cents: string");
    expect(await broken()).toEqual([`${price}:6`]);
  });
});

describe("without the framework's server", () => {
  const SCRIPT = { action: "diagnostics", path: "src/use.ts" };

  test("a script that imports a component is a gap, with its own errors and no false one", async () => {
    const box = sandbox(SHOPS.vue);
    box.write({ "src/use.ts": `${box.read("src/use.ts")}export const wrong: string = 1;\n` });
    const result = await (await box.host()).run(SCRIPT);
    expect(result).toMatchObject({ status: "partial", gaps: [{ kind: "no_server", paths: ["src/use.ts"] }] });
    expect(places(result)).toEqual(["src/use.ts:3"]);
  });

  test.skipIf(isMissing(FRAMEWORKS))("an agent in an untrusted project still has its scripts checked", async () => {
    const box = sandbox(SHOPS.svelte);
    addFrameworks(box);
    const host = await box.host();
    const run = (request) => host.run(request, { unattended: true });
    expect(await run({ ...SCRIPT, path: "src/total.ts" })).toMatchObject(CLEAN);
    expect(await run(SCRIPT)).toMatchObject({ status: "partial", gaps: [{ kind: "not_trusted" }] });
    const running = (await host.status()).filter(({ pid }) => pid);
    expect(running.map(({ name }) => name)).toEqual(["typescript-language-server"]);
  });
});
