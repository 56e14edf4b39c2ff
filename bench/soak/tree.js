// One work tree of the soak's repository, and the compiler's word on it.
import fs from "node:fs";
import path from "node:path";
import typescript from "typescript";

export const MODULES = 5;
const COMPILER_OPTIONS = { strict: true, lib: ["es5"], types: [], noEmit: true, skipLibCheck: true };
const { options } = typescript.convertCompilerOptionsFromJson(COMPILER_OPTIONS, ".");
const libraries = new Map();

/** Each module is a library and a user of it. They agree while both hold the same version. */
export function initialFiles() {
  const modules = Array.from({ length: MODULES }, (_, index) => ({
    [`lib${index}.ts`]: 'export type Version = "v0";\n\n\n\nexport function name0(): void {}\n',
    [`use${index}.ts`]: `import * as lib from "./lib${index}";\nlib.name0();\n\n\nexport const version: lib.Version = "v0";\n`,
  }));
  return Object.assign(
    { ".gitignore": "trees\n", "tsconfig.json": { compilerOptions: COMPILER_OPTIONS, include: ["*.ts"] } },
    ...modules,
  );
}

export class Tree {
  #judged;

  constructor(box, folder) {
    this.box = box;
    this.root = box.path(folder);
  }

  git(...args) {
    return this.box.git("-C", this.root, "-c", "core.editor=true", ...args).trim();
  }

  /** Whether git succeeded. */
  tryGit(...args) {
    try {
      this.git(...args);
      return true;
    } catch {
      return false;
    }
  }

  commit() {
    this.git("commit", "-qa", "--allow-empty", "-m", "A step");
  }

  read(name) {
    return fs.readFileSync(path.join(this.root, name), "utf8");
  }

  /** An edit of one file: it gives the file a version of its own, or else mends the module. */
  planEdit(module, random) {
    const [name, partner] = random.pick([
      [`lib${module}.ts`, `use${module}.ts`],
      [`use${module}.ts`, `lib${module}.ts`],
    ]);
    const version = random.below(2) ? `"v${random.below(1e9)}"` : /"v\d+"/.exec(this.read(partner))[0];
    const file = path.join(this.root, name);
    return { file, apply: () => fs.writeFileSync(file, this.read(name).replace(/"v\d+"/, version)) };
  }

  /** All of its files, as one text. */
  content() {
    const entries = fs.readdirSync(this.root, { withFileTypes: true }).filter((entry) => entry.isFile());
    return JSON.stringify(entries.map(({ name }) => [name, this.read(name)]));
  }

  /** The compiler's errors, each as "file: message". */
  errors() {
    const content = this.content();
    if (this.#judged?.content !== content) this.#judged = { content, errors: this.#compile() };
    return this.#judged.errors;
  }

  #compile() {
    const host = typescript.createCompilerHost(options);
    const { getSourceFile } = host;
    host.getSourceFile = (file, ...rest) => {
      if (!file.endsWith(".d.ts")) return getSourceFile(file, ...rest);
      if (!libraries.has(file)) libraries.set(file, getSourceFile(file, ...rest));
      return libraries.get(file);
    };
    const files = fs.readdirSync(this.root).filter((name) => name.endsWith(".ts"));
    const program = typescript.createProgram(
      files.map((name) => path.join(this.root, name)),
      options,
      host,
    );
    const diagnostics = [...program.getSyntacticDiagnostics(), ...program.getSemanticDiagnostics()];
    const firstLine = (message) => typescript.flattenDiagnosticMessageText(message, "\n").split("\n")[0];
    return new Set(
      diagnostics.map(({ file, messageText }) => `${path.basename(file.fileName)}: ${firstLine(messageText)}`),
    );
  }
}

/** The errors that a text of lsphost's lists, in the same form. */
export function errorsIn(text) {
  return [...text.matchAll(/^(\w+\.ts):\d+:\d+: error: (.*) \(\w+ \d+\)$/gm)].map(
    ([, file, message]) => `${file}: ${message}`,
  );
}
