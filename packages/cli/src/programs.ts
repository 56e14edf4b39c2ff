import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { wrap } from "node:module";
import path from "node:path";
import { Script } from "node:vm";
import { userFolders } from "@lsphost/host";

interface Programs {
  main: typeof import("./main.js");
  mcp: typeof import("./mcp.js");
}

const KEPT_CACHES = 8;
const loaded: Partial<Programs> = {};

/**
 * Loads another bundle of dist/ with the code that V8 compiled for it last time, which halves a cold start. Node has
 * this built in only from version 22.
 */
export function loadProgram<Name extends keyof Programs>(name: Name): Programs[Name] {
  const known = loaded[name];
  if (known) return known;
  const filename = path.join(__dirname, `${name}.cjs`);
  // V8 checks its own version and flags, but of the source only the length.
  const { ino, ctimeMs } = statSync(filename);
  const cache = path.join(
    userFolders().cache,
    "code",
    [name, ino, ctimeMs, process.version, process.execArgv.length].join("-"),
  );
  const cachedData = unlessItFails(() => readFileSync(cache));
  const script = new Script(wrap(readFileSync(filename, "utf8")), { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    unlessItFails(() => mkdirSync(path.dirname(cache), { recursive: true, mode: 0o700 }));
    // By then it holds the functions that a run needs.
    process.once("exit", () => unlessItFails(() => save(cache, script.createCachedData())));
  }
  const module = { exports: {} as Programs[Name] };
  script.runInThisContext()(module.exports, require, module, filename, __dirname);
  loaded[name] = module.exports;
  return module.exports;
}

function save(cache: string, code: Buffer): void {
  const folder = path.dirname(cache);
  const others = readdirSync(folder).map((name) => path.join(folder, name));
  const newestFirst = others.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const file of newestFirst.slice(KEPT_CACHES - 1)) rmSync(file);
  writeFileSync(`${cache}.${process.pid}`, code, { flush: true });
  renameSync(`${cache}.${process.pid}`, cache);
}

/** Without the cache a start is only slower. */
function unlessItFails<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
