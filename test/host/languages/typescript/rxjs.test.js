// A plugin of two files on real code, against the TypeScript compiler's own answers.
import path from "node:path";
import ts from "typescript";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Sandbox } from "../../../support/index.js";
import { rxjsFiles } from "../../../support/rxjs.js";

const SYMBOLS = {
  "Observable.ts": ["Observable"],
  "Subject.ts": ["Subject", "AnonymousSubject"],
  "Subscriber.ts": ["Subscriber", "SafeSubscriber"],
  "Subscription.ts": ["Subscription", "isSubscription"],
  "types.ts": ["OperatorFunction", "SchedulerLike", "ObservableInput"],
  "config.ts": ["config"],
  "util/isFunction.ts": ["isFunction"],
  "util/lift.ts": ["operate"],
  "util/noop.ts": ["noop"],
  "util/identity.ts": ["identity"],
  "util/args.ts": ["popScheduler"],
  "observable/innerFrom.ts": ["innerFrom"],
  "operators/map.ts": ["map"],
  "operators/mergeMap.ts": ["mergeMap"],
  "operators/OperatorSubscriber.ts": ["createOperatorSubscriber"],
};
let box;
let host;

beforeAll(async () => {
  box = new Sandbox(rxjsFiles());
  box.plugin("mine", {
    mine: { command: "typescript-language-server", args: ["--stdio"], extensionToLanguage: { ".ts": "typescript" } },
  });
  host = await box.host();
});
afterAll(() => box.close());

function compilersService() {
  const { options, fileNames } = ts.parseJsonConfigFileContent(JSON.parse(box.read("tsconfig.json")), ts.sys, box.root);
  return ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCompilationSettings: () => options,
    getScriptFileNames: () => fileNames,
    getScriptVersion: () => "1",
    getScriptSnapshot: (file) => ts.ScriptSnapshot.fromString(ts.sys.readFile(file)),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
  });
}

test("references, asked at once of a cold server, equal the compiler's for 20 symbols", async () => {
  const targets = Object.entries(SYMBOLS).flatMap(([file, names]) =>
    names.map((symbol) => ({ path: `src/internal/${file}`, symbol })),
  );
  const results = await Promise.all(targets.map((target) => host.run({ action: "references", ...target })));
  const service = compilersService();
  expect(targets).toHaveLength(20);
  for (const [index, target] of targets.entries()) {
    const declaration = new RegExp(`(?<=^export (?:class|function|interface|type|const) )${target.symbol}\\b`, "m");
    const expected = service
      .getReferencesAtPosition(box.path(target.path), box.read(target.path).search(declaration))
      .map(({ fileName, textSpan }) => {
        const { line, character } = service
          .getProgram()
          .getSourceFile(fileName)
          .getLineAndCharacterOfPosition(textSpan.start);
        return `${path.relative(box.root, fileName)}:${line + 1}:${character + 1}`;
      });
    expect(results[index].status).toBe("complete");
    expect(
      results[index].items.map((item) => `${item.path}:${item.line}:${item.column}`).sort(),
      target.symbol,
    ).toEqual([...new Set(expected)].sort());
  }
});

test.each([
  ["diagnostics src/internal/util", /^No problems in \d+ files/],
  ["hover Observable.subscribe", /subscribe\(/],
  ["definition src/internal/operators/map.ts:operate", /^src\/internal\/util\/lift\.ts:/],
  ["type-definition src/internal/config.ts:config", /export interface GlobalConfig/],
  ["implementation SchedulerLike", /class Scheduler implements/],
  ["symbols src/internal/Subject.ts", /method Subject\.next/],
  ["workspace-symbols mergeMa", /function mergeMapTo/],
  ["incoming-calls hasLift", /function operate/],
  ["outgoing-calls operate", /function hasLift/],
  ["completion src/internal/util/lift.ts:22:23", /^method lift/m],
])("%s", async (line, expected) => {
  expect(await box.cli(line.split(" "))).toEqual({ code: 0, stdout: expect.stringMatching(expected), stderr: "" });
});
