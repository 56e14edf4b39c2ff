import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished } from "vitest";
import { REPOSITORY } from "./sandbox.js";

const SCRIPTED_SERVER = path.join(REPOSITORY, "test/support/scripted-server.js");

/** A folder beside the sandbox's project, which can become a git repository. */
export class Folder {
  constructor(box, name, files = {}) {
    this.box = box;
    this.root = path.join(box.base, name);
    this.url = pathToFileURL(this.root).href;
    this.write(files);
  }

  path(file) {
    return path.join(this.root, file);
  }

  write(files) {
    this.box.write(under(this.root, files));
    return this;
  }

  git(...args) {
    return this.box.git("-C", this.root, ...args).trim();
  }

  /** Returns the commit's id. */
  commit() {
    this.git("init", "-q", "-b", "main");
    this.git("add", "-A");
    this.git("commit", "-q", "--allow-empty", "-m", "A commit");
    return this.git("rev-parse", "HEAD");
  }
}

export function under(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([file, content]) => [path.join(folder, file), content]));
}

/** The server entry of a scripted server for `.toy` files. Its plugin needs `toyScript`. */
export function toyServer(fields = {}) {
  return { command: process.execPath, args: [SCRIPTED_SERVER], extensionToLanguage: { ".toy": "toy" }, ...fields };
}

/** Makes the scripted server's hover a JSON text of `label` and of what the server was started with. */
export function toyScript(label) {
  const script = (server, label) => {
    const { initialize } = server.on;
    const seen = { label, args: process.argv.slice(2), env: process.env, pid: process.pid };
    server.on.initialize = ({ initializationOptions }) => {
      Object.assign(seen, { initializationOptions });
      console.error(`started with ${JSON.stringify([seen.args, initializationOptions])}`);
      return initialize();
    };
    server.on["textDocument/hover"] = () => ({ contents: { kind: "plaintext", value: JSON.stringify(seen) } });
  };
  return { "script.mjs": `export default ${script};\nexport const data = ${JSON.stringify(label)};\n` };
}

/** The files of a plugin whose server is labelled with its version. */
export function toyPlugin(version = "1.0.0", { server, ...manifest } = {}) {
  return {
    ".claude-plugin/plugin.json": { name: "toy", version, ...manifest },
    ".lsp.json": { toy: toyServer(server) },
    ...toyScript(version),
  };
}

/** What the server that answers for a.toy was started with. */
export async function askToy(box) {
  const result = await box.json(["hover", "a.toy:1:1"]);
  expect(result).toMatchObject({ status: "complete" });
  return JSON.parse(result.items[0].text);
}

export function catalog(plugins, fields = {}) {
  return { ".claude-plugin/marketplace.json": { name: "acme", owner: { name: "acme" }, plugins, ...fields } };
}

/** A marketplace called "acme" that holds the plugin "toy". It is not added yet. */
export function toyMarketplace(box, plugin = toyPlugin(), name = "acme") {
  return new Folder(box, name, { ...catalog([{ name: "toy", source: "./toy" }]), ...under("toy", plugin) });
}

/** Runs a command that must succeed, and returns what it printed. */
export async function succeed(box, ...args) {
  const { code, stdout, stderr } = await box.cli(args);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

/** Runs a command that must be refused, and returns the reason. */
export async function refuse(box, ...args) {
  const { code, stdout, stderr } = await box.cli(args);
  expect(code, stdout + stderr).toBe(2);
  return stdout + stderr;
}

/** The folders in one area of the data folder. */
export function foldersIn(box, area) {
  const entries = readdirSync(path.join(box.lsphostHome, "data", area), { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
}

/** Makes git fetch `owner/repo` from the folder `github/owner/repo.git` of the sandbox. */
export function fakeGitHub(box) {
  const base = `${pathToFileURL(path.join(box.base, "github")).href}/`;
  execFileSync("git", ["config", "--global", `url.${base}.insteadOf`, "https://github.com/"], { env: box.env });
}

/** Serves on the loopback interface until the test ends. Returns the address. */
export async function serve(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
