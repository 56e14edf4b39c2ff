// A server may have read a file from disk that it does not have open.
import { describe, expect, onTestFinished, test } from "vitest";
import { SERVERS, sandboxFor } from "../../fixtures/servers.js";
import { isMissing, sandbox } from "../../support/index.js";

const LANGUAGES = {
  Python: {
    files: { "pyrightconfig.json": {}, "lib.py": "def twice(n: int) -> int:\n    return n * 2\n" },
    user: ["py", "from lib import twice\ntwice(2)\n"],
    edit: ["lib.py", "n: int", "n: int, by: int"],
  },
  TypeScript: {
    files: {
      "tsconfig.json": { compilerOptions: { types: [], lib: ["es5"] } },
      "lib.ts": "export function twice(n: number): void {}\n",
    },
    user: ["ts", 'import { twice } from "./lib";\ntwice(2);\n'],
    edit: ["lib.ts", "n: number", "n: number, by: number"],
  },
};

test.each(Object.keys(LANGUAGES))("a signature with 1,000 importers in %s breaks all, cold and warm", async (name) => {
  const { files, user, edit } = LANGUAGES[name];
  const users = Array.from({ length: 1000 }, (_, index) => [`use${index}.${user[0]}`, user[1]]);
  const box = sandbox({ ...files, ...Object.fromEntries(users) });
  const host = await box.host();
  box.replace(...edit);
  expect(await host.run({ action: "check" })).toMatchObject({ status: "complete", errors: 1000 });
  box.git("checkout", ".");
  expect(await host.run({ action: "diagnostics" })).toMatchObject({ errors: 0, checked: 1001 });
  box.replace(edit[0], edit[1], edit[2].replace("by", "times"));
  expect(await host.run({ action: "check" })).toMatchObject({ status: "complete", errors: 1000 });
});

describe.each(SERVERS.filter(({ seesOneFile }) => !seesOneFile))("$name", (server) => {
  test.skipIf(isMissing(...server.needs))("proposed text of a closed file reaches its open importer", async () => {
    const box = sandboxFor(server);
    onTestFinished(() => box.close());
    const host = await box.host();
    const [file, from, to] = server.project.breaksCaller;
    const importer = box.marks.call.path;
    expect(await host.run({ action: "diagnostics", path: importer })).toMatchObject({ errors: 0 });
    const { status, items } = await host.run({ action: "check", texts: { [file]: box.read(file).replace(from, to) } });
    expect([status, items.map(({ path }) => path)]).toEqual(["complete", expect.arrayContaining([importer])]);
  });
});
