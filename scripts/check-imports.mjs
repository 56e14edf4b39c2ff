// Fails if an import goes against the order of the packages or of their folders. docs/architecture.md explains both.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import typescript from "typescript";

/** Every package may import base too. */
const MAY_IMPORT = {
  cli: ["agents", "daemon", "authoring", "host", "marketplace", "loader"],
  authoring: ["host", "marketplace", "loader"],
  agents: ["daemon", "host"],
  daemon: ["host"],
  host: ["client", "loader"],
  marketplace: ["loader"],
  client: [],
  loader: [],
  base: [],
};
const MAY_KNOW_LSP = ["client", "host"];

/** A folder imports only those before it. "." stands for the files at the top. */
const FOLDER_ORDER = {
  client: ["transport", "session", "dialects", "."],
  host: [
    "generated",
    "model",
    "files",
    "languages",
    "servers",
    "symbols",
    "check",
    "callers",
    "edits",
    "actions",
    "admin",
    ".",
  ],
};

/** In host and client, the workspace is read and written by files/ and the transactions. The others use lsphost's own folders. */
const MAY_USE_DISK = [
  "host/files/",
  "host/edits/plan.ts",
  "host/edits/swap.ts",
  "host/edits/transactions.ts",
  "host/edits/undo-history.ts",
  "host/callers/caller-store.ts",
  "host/servers/start.ts",
  "client/dialects/cargo/",
  "client/transport/log.ts",
];

/** For each package, the pairs "from to" of its folders. */
const folderImports = new Map(Object.keys(MAY_IMPORT).map((name) => [name, new Set()]));

for (const name of readdirSync("packages")) {
  const source = path.join("packages", name, "src");
  for (const entry of readdirSync(source, { recursive: true }).filter((file) => file.endsWith(".ts"))) {
    const text = readFileSync(path.join(source, entry), "utf8");
    const file = entry.replaceAll(path.sep, "/");
    for (const { fileName } of typescript.preProcessFile(text).importedFiles) {
      const fault = fileName.startsWith(".") ? faultInside(name, file, fileName) : faultOutside(name, file, fileName);
      if (!fault) continue;
      console.error(`${source}/${file} may not import ${fileName}: ${fault}. See docs/architecture.md.`);
      process.exitCode = 1;
    }
  }
}

function faultOutside(name, file, imported) {
  const [, other] = /^@lsphost\/(.*)/.exec(imported) ?? [];
  if (other && other !== "base" && !MAY_IMPORT[name].includes(other))
    return "it goes against the order of the packages";
  if (imported.startsWith("vscode-") && !MAY_KNOW_LSP.includes(name)) return `${name} must not know LSP`;
  const usesDisk = /^(node:fs|fast-glob)/.test(imported) && name in FOLDER_ORDER;
  if (usesDisk && !MAY_USE_DISK.some((place) => `${name}/${file}`.startsWith(place)))
    return "the disk is read through files/";
}

function faultInside(name, file, imported) {
  if (imported.endsWith(".json")) return undefined;
  const target = path.posix.join(path.posix.dirname(file), imported);
  if (target.startsWith("..")) return "another package is imported by its name";
  const languageOf = (place) => /^languages\/(\w+)\//.exec(place)?.[1];
  if (languageOf(target) && languageOf(target) !== languageOf(file) && file !== "languages/index.ts")
    return "only languages/index.ts names a language";

  const [from, to] = [file, target].map((place) => (place.includes("/") ? place.split("/")[0] : "."));
  if (from === to) return undefined;
  const order = FOLDER_ORDER[name];
  if (order)
    return order.includes(to) && order.indexOf(to) < order.indexOf(from) ? undefined : `${to} comes after ${from}`;
  folderImports.get(name).add(`${from} ${to}`);
  const isMutual = from !== "." && to !== "." && folderImports.get(name).has(`${to} ${from}`);
  return isMutual ? `${to} imports ${from}` : undefined;
}
