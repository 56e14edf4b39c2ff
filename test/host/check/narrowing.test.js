// A property: on random projects that start clean, a narrowed check finds what a look at every file does.
import { describe, expect, test } from "vitest";
import { writeCompileCommands } from "../../fixtures/servers.js";
import { isMissing, sandbox } from "../../support/index.js";
import { seeded } from "../../support/random.js";

const MODULES = 8;
const EDITS = 12;

/**
 * Module `n` has a function `fn` that calls that of an earlier module. `style` picks how it imports that one, and
 * whether it declares its return type. Each edit is a replacement in one module.
 */
const LANGUAGES = {
  TypeScript: {
    base: { "tsconfig.json": { compilerOptions: { strict: true, types: [], lib: ["es5"], module: "preserve" } } },
    first: { "m0.ts": "export function f0(x: number) { return x + 0; }\n" },
    module: (n, to, style) => ({
      [`via${n}.ts`]: style % 2 ? `export * from "./m${to}";\n` : `export { f${to} } from "./m${to}";\n`,
      [`m${n}.ts`]: `${style < 2 ? `import { f${to} } from "./via${n}";` : `import * as all from "./m${to}";`}
export function f${n}(x: number)${style % 3 ? "" : ": number"} { return ${style < 2 ? "" : "all."}f${to}(x) + 0; }
f${n}(1).toFixed();\n`,
    }),
    file: (n) => `m${n}.ts`,
    edits: [
      ["x: number", "x: number, y: number"],
      ["+ 0", '+ ""'],
      ["+ 0", "+ 1"],
      ["function f", "function g"],
      ["export ", ""],
    ],
  },
  Python: {
    base: { "pyrightconfig.json": {} },
    first: { "m0.py": "def f0(x: int):\n    return (x)\n" },
    module: (n, to, style) => ({
      [`via${n}.py`]: `from m${to} import ${style % 2 ? "*" : `f${to}`}\n`,
      [`m${n}.py`]: `${style < 2 ? `from via${n} import f${to}` : `import m${to}`}
def f${n}(x: int)${style % 3 ? "" : " -> int"}:
    return (${style < 2 ? "" : `m${to}.`}f${to}(x))
f${n}(1).bit_length()\n`,
    }),
    file: (n) => `m${n}.py`,
    edits: [
      ["x: int", "x: int, y: int"],
      ["return (", "return str("],
      ["return (", "return abs("],
      ["def f", "def g"],
    ],
  },
  Go: {
    needs: ["gopls", "go"],
    base: { "go.mod": "module shop\n\ngo 1.22\n" },
    first: { "m0/m.go": "package m0\n\nfunc F0(x int) int { return x + 0 }\n" },
    module: (n, to) => ({
      [`m${n}/m.go`]: `package m${n}\n\nimport "shop/m${to}"\n\nfunc F${n}(x int) int { return m${to}.F${to}(x) + 0 }\n`,
    }),
    file: (n) => `m${n}/m.go`,
    edits: [
      ["x int", "x, y int"],
      ["+ 0", '+ ""'],
      ["+ 0", "+ 1"],
      ["func F", "func G"],
    ],
  },
  C: {
    needs: ["clangd"],
    base: { ".gitignore": ".cache\n" },
    first: { "m0.h": "#pragma once\nint f0(int x);\n" },
    module: (n, to) => ({
      [`m${n}.h`]: `#pragma once\n#include "m${to}.h"\nint f${n}(int x);\n`,
      [`m${n}.c`]: `#include "m${n}.h"\nint use${n}(void) { return f${n}(f${to}(f0(1))); }\n`,
    }),
    prepare: (box) =>
      writeCompileCommands(
        box,
        Array.from({ length: MODULES - 1 }, (_, n) => `m${n + 1}.c`),
      ),
    file: (n) => `m${n}.h`,
    edits: [
      ["int x", "int x, int y"],
      ["int f", "int g"],
      ["int x", "int other"],
    ],
  },
};

describe.each(Object.entries(LANGUAGES))("%s", (name, language) => {
  test.skipIf(isMissing(...(language.needs ?? [])))("a narrowed check equals a check of every file", async () => {
    const random = seeded(name);
    const modules = Array.from({ length: MODULES - 1 }, (_, n) =>
      language.module(n + 1, random.below(n + 1), random.below(4)),
    );
    const box = sandbox(Object.assign({}, language.base, language.first, ...modules));
    language.prepare?.(box);
    box.commit();
    const host = await box.host();
    const errorsOf = async (action) => {
      const { status, reason, items } = await host.run({ action, severity: "error" });
      expect(status, reason).toBe("complete");
      return items.map(({ path, line, message }) => `${path}:${line}: ${message}`);
    };
    expect(await errorsOf("diagnostics")).toEqual([]);

    const counts = [];
    for (let round = 0; round < EDITS; round++) {
      box.git("checkout", ".");
      const edit = [language.file(random.below(MODULES)), ...random.pick(language.edits)];
      box.replace(...edit);
      const narrowed = await errorsOf("check");
      expect(narrowed, edit.join(" | ")).toEqual(await errorsOf("diagnostics"));
      counts.push(narrowed.length);
    }
    expect(counts.filter((count) => count > 0).length).toBeGreaterThan(2);
  });
});
