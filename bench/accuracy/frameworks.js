// A new app from each framework's own template, with the framework's own checker as the compiler. They need Node 22.
import { execFileSync, spawnSync } from "node:child_process";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { addFrameworkServers } from "../../test/support/frameworks.js";
import { filesIn } from "../../test/support/rxjs.js";
import { fromTemplate } from "../downloads.js";

const ASTRO_COMMIT = "99d3d3dbbfa4fd7b128a056337f1a719437a7377";
const ASTRO_BLOG = `git init -q astro && git -C astro fetch -q --depth 1 https://github.com/withastro/astro ${ASTRO_COMMIT} &&
  mkdir app && git -C astro archive FETCH_HEAD:examples/blog | tar -x -C app && rm -rf astro`;
const SCRIPT_START = /^(?:<script (?:setup )?lang="ts">\n|---\n(?=import|interface|const))()/dgm;

/** Edits that fit all three. */
const KINDS = {
  "removed export": [/^(export )(?=class|const|function)/dgm, ""],
  "harmless body": [SCRIPT_START, "void 0;\n"],
  "broken body": [SCRIPT_START, "void missingName;\n"],
  "line shift": [/^()(?=\t?import )/dgm, "// One.\n// Two.\n\n"],
};

export const FRAMEWORKS = {
  vue: template({
    project: "create-vue 3.22.3",
    create: "npx --yes create-vue@3.22.3 --ts --router --pinia app",
    pins: ["vue@3.5.48", "vue-tsc@3.4.5", "typescript@6.0.3"],
    check: ["vue-tsc", "-p", "tsconfig.app.json", "--noEmit", "--incremental", "false", "--pretty", "false"],
    error: /^(?<file>\S+)\((?<line>\d+),\d+\): error (?<message>.*)/gm,
    kinds: {
      signature: [/defineProps<\{\n()/dg, "  added: symbol\n"],
      "return type": [/^ {2}msg: (string)/dgm, "number"],
      "inferred type": [/^export default (router)/dgm, "router.currentRoute.value.path"],
    },
  }),
  svelte: template({
    project: "sv 0.17.1 demo",
    create: "npx --yes sv@0.17.1 create --template demo --types ts --no-add-ons --no-install app",
    pins: ["svelte@5.63.0", "@sveltejs/kit@2.70.4", "svelte-check@4.8.2", "typescript@6.0.3"],
    sync: ["svelte-kit", "sync"],
    check: ["svelte-check", "--tsconfig", "tsconfig.json", "--output", "machine"],
    error: /^\d+ ERROR "(?<file>[^"]+)" (?<line>\d+):\d+ "(?<message>.*)"$/gm,
    kinds: {
      signature: [/^\t(?:enter|toString|constructor)\(()/dgm, "added: symbol, "],
      "return type": [/^\t(?:index|guesses|answers|answer): (.+)(?=;)/dgm, "symbol"],
      "inferred type": [/^export const (?:words|allowed) = ()/dgm, "Math.random() ? 1 : "],
    },
  }),
  astro: template({
    project: "Astro's blog example",
    create: ASTRO_BLOG,
    pins: ["astro@7.5.3", "@astrojs/check@0.9.12", "typescript@5.9.3"],
    sync: ["astro", "sync"],
    check: ["astro-check", "--minimumSeverity", "error"],
    error: /^(?<file>\S+):(?<line>\d+):\d+ - error\b(?<message>.*)/gm,
    kinds: {
      signature: [/^interface Props \{\n()/dgm, "\tadded: symbol;\n"],
      "return type": [/^\t(?:title|description|date): (\w+)(?=;)/dgm, "symbol"],
      "inferred type": [/^export const SITE_\w+ = ()/dgm, "Math.random() ? 1 : "],
    },
  }),
};

function template({ project, create, pins, sync, check, error, kinds }) {
  const folder = () => fromTemplate(project, create, pins);
  return {
    project,
    isOnRequest: true,
    edits: 24,
    files: () => filesIn(folder(), (name) => !name.startsWith("node_modules")),
    sources: /^src\/.*(?<!\.d)\.(ts|vue|svelte|astro)$/,
    renames: /^\t?(?:(?:export )?(?:const|let|function|class) | {2}(?=msg:)|(?=\w+\??: (?:string|Date|number)))(\w+)/gm,
    prepare(box) {
      execFileSync("cp", ["-al", path.join(folder(), "node_modules"), box.root]);
      addFrameworkServers(box);
      if (sync) run(box, sync);
    },
    compile(box) {
      const { text, failed } = run(box, check);
      const errors = [...text.matchAll(error)].map(({ groups: { file, line, message } }) => ({
        path: file,
        line: Number(line),
        message,
      }));
      if (failed && errors.length === 0) throw new Error(`${check[0]} failed:\n${text}`);
      return errors;
    },
    kinds: { ...KINDS, ...kinds },
  };
}

function run(box, [program, ...args]) {
  const options = { cwd: box.root, env: box.env, encoding: "utf8" };
  const { stdout, stderr, status } = spawnSync(box.path(`node_modules/.bin/${program}`), args, options);
  return { text: stripVTControlCharacters(stdout + stderr), failed: status !== 0 };
}
