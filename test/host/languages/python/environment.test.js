import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { isMissing, places, sandbox } from "../../../support/index.js";
import { running } from "../../servers/support.js";

describe.skipIf(isMissing("python3"))("which Python", () => {
  function makeEnvironment(box, folder, module) {
    execFileSync("python3", ["-m", "venv", "--without-pip", box.path(folder)]);
    const query = "import sysconfig; print(sysconfig.get_path('purelib'))";
    const packages = execFileSync(box.path(`${folder}/bin/python`), ["-c", query], { encoding: "utf8" }).trim();
    box.write({ [`${packages}/${module}/__init__.py`]: "value = 1\n" });
    return packages;
  }
  const DIAGNOSE = { action: "diagnostics", path: "a.py" };

  test.each([true, false])(
    "the project's .venv is read, and so is a package installed later (git: %s)",
    async (git) => {
      const box = sandbox({ ".gitignore": ".venv\n", "a.py": "import present\nimport later\n" }, { git });
      const packages = makeEnvironment(box, ".venv", "present");
      const host = await box.host();
      expect(places(await host.run(DIAGNOSE))).toEqual(["a.py:2"]);
      box.write({ [`${packages}/later/__init__.py`]: "" });
      expect(await host.run(DIAGNOSE)).toMatchObject({ status: "complete", items: [] });
    },
  );

  test("callers in different virtual environments get their own servers", async () => {
    const box = sandbox({ "a.py": "import one\nimport two\n" });
    const host = await box.host();
    for (const [module, unresolved] of [
      ["one", "a.py:2"],
      ["two", "a.py:1"],
    ]) {
      makeEnvironment(box, `../${module}`, module);
      const env = { ...box.env, VIRTUAL_ENV: box.path(`../${module}`) };
      expect(places(await host.run(DIAGNOSE, { env }))).toEqual([unresolved]);
    }
    expect(await running(host)).toHaveLength(2);
  });
});
