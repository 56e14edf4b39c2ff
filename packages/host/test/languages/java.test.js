import { describe, expect, test } from "vitest";
import { buildsOf, reactorAmong } from "../../src/languages/java/builds.js";
import { affectedBy, scratchFiles } from "../support.js";

describe("what a change reaches", () => {
  const FILES = {
    "Money.java": `/** A sum. */
      public record Money(@Size({1, 2}) int cents) {
        static final int ZERO = 0;
        static { log("{"); }
        int twice() throws Bad, Worse { return 2 * cents; }
        @Kind(Money.class) int half() { return cents / 2; }
      }
      class Helper {}`,
    "Till.java": "class Till { Money sum() { return null; } }",
    "Shop.java": "class Shop { int all(Till till) { return till.sum().twice(); } }",
    "Clerk.java": "import shop.Money; class Clerk { int count() { return Money.ZERO; } }",
    "Boss.java": "class Boss { Clerk clerk; /* Money */ }",
    "Aide.java": "class Aide { int count() { return new Helper().hashCode(); } }",
    "src/test/resources/Sample.java": "class Sample { Money money; }",
    "module-info.java": "module shop { exports shop; }",
  };
  const USERS = ["Aide.java", "Clerk.java", "Shop.java", "Till.java"];

  test.each([
    ["a body", "2 * cents", "3 * cents", []],
    ["an initializer", "log", "print", []],
    ["a comment", "A sum", "An amount", []],
    ["a signature", "int twice", "long twice", USERS],
    ["a signature after an annotation", "int half", "long half", USERS],
    ["what a method throws", "Bad, ", "", USERS],
    ["a constant", "ZERO = 0", "ZERO = 1", USERS],
    ["a record's component", "int cents", "long cents", USERS],
    ["a brace that is lost", "cents; }", "cents;", USERS],
  ])("%s", async (_name, from, to, expected) => {
    expect(await affectedBy(FILES, "Money.java", from, to)).toEqual(expected);
  });

  test("a module's declaration reaches every file", async () => {
    expect(await affectedBy(FILES, "module-info.java", "exports shop;", "")).toEqual(["all"]);
  });
});

describe("builds", () => {
  const modules = (...names) =>
    `<project><modules>${names.map((name) => `<module>${name}</module>`).join("")}</modules></project>`;
  const FILES = {
    "pom.xml": `${modules("libs", "apps/web/pom.xml")}<!-- <module>example</module> -->`,
    "libs/pom.xml": modules("core"),
    "libs/core/pom.xml": modules(),
    "libs/core/src/main/java/A.java": "",
    "libs/core/src/test/resources/Sample.java": "",
    "apps/web/pom.xml": "<project><build><sourceDirectory>code</sourceDirectory></build></project>",
    "apps/web/code/B.java": "",
    "example/pom.xml": modules(),
    "tools/Script.java": "",
  };

  test.each([
    [["libs/core", "libs", ""], ""],
    [["apps/web", "apps", ""], ""],
    [["example", ""], "example"],
  ])("%j has its top at %j", (folders, top) => {
    const { at } = scratchFiles(FILES);
    expect(reactorAmong(folders.map(at))).toBe(at(top));
  });

  test("a file belongs to the module that has it in a source folder", () => {
    const { files } = scratchFiles(FILES);
    const named = (name) => files.tree.files().filter((file) => file.endsWith(name));
    const { members, loose } = buildsOf(named(".java"), named);
    expect([...members.keys()].map(files.display).sort()).toEqual(["apps/web/pom.xml", "libs/core/pom.xml"]);
    expect(loose.map(files.display).sort()).toEqual(["libs/core/src/test/resources/Sample.java", "tools/Script.java"]);
  });
});
