// The client's own caps, each from both sides.
import { expect, test } from "vitest";
import { addScripted, sandbox } from "../../support/index.js";

const MAX_OPEN = 512;
const BATCH = 32;

const filesOf = (count, text, stem = "f") =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${stem}${index}.toy`, text]));

async function setUp(files, script) {
  const box = sandbox(files);
  const server = addScripted(box, script);
  const host = await box.host();
  return { box, server, host, diagnoseAll: () => host.run({ action: "diagnostics" }) };
}

// The first file goes alone, so a batch ends one file later.
test.each([BATCH + 1, BATCH + 2, MAX_OPEN / 2, MAX_OPEN + 1])("each of %i files is diagnosed afresh", async (count) => {
  const { box, diagnoseAll } = await setUp(filesOf(count, "BAD\n"));
  expect(await diagnoseAll()).toMatchObject({ status: "complete", checked: count, errors: count });
  box.write({ "f0.toy": "BAD BAD\n", [`f${count - 1}.toy`]: "BAD BAD\n" });
  expect(await diagnoseAll()).toMatchObject({ status: "complete", checked: count, errors: count + 2 });
});

test("documents are closed only past the limit, the least recently used first", async () => {
  const { server, host } = await setUp(filesOf(MAX_OPEN + 1, "word\n"));
  const hover = (index) => host.run({ action: "hover", path: `f${index}.toy`, line: 1, column: 1 });
  const closed = () => server.events("textDocument/didClose").map(({ params }) => params.textDocument.uri);
  for (let index = 0; index < MAX_OPEN; index++) await hover(index);
  await hover(0);
  expect(closed()).toEqual([]);
  await hover(MAX_OPEN);
  await hover(0);
  expect(closed()).toEqual([expect.stringMatching(/\/f1\.toy$/)]);
});

test.each([
  [MAX_OPEN / 2, 1],
  [MAX_OPEN / 2 + 1, 2],
])("%i new files at once take %i processes", async (count, processes) => {
  const { box, server, diagnoseAll } = await setUp({ "a.toy": "fine\n" });
  await diagnoseAll();
  box.write(filesOf(count, "BAD\n"));
  expect(await diagnoseAll()).toMatchObject({ status: "complete", errors: count });
  expect(server.events("start")).toHaveLength(processes);
});

test.each([
  [24, true],
  [25, false],
])("after %i deletions at once, tsserver is kept: %s", async (count, isKept) => {
  const names = Array.from({ length: count }, (_, index) => `m${index}`);
  const modules = (text) => Object.fromEntries(names.map((name) => [`${name}.ts`, text]));
  const box = sandbox({
    "tsconfig.json": { compilerOptions: { lib: ["es5"], types: [] } },
    "main.ts": names.map((name) => `export * as ${name} from "./${name}";\n`).join(""),
    ...modules("export {};\n"),
  });
  const host = await box.host();
  const diagnose = () => host.run({ action: "diagnostics", path: "main.ts" });
  const pid = async () => (await host.status()).find((server) => server.pid).pid;
  expect(await diagnose()).toMatchObject({ status: "complete", errors: 0 });
  const first = await pid();
  box.write(modules(null));
  expect(await diagnose()).toMatchObject({ status: "complete", errors: count });
  expect((await pid()) === first).toBe(isKept);
});
