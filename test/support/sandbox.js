import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
// Under vitest this is the source (see vitest.config.js). In a benchmark it is dist/index.js, as for a user.
import { createHost } from "lsphost";

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = path.join(REPOSITORY, "dist/lsphost.cjs");
// /*^name*/ marks a place in a fixture, and is removed from the file.
const MARK = /\/\*\^(\w+)\*\//;

/** A scratch project with a scratch home. Nothing in it reads this machine's settings or reaches the network. */
export class Sandbox {
  /** Each mark's place, as a target: `{ path, line, column }`. */
  marks = {};
  pluginDirs = [];
  /** The script that `cli()` runs. */
  script = CLI;
  #hosts = [];
  #daemonArgs = new Map();

  constructor(files = {}, { name = "project", git = true } = {}) {
    this.base = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "lsphost-test-")));
    this.root = path.join(this.base, name);
    this.home = path.join(this.base, "user");
    this.lsphostHome = path.join(this.base, "lsphost");
    this.env = {
      // npm puts the repository's own tools on PATH, which would hide the copies that ship with lsphost.
      PATH: process.env.PATH.split(path.delimiter)
        .filter((folder) => !folder.includes(path.join("node_modules", ".bin")))
        .join(path.delimiter),
      HOME: this.home,
      LSPHOST_HOME: this.lsphostHome,
      GOPROXY: "off",
      GOTOOLCHAIN: "local",
      GOCACHE: path.join(tmpdir(), "lsphost-test-go-cache"),
      CARGO_NET_OFFLINE: "true",
      DO_NOT_TRACK: "1",
    };
    fs.mkdirSync(this.root, { recursive: true });
    this.write({ [path.join(this.home, ".config/go/telemetry/mode")]: "off", ...files });
    if (git) this.git("init", "-q", "-b", "main");
    if (git) this.commit();
  }

  path(file) {
    return path.resolve(this.root, file);
  }

  /** Writes each file: text, bytes, an object as JSON, or null to delete it. */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      const file = this.path(name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      if (content === null) fs.rmSync(file, { recursive: true, force: true });
      else if (typeof content === "string") fs.writeFileSync(file, this.#takeMarks(name, content));
      else fs.writeFileSync(file, Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2));
    }
  }

  read(file) {
    return fs.readFileSync(this.path(file), "utf8");
  }

  replace(file, from, to) {
    const text = this.read(file);
    if (!text.includes(from)) throw new Error(`${file} does not hold ${from}`);
    this.write({ [file]: text.replace(from, () => to) });
  }

  git(...args) {
    const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
    return execFileSync("git", [...identity, ...args], {
      cwd: this.root,
      env: this.env,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 2 ** 28,
    });
  }

  commit() {
    this.git("add", "-A");
    this.git("commit", "-q", "--allow-empty", "-m", "A commit");
  }

  /** Replaces the user's personal settings. */
  configure(settings) {
    this.write({ [path.join(this.lsphostHome, "config.json")]: settings });
  }

  /** Writes a plugin outside the project. `host()` and `cli()` load it from then on. */
  plugin(name, servers, files = {}) {
    const folder = path.join(this.base, "plugins", name);
    const all = { ".lsphost-plugin/plugin.json": { name }, ".lsp.json": servers, ...files };
    this.write(Object.fromEntries(Object.entries(all).map(([file, content]) => [path.join(folder, file), content])));
    if (!this.pluginDirs.includes(folder)) this.pluginDirs.push(folder);
    return folder;
  }

  async host(options = {}) {
    const host = await createHost({ root: this.root, pluginDirs: this.pluginDirs, env: this.env, ...options });
    this.#hosts.push(host);
    return host;
  }

  /** The arguments for Node that run the command line with this sandbox's plugins. */
  command(...args) {
    const flags = this.pluginDirs.flatMap((folder) => ["--plugin-dir", folder]);
    this.#daemonArgs.set(flags.join(), flags);
    return [this.script, ...flags, ...args];
  }

  /** Runs the command line. The promise has the process as `child`. */
  cli(args, { cwd = ".", env = {}, input = "" } = {}) {
    const child = spawn(process.execPath, this.command(...args), { cwd: this.path(cwd), env: { ...this.env, ...env } });
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        output[stream] += text;
      });
    }
    child.stdin.on("error", () => {}).end(input);
    return Object.assign(new Promise((resolve) => child.on("close", (code) => resolve({ code, ...output }))), {
      child,
    });
  }

  async json(args, options) {
    const { stdout, stderr } = await this.cli(["--json", ...args], options);
    if (!stdout) throw new Error(`lsphost ${args.join(" ")} printed no result: ${stderr}`);
    return JSON.parse(stdout);
  }

  /** Ends its hosts and daemons, and removes it. Any other daemon ends by itself once its workspace is gone. */
  async close() {
    await Promise.all(this.#hosts.map((host) => host.close()));
    this.pluginDirs = [];
    for (const flags of [...this.#daemonArgs.values()])
      await this.cli([...flags, "--root", this.root, "stop"], { cwd: this.base });
    await fs.promises.rm(this.base, { recursive: true, force: true, maxRetries: 5 });
  }

  #takeMarks(name, marked) {
    let text = marked;
    for (let found = MARK.exec(text); found; found = MARK.exec(text)) {
      const lines = text.slice(0, found.index).split("\n");
      this.marks[found[1]] = { path: name, line: lines.length, column: lines.at(-1).length + 1 };
      text = text.replace(MARK, "");
    }
    return text;
  }
}
