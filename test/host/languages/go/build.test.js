import { expect, test } from "vitest";
import { go } from "../../../fixtures/projects.js";
import { isMissing, places } from "../../../support/index.js";
import { start } from "../../support.js";

test.skipIf(isMissing("gopls", "go"))(
  "in Go, a file behind a build tag is no noise, and a broken go.mod is not clean",
  async () => {
    const { box, host, ask } = await start({
      ...go.files,
      "lib/extra.go": "//go:build extra\n\npackage lib\n\nvar _ = Total(1)\n",
    });
    expect(await ask("diagnostics", { path: "lib/extra.go" })).toEqual([]);
    expect(await ask("references", box.marks.total)).toContain("lib/extra.go:5");
    box.replace(...go.breaksBody);
    expect(await ask("check")).toEqual(["lib/lib.go:19"]);
    box.git("checkout", ".");
    box.write({ "go.mod": `${box.read("go.mod")}requir x\n` });
    const broken = await host.run({ action: "check" });
    expect(places(broken)).toEqual(["go.mod:4"]);
    expect(broken.reason).toContain("unknown directive: requir");
  },
);
