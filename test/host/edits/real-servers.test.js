import { describe, expect, onTestFinished, test } from "vitest";
import { SERVERS, sandboxFor, serverCalled } from "../../fixtures/servers.js";
import { isMissing } from "../../support/index.js";
import { PATIENT } from "./support.js";

async function setUp(name) {
  const server = serverCalled(name);
  const box = sandboxFor(server);
  onTestFinished(() => box.close());
  if (!server.prepare) box.configure(PATIENT);
  return { box, host: await box.host(), ...server.project };
}

const changedIn = (box) => box.git("status", "--porcelain");
const canRun = (name) => test.skipIf(isMissing(...serverCalled(name).needs));

describe.each(SERVERS.filter(({ seesOneFile }) => !seesOneFile).map(({ name }) => name))("%s", (name) => {
  canRun(name)("renames from a cold start, from either end, in files saved on Windows too", async () => {
    const { box, host, lib, app } = await setUp(name);
    const { total, call } = box.marks;
    const names = () => [lib, app].map((file) => box.read(file).match(/\b([Tt]otal|Sum)\(/g));
    const rename = (target) => host.run({ action: "rename", ...target, newName: "Sum" });
    const result = await rename(total);
    expect(result).toMatchObject({ status: "complete", applied: true, errors: 0 });
    expect(result.items.map(({ path }) => path)).toEqual([app, lib].sort());
    expect(names()).toEqual([["Sum("], ["Sum("]]);
    const renamed = [lib, app].map((file) => box.read(file));
    await host.run({ action: "undo" });
    expect(changedIn(box)).toBe("");

    const onWindows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
    box.write({ [lib]: onWindows(box.read(lib)), [app]: onWindows(box.read(app)) });
    await host.stop();
    expect(await rename(call)).toMatchObject({ applied: true });
    expect([lib, app].map((file) => box.read(file))).toEqual(renamed.map(onWindows));
  });
});

test("pyright renames on the line of a BOM, in a file that it read for itself", async () => {
  const { box, host, app } = await setUp("pyright");
  box.write({ [app]: `\ufeff${box.read(app)}` });
  await host.run({ action: "rename", ...box.marks.total, newName: "sum_up" });
  expect(box.read(app)).toMatch(/^\ufefffrom lib import Square, sum_up\n/);
});

canRun("pylsp")("a server that searches only a part of the project cannot rename", async () => {
  const { box, host } = await setUp("pylsp");
  await expect(host.run({ action: "rename", ...box.marks.total, newName: "sum_up" })).rejects.toThrow(
    "could miss uses",
  );
  expect(changedIn(box)).toBe("");
});

canRun("clangd")("clangd cannot rename without compile commands, and refactors by a command", async () => {
  const { box, host, app } = await setUp("clangd");
  box.write({ "compile_commands.json": null });
  await expect(host.run({ action: "rename", ...box.marks.total, newName: "sum" })).rejects.toThrow("has no index");
  const { column } = box.marks.call;
  const request = {
    action: "apply_code_action",
    ...box.marks.call,
    endColumn: column + 8,
    title: "Extract subexpression",
  };
  expect(await host.run(request)).toMatchObject({ applied: true, errors: 0 });
  expect(box.read(app)).toMatch(/auto \w+ = total\(3\);/);
});

canRun("gopls")("gopls adds a missing import, formats, and moves a package's folder", async () => {
  const { box, host, app } = await setUp("gopls");
  const path = "other/other.go";
  box.write({ [path]: "package other\r\n\r\nfunc Show( )string {\r\n  return fmt.Sprint(1)\r\n}\r\n" });
  expect(await host.run({ action: "apply_code_action", path, line: 4, title: "Add import" })).toMatchObject({
    fixed: 1,
  });
  await host.run({ action: "format", path });
  expect(box.read(path)).toBe(
    'package other\r\n\r\nimport "fmt"\r\n\r\nfunc Show() string {\r\n\treturn fmt.Sprint(1)\r\n}\r\n',
  );
  box.commit();

  const request = { action: "rename", path: "lib/lib.go", line: 1, symbol: "lib", newName: "shapes" };
  await expect(host.run(request)).rejects.toThrow("shapes/lib.go: renamed from lib/lib.go");
  expect(await host.run({ ...request, allowFileOperations: true })).toMatchObject({ status: "complete", errors: 0 });
  expect(box.read(app)).toContain('import "example.com/sample/shapes"');
  await host.run({ action: "undo" });
  expect(changedIn(box)).toBe("");
});

canRun("rust-analyzer")("rust-analyzer resolves a refactoring, and renames a module's file", async () => {
  const { box, host, app } = await setUp("rust-analyzer");
  await host.run({ action: "apply_code_action", path: app, line: 3, symbol: "square", title: "Inline variable" });
  expect(box.read(app)).toContain("Square(2).area()");
  const module = { path: "src/lib.rs", line: 2, symbol: "shapes" };
  const result = await host.run({ action: "rename", ...module, newName: "forms", allowFileOperations: true });
  expect(result).toMatchObject({ status: "complete", diagnostics: [] });
  expect(result.items).toContainEqual(expect.objectContaining({ path: "src/forms.rs", from: "src/shapes.rs" }));
});

test.skipIf(isMissing("ruff"))("a companion formats and fixes for a server that does neither", async () => {
  const { box, host } = await setUp("pyright");
  const path = "other.py";
  box.write({ [path]: "import os\nx=[1,\n  2]\n" });
  expect(await host.run({ action: "format", path })).toMatchObject({ status: "unavailable", applied: false });
  box.configure({ lsp: { ruff: { command: ["ruff", "server"], extensions: [".py"], companion: true } } });
  await host.run({ action: "apply_code_action", path, line: 1, title: "Remove unused import" });
  await host.run({ action: "format", path });
  expect(box.read(path)).toBe("x = [1, 2]\n");
});
