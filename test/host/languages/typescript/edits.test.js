import { spawnSync } from "node:child_process";
import path from "node:path";
import { expect, test } from "vitest";
import { typescript } from "../../../fixtures/projects.js";
import { sandbox } from "../../../support/index.js";
import { packageFolder, rxjsFiles } from "../../../support/rxjs.js";
import { PATIENT, stateOf } from "../../edits/support.js";

const RXJS_EXPORTS =
  `Observable Subject ReplaySubject Subscriber SafeSubscriber Subscription OperatorFunction SchedulerLike
  ObservableInput EmptyError isFunction operate noop identity popScheduler innerFrom asyncScheduler mergeMap take
  createOperatorSubscriber`.split(/\s+/);
const NEW = "src/new.ts";

async function setUp(files) {
  const box = sandbox({ ...typescript.files, ...files });
  const host = await box.host();
  const apply = (place, title, more) => host.run({ action: "apply_code_action", ...place, title, ...more });
  return { box, host, apply };
}

test("renaming 20 exports of rxjs leaves the compiler as content as before, and undo restores every byte", async () => {
  const files = rxjsFiles();
  const box = sandbox(files);
  box.configure(PATIENT);
  const host = await box.host();
  const tsc = [path.join(packageFolder("typescript-7"), "bin/tsc"), "--noEmit"];
  const compile = () => spawnSync(process.execPath, tsc, { cwd: box.root, encoding: "utf8" }).stdout;
  const [before, complaints] = [stateOf(box), compile()];
  // rxjs has one error under today's DOM types.
  expect(complaints.match(/error TS/g)).toHaveLength(1);
  expect(RXJS_EXPORTS).toHaveLength(20);
  for (const symbol of RXJS_EXPORTS) {
    const declaration = new RegExp(`^export (class|interface|type|const|function) ${symbol}\\b`, "m");
    const file = Object.keys(files).find((name) => declaration.test(String(files[name])));
    const result = await host.run({ action: "rename", path: file, symbol, newName: `${symbol}X` });
    expect(result, symbol).toMatchObject({ status: "complete", applied: true, diagnostics: [] });
    expect(box.read(file)).not.toMatch(declaration);
  }
  expect(compile()).toBe(complaints);
  expect(box.read("src/index.ts")).toContain("export { mergeMapX } from");

  await host.stop();
  for (const _ of RXJS_EXPORTS) await host.run({ action: "undo" });
  expect(stateOf(box)).toEqual(before);
}, 900_000);

test("a rename goes through re-exports, and keeps aliases and the keys of shorthand properties", async () => {
  const { box, host } = await setUp({
    "src/inner.ts": 'export { total } from "./lib";\n',
    "src/outer.ts": 'import { total } from "./inner";\nexport { total, total as alias };\n',
    [NEW]: 'import { alias, total } from "./outer";\nexport const both = { total, sum: alias(/*^use*/total(1)) };\n',
  });
  expect(await host.run({ action: "rename", ...box.marks.use, newName: "all" })).toMatchObject({ diagnostics: [] });
  expect(["src/inner.ts", "src/outer.ts", NEW].map((file) => box.read(file))).toEqual([
    'export { all } from "./lib";\n',
    'import { all } from "./inner";\nexport { all, all as alias };\n',
    'import { alias, all } from "./outer";\nexport const both = { total: all, sum: alias(all(1)) };\n',
  ]);
  expect(box.read("src/app.ts")).toContain("all(3)");
});

test("a rename that collides reports the errors, and one of a library's name gives the reason", async () => {
  const { box, host } = await setUp();
  const { errors, diagnostics } = await host.run({ action: "rename", ...box.marks.total, newName: "scale" });
  expect([errors > 0, diagnostics[0].path]).toEqual([true, "src/lib.ts"]);
  expect(
    await host.run({ action: "rename", path: "src/app.ts", line: 4, symbol: "length", newName: "size" }),
  ).toMatchObject({
    status: "unavailable",
    reason: expect.stringContaining("standard TypeScript library"),
  });
});

test("missing imports are added on a cold server, and straight after a change", async () => {
  const { box, apply } = await setUp({ [NEW]: "export const one = total(1);\n" });
  expect(await apply({ path: NEW, line: 1 }, 'Add import from "./lib"')).toMatchObject({ fixed: 1, diagnostics: [] });
  expect(box.read(NEW)).toBe('import { total } from "./lib";\n\nexport const one = total(1);\n');
  box.write({ [NEW]: "export const two = total(run());\n" });
  expect(await apply({ path: NEW, line: 1 }, "Add all missing imports")).toMatchObject({ fixed: 2, diagnostics: [] });
});

test("imports are organized, and unused ones removed", async () => {
  const { box, apply } = await setUp({
    [NEW]: 'import { total, Square } from "./lib";\nimport { run } from "./app";\ntotal(run());\n',
  });
  await apply({ path: NEW, line: 3 }, "Remove Unused Imports");
  await apply({ path: NEW, line: 3 }, "Organize Imports");
  expect(box.read(NEW)).toBe('import { run } from "./app";\nimport { total } from "./lib";\ntotal(run());\n');
});

test("a refactoring that runs as a command is applied, indented as the file is", async () => {
  const { box, apply } = await setUp({
    [NEW]: "export function area(side: number) {\n  return /*^from*/side * side;\n}\n",
  });
  const selection = { ...box.marks.from, endColumn: box.marks.from.column + "side * side".length };
  expect(await apply(selection, "Extract to function in module scope")).toMatchObject({ applied: true, errors: 0 });
  expect(box.read(NEW)).toContain("function newFunction(side: number) {\n  return side * side;\n}");
});

test("a move to a new file leaves no file behind until it is allowed", async () => {
  const { box, host, apply } = await setUp();
  const move = (more) => apply({ path: "src/lib.ts", symbol: "Square" }, "Move to a new file", more);
  const before = stateOf(box);
  expect((await move({ dryRun: true })).diff).toContain("+++ b/src/Square.ts");
  await expect(move()).rejects.toThrow("src/Square.ts: created");
  expect(stateOf(box)).toEqual(before);
  expect(await move({ allowFileOperations: true })).toMatchObject({ applied: true, errors: 0 });
  expect(box.read("src/app.ts")).toContain('from "./Square"');
  await host.run({ action: "undo" });
  expect(stateOf(box)).toEqual(before);
});

test("format follows .editorconfig, and else the file's own indentation", async () => {
  const text = "export function one( ){\n  if(1){\nreturn 1;\n  }\n}";
  const formatted = (indent) =>
    `export function one() {\n${indent}if (1) {\n${indent}${indent}return 1;\n${indent}}\n}`;
  const { box, host } = await setUp({
    ".editorconfig": "\ufeff# Ours\r\nroot = true\r\n[/src/tabs/*.{ts,js}]\r\nindent_style = Tab\r\n",
    "src/three/.editorconfig": "[*]\nindent_style = space\nindent_size = 3\ninsert_final_newline = true\n",
    "src/tabs/a.ts": text,
    "src/three/a.ts": text,
    [NEW]: text,
  });
  const files = ["src/tabs/a.ts", "src/three/a.ts", NEW];
  for (const file of files) await host.run({ action: "format", path: file });
  expect(files.map((file) => box.read(file))).toEqual([formatted("\t"), `${formatted("   ")}\n`, formatted("  ")]);
  expect(await host.run({ action: "format", path: NEW })).toMatchObject({
    status: "complete",
    applied: false,
    items: [],
  });
});

test("a keyword is not taken for the name that follows it", async () => {
  const { box, host } = await setUp({ [NEW]: "export function go() {}\n" });
  const rename = (column) => host.run({ action: "rename", path: NEW, line: 1, column, newName: "gone" });
  for (const column of [1, 8]) await expect(rename(column)).rejects.toThrow("The next one is at src/new.ts:1:17.");
  expect((await rename(18)).items).toMatchObject([{ line: 1, column: 17 }]);
  expect(box.read(NEW)).toBe("export function gone() {}\n");
});
