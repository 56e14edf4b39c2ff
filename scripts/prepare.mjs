// Installs and builds with nothing but Node and npm. It logs to stderr, so that `npm start` prints only its answer.
import { execFileSync, execSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";

const INSTALLED = "node_modules/.lsphost-installed";
const { name, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const stdio = ["ignore", 2, 2];

repairGlobalGitInstall();
const lockDigest = createHash("sha256").update(readFileSync("pnpm-lock.yaml")).digest("hex");
if (!existsSync(INSTALLED) || readFileSync(INSTALLED, "utf8") !== lockDigest) {
  const env = {
    ...process.env,
    npm_config_global: "false",
    npm_config_dry_run: "false",
    NODE_ENV: "development",
    CI: "true",
  };
  const isRunByPnpm = process.env.npm_command === "install" && process.env.npm_config_user_agent?.startsWith("pnpm");
  if (!isRunByPnpm) execSync(`npx --yes ${packageManager} install --frozen-lockfile --ignore-scripts`, { env, stdio });
  writeFileSync(INSTALLED, lockDigest);
}
execFileSync(process.execPath, ["scripts/build.mjs"], { stdio });

/**
 * In `npm install -g git+…`, npm's inner install inherits `--global`: it moves the destination aside and links its
 * temporary clone there, which would leave no command. This puts the destination back.
 */
function repairGlobalGitInstall() {
  const prefix = process.env.npm_config_global_prefix ?? process.env.npm_config_prefix;
  if (!process.env._PACOTE_NO_PREPARE_ || !prefix) return;
  const modules = path.join(prefix, process.platform === "win32" ? "" : "lib", "node_modules");
  const destination = path.join(modules, name);
  const isLink = lstatSync(destination, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(destination) !== realpathSync(".")) return;
  unlinkSync(destination);
  const movedAside = readdirSync(modules).find((entry) => entry.startsWith(`.${name}-`));
  if (movedAside) renameSync(path.join(modules, movedAside), destination);
}
