import { expect, test } from "vitest";
import { fitToProject } from "../../src/languages/index.js";
import { affectedBy, languageFor } from "../support.js";

test.each(["a.toy", "A.java"])("a change to %s, whose imports are not known, reaches every file", async (name) => {
  expect(await affectedBy({ [name]: "one" }, name, "one", "two")).toEqual(["all"]);
});

test("jdtls gets an index of its own for each project", () => {
  const launch = { command: "jdtls", args: [], env: { PLUGIN_DATA: "/data" } };
  const [one, two] = ["/one/app", "/two/app"].map((folder) => fitToProject(launch, { folders: [folder] }).args);
  expect(one).toEqual(["-data", expect.stringContaining("data")]);
  expect(two).not.toEqual(one);
});

test("a Java signature reaches the Kotlin files that name its class", async () => {
  const files = {
    "Cart.java": "class Cart { int size() { return 1; } }",
    "Use.kt": "val n = Cart().size()",
    "Apart.kt": "",
  };
  expect(await affectedBy(files, "Cart.java", "size()", "size(int by)")).toEqual(["Use.kt"]);
  expect(languageFor(".java").canImport("Use.kt") && languageFor(".kt").canImport("Cart.java")).toBe(true);
});
