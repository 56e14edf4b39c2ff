import { execFileSync } from "node:child_process";
import path from "node:path";
import { expect, test } from "vitest";
import { places, sandbox } from "../../../support/index.js";
import { packageFolder } from "../../../support/rxjs.js";

const compilerOptions = { strict: true, lib: ["es5"], module: "preserve", rootDir: "src", outDir: "dist" };

function yarnProject(ignored) {
  const box = sandbox({
    ".gitignore": ignored,
    ".yarnrc.yml": "nodeLinker: pnp\nenableTelemetry: false\nenableNetwork: false\nenableImmutableInstalls: false\n",
    "yarn.lock": "",
    "package.json": { workspaces: ["core", "app"], dependencies: { "@types/runtime": "file:vendor/runtime" } },
    "vendor/runtime/package.json": { name: "@types/runtime", version: "1.0.0" },
    "vendor/runtime/index.d.ts": "declare const runtimeName: string;\n",
    "vendor/maths/package.json": { name: "maths", version: "1.0.0", exports: { types: "./types/main.d.ts" } },
    "vendor/maths/types/main.d.ts": "export declare function twice(n: number): number;\n",
    "core/package.json": { name: "core", types: "dist/index.d.ts", dependencies: { maths: "file:../vendor/maths" } },
    "core/tsconfig.json": { compilerOptions },
    "core/src/index.ts": 'import { twice } from "maths";\nexport const four = twice(2);\ntwice(runtimeName);\n',
    "app/package.json": { name: "app", dependencies: { core: "workspace:*" } },
    "app/tsconfig.json": { compilerOptions },
    "app/src/main.ts": 'import { four } from "core";\nfour.toFixed();\n',
  });
  const yarn = path.join(packageFolder("@yarnpkg/cli-dist"), "bin/yarn.js");
  execFileSync(process.execPath, [yarn, "install"], { cwd: box.root, env: box.env });
  box.write({ vendor: null });
  box.commit();
  return box;
}

test("packages are read from Yarn's zip files, by those that depend on them", async () => {
  const box = yarnProject(".yarn\n.pnp.*\n");
  const host = await box.host();
  const { items } = await host.run({ action: "diagnostics" });
  expect(items).toMatchObject([{ path: "core/src/index.ts", line: 3, code: 2345 }]);
  box.replace("core/src/index.ts", "twice(2)", "`${twice(2)}`");
  // A new file has the old state checked in a copy.
  box.write({ "app/src/undeclared.ts": 'import { twice } from "maths";\n' });
  const result = await host.run({ action: "check" });
  expect([result.status, places(result)]).toEqual(["complete", ["app/src/main.ts:2", "app/src/undeclared.ts:1"]]);
});

test("a .pnp.cjs that came with the clone is not run until the project is trusted", async () => {
  const box = yarnProject(".yarn\n");
  const result = await (await box.host()).run({ action: "diagnostics" });
  expect(result).toMatchObject({
    items: [],
    gaps: [{ kind: "not_trusted", remedy: expect.stringContaining("lsphost trust") }],
  });
});
