import { mkdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { start } from "../support.js";

const TSCONFIG = { compilerOptions: { strict: true, types: [], lib: ["es5"], module: "preserve" } };

test.each(["typescript-language-server", "tsc"])(
  "%s sees types that are generated again under pnpm",
  async (server) => {
    const store = "node_modules/.pnpm/orm@1/node_modules";
    const { box, ask } = await start(
      {
        ".gitignore": "node_modules\n",
        "tsconfig.json": TSCONFIG,
        [`${store}/orm/index.d.ts`]: 'export * from ".orm/client/user";\nexport * from "./dist/types/post";\n',
        [`${store}/orm/dist/types/post.d.ts`]: "export declare const title: string;\n",
        "use.ts": 'export { email } from "orm";\nexport { title } from "orm";\n',
      },
      server,
    );
    mkdirSync(box.path("node_modules"), { recursive: true });
    symlinkSync(".pnpm/orm@1/node_modules/orm", box.path("node_modules/orm"));
    expect(await ask("diagnostics")).toEqual(["use.ts:1"]);
    box.write({ [`${store}/.orm/client/user.d.ts`]: "export declare const email: string;\n" });
    expect(await ask("diagnostics")).toEqual([]);
    box.write({ [`${store}/.orm/client/user.d.ts`]: "export {};\n" });
    expect(await ask("diagnostics")).toEqual(["use.ts:1"]);
    box.write({ [`${store}/orm/dist/types/post.d.ts`]: "export {};\n" });
    expect(await ask("diagnostics")).toEqual(["use.ts:1", "use.ts:2"]);
  },
);

test("pyright sees a module that is generated again in site-packages", async () => {
  const models = ".venv/lib/python3.11/site-packages/orm/generated/models.py";
  const { box, ask } = await start({
    ".gitignore": ".venv\n",
    ".venv/pyvenv.cfg": "",
    [models]: "title = 1\n",
    "use.py": "from orm.generated.models import email\n",
  });
  expect(await ask("diagnostics")).toEqual(["use.py:1"]);
  box.write({ [models]: "email = 1\n" });
  expect(await ask("diagnostics")).toEqual([]);
});
