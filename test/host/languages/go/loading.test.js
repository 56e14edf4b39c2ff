import { expect, test } from "vitest";
import { isMissing } from "../../../support/index.js";
import { start } from "../../support.js";

const withGo = test.skipIf(isMissing("gopls", "go"));
const MODULE = "module shop\n\ngo 1.22\n";
const FILES = {
  "a/a.go": 'package a\n\nimport "example.com/gone"\n\nvar One = gone.One\n',
  "b/b.go": 'package b\n\nimport "shop/a"\n\nfunc Two() int { return a.One + 1 }\n',
};

withGo.each([
  ["a missing go.sum entry", `${MODULE}require example.com/gone v1.0.0\n`, "missing go.sum entry"],
  ["a missing replacement", `${MODULE}require example.com/gone v1.0.0\nreplace example.com/gone => ./gone\n`, "gone"],
  ["a missing toolchain", "module shop\n\ngo 1.999.0\n", "1.999.0"],
])("%s is told in go's words, by check and doctor", async (_name, manifest, words) => {
  const { box, host } = await start({ ...FILES, "go.mod": manifest });
  box.replace("b/b.go", "+ 1", '+ "1"');
  const { gaps } = await host.run({ action: "check" });
  expect(gaps).toMatchObject([{ kind: "build_failed", detail: expect.stringContaining(words) }]);
  const { stdout } = await box.cli(["doctor"]);
  expect(stdout).toContain(words);
  expect(stdout).not.toContain("gopls works");
});

withGo("an old syntax error, which hides the file's type errors, is a gap", async () => {
  const { box, host } = await start({ "go.mod": MODULE, "a.go": "package a\n\nvar A int = 1\n\nfunc open( {\n" });
  box.replace("a.go", "= 1", '= "1"');
  expect((await host.run({ action: "check" })).reason).toContain("An old error hides the others");
});
