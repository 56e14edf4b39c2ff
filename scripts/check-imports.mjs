// Fails if an import goes against the direction of the packages, or past a package's entry file.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import typescript from "typescript";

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

for (const name of readdirSync("packages")) {
  const source = path.join("packages", name, "src");
  for (const entry of readdirSync(source, { recursive: true }).filter((file) => file.endsWith(".ts"))) {
    const file = path.join(source, entry);
    for (const { fileName } of typescript.preProcessFile(readFileSync(file, "utf8")).importedFiles) {
      if (isAllowed(name, file, fileName)) continue;
      console.error(`${file}: ${name} may not import ${fileName}. See docs/architecture.md.`);
      process.exitCode = 1;
    }
  }
}

function isAllowed(name, file, imported) {
  if (imported === "@lsphost/base") return name !== "base";
  if (imported.startsWith("@lsphost/")) return MAY_IMPORT[name].includes(imported.slice("@lsphost/".length));
  if (imported.startsWith("vscode-")) return MAY_KNOW_LSP.includes(name);
  if (!imported.startsWith(".") || imported.endsWith(".json")) return true;
  return path.join(path.dirname(file), imported).startsWith(path.join("packages", name, path.sep));
}
