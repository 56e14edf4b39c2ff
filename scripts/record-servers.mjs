// Runs `plugin test` on the bundled plugins (or those named), and records each server that passes.
// Usage: node scripts/record-servers.mjs [PLUGIN]...
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import path from "node:path";
import { bundledPlugins, RECORD, writeCatalogue } from "./catalogue.mjs";

const record = existsSync(RECORD) ? JSON.parse(readFileSync(RECORD, "utf8")) : {};
const wanted = process.argv.slice(2);
for (const plugin of bundledPlugins().filter(({ name }) => wanted.length === 0 || wanted.includes(name))) {
  for (const [name, entry] of Object.entries(plugin.servers)) {
    const args = ["dist/lsphost.cjs", "plugin", "test", plugin.folder, "--server", name, "--json"];
    const [test] = JSON.parse(spawnSync(process.execPath, args, { encoding: "utf8" }).stdout).servers;
    // A server that is not installed here keeps what an earlier run found.
    if (!test.program) continue;
    console.log(`${name}: ${test.outcome}`);
    if (test.outcome !== "passed") {
      delete record[name];
      process.exitCode = 1;
      continue;
    }
    const version = packageVersion(test.program, entry) ?? /\d+\.\d+[\w.]*/.exec(test.version ?? "")?.[0];
    record[name] = { version, platform: `${process.platform}-${process.arch}`, diagnostics: test.diagnostics };
  }
}
writeFileSync(RECORD, `${JSON.stringify(Object.fromEntries(Object.entries(record).sort()), null, 2)}\n`);
writeCatalogue();

/** The version of the recipe's first package, in the installation that holds `program`. Few servers state their own. */
function packageVersion(program, { install }) {
  const [npm, conda, pip] = [install.npm, install.conda, install.pip].map((names) =>
    names?.[0].replace(/(?<=.)[@[].*/, ""),
  );
  for (let folder = realpathSync(program); folder !== path.dirname(folder); folder = path.dirname(folder)) {
    const manifest = path.join(folder, "node_modules", npm ?? "", "package.json");
    if (npm && existsSync(manifest)) return JSON.parse(readFileSync(manifest, "utf8")).version;
    const [python = ""] = entriesOf(folder, "lib").filter((name) => name.startsWith("python"));
    const version =
      versionAmong(entriesOf(folder, "conda-meta"), conda ?? path.basename(program)) ??
      versionAmong(entriesOf(folder, "lib", python, "site-packages"), pip?.replaceAll("-", "_"));
    if (version) return version;
  }
}

function versionAmong(entries, name) {
  const versions = entries.map(
    (entry) => entry.startsWith(`${name}-`) && /^\d+([._]\d+)+/.exec(entry.slice(name.length + 1)),
  );
  return versions.find(Boolean)?.[0];
}

function entriesOf(...parts) {
  const folder = path.join(...parts);
  return existsSync(folder) ? readdirSync(folder) : [];
}
