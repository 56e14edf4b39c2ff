// Each server on three projects. `functions` are [file, name]: the first is asked about and has its body edited, and
// each gets a signature edit.

import path from "node:path";
import * as small from "../../test/fixtures/projects.js";
import { installTypeScript7 } from "../../test/fixtures/servers.js";
import { packageFolder, rxjsFiles } from "../../test/support/rxjs.js";
import { goVet, pyright, tsc } from "../compilers.js";
import { clickFiles, effectFiles, goldmarkFiles, goToolsFiles, sqlalchemyFiles } from "../projects.js";

const inRxjs = (file, name = path.basename(file)) => [`src/internal/${file}.ts`, name];

const TYPESCRIPT = {
  languageId: "typescript",
  extension: "ts",
  keyword: "function",
  statement: (value) => `  void ${value};\n`,
  parameter: (name) => `${name}: symbol, `,
  projects: {
    small: { files: () => small.typescript.files, functions: [["src/lib.ts", "total"]] },
    rxjs: {
      files: rxjsFiles,
      functions: [
        inRxjs("util/isFunction"),
        inRxjs("util/lift", "operate"),
        inRxjs("util/args", "popScheduler"),
        inRxjs("util/arrRemove"),
        inRxjs("observable/innerFrom"),
        inRxjs("operators/map"),
        inRxjs("operators/mergeMap"),
        inRxjs("operators/take"),
        inRxjs("scheduled/scheduleArray"),
      ],
    },
    effect: { files: effectFiles, functions: [["src/Utils.ts", "yieldWrapGet"]], isLarge: true },
  },
};

const SERVERS = {
  "typescript-language-server": {
    ...TYPESCRIPT,
    command: [process.execPath, path.join(packageFolder("typescript-language-server"), "lib/cli.mjs"), "--stdio"],
    initializationOptions: {
      disableAutomaticTypingAcquisition: true,
      tsserver: { path: path.join(packageFolder("typescript"), "lib/tsserver.js"), useSyntaxServer: "never" },
    },
    compile: tsc,
  },
  tsc: {
    ...TYPESCRIPT,
    command: [process.execPath, path.join(packageFolder("typescript-7"), "bin/tsc"), "--lsp", "--stdio"],
    settings: { "js/ts": { disableAutomaticTypeAcquisition: true } },
    prepare: installTypeScript7,
    compile: (box) => tsc(box, "typescript-7"),
  },
  pyright: {
    languageId: "python",
    extension: "py",
    keyword: "def",
    statement: (value) => `    id(${value})\n`,
    parameter: (name) => `${name}: bytes, `,
    command: [process.execPath, path.join(packageFolder("pyright"), "langserver.index.js"), "--stdio"],
    readyLine: /^Found \d+ source file/,
    compile: pyright,
    projects: {
      small: { files: () => small.python.files, functions: [["lib.py", "total"]] },
      click: { files: clickFiles, functions: [["click/utils.py", "make_str"]] },
      SQLAlchemy: {
        files: sqlalchemyFiles,
        functions: [["sqlalchemy/util/_collections.py", "to_column_set"]],
        isLarge: true,
      },
    },
  },
  gopls: {
    languageId: "go",
    extension: "go",
    keyword: "func",
    statement: (value) => `\t_ = ${value}\n`,
    parameter: (name) => `${name} complex64, `,
    command: ["gopls"],
    compile: goVet,
    projects: {
      small: { files: () => small.go.files, functions: [["lib/lib.go", "Total"]] },
      goldmark: { files: goldmarkFiles, functions: [["util/util.go", "IsBlank"]] },
      "x/tools": {
        files: goToolsFiles,
        functions: [["go/ast/astutil/enclosing.go", "PathEnclosingInterval"]],
        isLarge: true,
      },
    },
  },
};

export const CASES = Object.entries(SERVERS).flatMap(([server, { projects, ...about }]) =>
  Object.entries(projects).map(([project, details]) => ({ server, project, ...about, ...details })),
);

/** A function's place, and its file's text with an edit to its body or to its signature. */
export function editsOf(box, subject, [file, name] = subject.functions[0]) {
  const text = box.read(file);
  const found = new RegExp(`^((?:export )?${subject.keyword} )${name}\\b[^(]*\\(()[^]*?[{:]\\n()`, "dm").exec(text);
  const insert = (group, added) => ({
    [file]: text.slice(0, found.indices[group][0]) + added + text.slice(found.indices[group][0]),
  });
  const lineAt = (offset) => text.slice(0, offset).split("\n").length;
  return {
    target: { path: file, line: lineAt(found.index), column: found[1].length + 1 },
    original: { [file]: text },
    bodyLine: lineAt(found.indices[3][0]),
    // Every edit is new text, so no cache has seen it. Odd rounds bring an error.
    body: (round) => insert(3, subject.statement(round % 2 === 1 ? `missing${round}` : round)),
    signature: (round) => insert(2, subject.parameter(`added${round}`)),
  };
}
