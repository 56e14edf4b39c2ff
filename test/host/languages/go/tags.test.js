import { describe, expect, test } from "vitest";
import { isMissing, places } from "../../../support/index.js";
import { start } from "../../support.js";

const tagged = (constraint, code) => `//go:build ${constraint}\n\npackage shop\n\n${code}\n`;

const FILES = {
  "go.mod": "module shop\n\ngo 1.22\n",
  "math.go":
    "package shop\n\nfunc /*^twice*/Twice(n int) int { return n * 2 }\n\nvar Size = Twice(/*^use*/pageSize())\n",
  "page_other.go": tagged("!plan9", "func pageSize() int { return 1 }"),
  "page_plan9.go": "package shop\n\nfunc /*^plan9*/pageSize() int { return Twice(4) }\n",
  "flow_test.go": tagged("integration", "var flow = /*^flow*/Twice(2)"),
  "gen.go": '//go:build ignore\n\npackage main\n\nimport "shop"\n\nfunc main() { shop.Twice(1) }\n',
  "apart/apart.go": "package apart\n\nfunc One() int { return 1 }\n",
};

describe.skipIf(isMissing("gopls", "go"))("Go files with build constraints", () => {
  test("are checked in the builds that hold them, and only when a change reaches them", async () => {
    const { box, host, ask } = await start(FILES);
    box.replace("apart/apart.go", "One()", "One(by int)");
    expect(await ask("check")).toEqual([]);
    expect((await host.run({ action: "status" })).items.filter(({ pid }) => pid)).toHaveLength(1);

    box.replace("math.go", "n int", "n, by int");
    const result = await host.run({ action: "check" });
    expect(result.status, result.reason).toBe("complete");
    expect(result.items.map(({ path, build }) => [path, build])).toEqual([
      ["flow_test.go", "-tags=integration"],
      ["gen.go", undefined],
      ["math.go", undefined],
      ["page_plan9.go", expect.stringContaining("GOOS=plan9")],
    ]);
    box.git("checkout", ".");
    box.write({ "page_plan9.go": null });
    expect(await ask("check")).toEqual(["math.go:5"]);
  });

  test("are searched and renamed, from either side", async () => {
    const { box, host, ask } = await start(FILES);
    const uses = ["flow_test.go:5", "gen.go:7", "math.go:3", "math.go:5", "page_plan9.go:3"];
    expect(await ask("references", box.marks.twice)).toEqual(uses);
    expect(await ask("references", box.marks.flow)).toEqual(uses);
    expect(await ask("references", { symbol: "flow" })).toEqual(["flow_test.go:5"]);
    expect(await ask("definition", box.marks.flow)).toEqual(["math.go:3"]);

    for (const [mark, newName] of [
      ["plan9", "pageSpan"],
      ["twice", "Doubled"],
    ])
      expect(await host.run({ action: "rename", ...box.marks[mark], newName })).toMatchObject({
        status: "complete",
        diagnostics: [],
      });
    expect(
      Object.keys(FILES)
        .map((file) => box.read(file))
        .join(),
    ).not.toMatch(/pageSize|Twice/);
  });

  test("are a gap where this system cannot compile them, if the change concerns them", async () => {
    const { box, host, ask } = await start({
      "go.mod": FILES["go.mod"],
      "math.go": FILES["math.go"].replace("pageSize()", "1"),
      "c_plan9.go": 'package shop\n\nimport "C"\n\nvar c = Twice(1)\n',
    });
    expect((await host.run({ action: "references", ...box.marks.twice })).gaps).toMatchObject([
      { paths: ["c_plan9.go"] },
    ]);
    box.replace("math.go", "n * 2", "n + n");
    expect(await ask("check")).toEqual([]);
    box.replace("math.go", "n int", "n, by int");
    const result = await host.run({ action: "check" });
    expect(places(result)).toEqual(["math.go:5"]);
    expect(result.gaps).toMatchObject([{ kind: "not_in_build", paths: ["c_plan9.go"] }]);
  });

  test("are listed by doctor", async () => {
    const { box } = await start(FILES);
    const { stdout } = await box.cli(["doctor"]);
    expect(stdout).toMatch(/builds: go.mod \(3 files\); .*-tags=integration \(4 files\)/);
    expect(stdout).toContain("in no build: gen.go");
  });
});
