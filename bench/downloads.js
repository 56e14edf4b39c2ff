// Real code from the package registries, fetched once with the machine's own clients and kept in a cache.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

const CACHE = path.join(process.env.XDG_CACHE_HOME ?? path.join(homedir(), ".cache"), "lsphost-bench");

export function fromNpm(name, version) {
  const folder = fetched(`npm-${name}-${version}`, { "package.json": "{}" }, [
    "npm",
    "install",
    "--ignore-scripts",
    "--no-audit",
    `${name}@${version}`,
  ]);
  return path.join(folder, "node_modules", name);
}

export function fromPyPi(name, version) {
  const install = [
    "python3",
    "-m",
    "pip",
    "install",
    "-q",
    "--no-deps",
    "--no-compile",
    "--only-binary=:all:",
    "--target=.",
  ];
  return fetched(`pypi-${name}-${version}`, {}, [...install, `${name}==${version}`]);
}

export function fromGoProxy(module, version) {
  const folder = fetched(`go-${module}-${version}`, {}, [
    "go",
    "mod",
    "download",
    "-modcacherw",
    `${module}@${version}`,
  ]);
  return path.join(folder, `${module}@${version}`);
}

export function fromCrates(name, version) {
  const manifest = `[package]\nname = "fetch"\nversion = "0.0.0"\n[dependencies]\n${name} = "=${version}"\n`;
  return path.join(
    fetched(`crate-${name}-${version}`, { "Cargo.toml": manifest, "src/lib.rs": "" }, ["cargo", "vendor", "-q"]),
    "vendor",
    name,
  );
}

/** An app that the shell command `create` makes in ./app, with its packages installed and `pins` among them. */
export function fromTemplate(name, create, pins) {
  const install = `cd app && npm install --ignore-scripts --no-audit --save-exact ${pins.join(" ")}`;
  return path.join(
    fetched(`template-${name.replace(/\W+/g, "-")}`, {}, ["sh", "-c", `${create} && ${install}`]),
    "app",
  );
}

function fetched(key, files, [command, ...args]) {
  const folder = path.join(CACHE, key.replaceAll("/", "-"));
  if (existsSync(`${folder}.done`)) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(path.join(folder, "src"), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  execFileSync(command, args, {
    cwd: folder,
    env: { ...process.env, GOMODCACHE: folder },
    stdio: ["ignore", "ignore", "inherit"],
  });
  writeFileSync(`${folder}.done`, "");
  return folder;
}

/** The same module, with its dependencies under vendor/. */
export function vendoredFromGoProxy(module, version) {
  const folder = fromGoProxy(module, version);
  if (!existsSync(path.join(folder, "vendor")))
    execFileSync("go", ["mod", "vendor"], { cwd: folder, stdio: "inherit" });
  return folder;
}

/** The unpacked sources of a Maven artifact. */
export function sourcesFromMaven(group, name, version) {
  const folder = fetched(`maven-${name}-${version}`, {}, [
    "mvn",
    "-q",
    "-B",
    "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy",
    `-Dartifact=${group}:${name}:${version}:jar:sources`,
    "-DoutputDirectory=.",
  ]);
  const sources = path.join(folder, "src");
  execFileSync("python3", ["-m", "zipfile", "-e", path.join(folder, `${name}-${version}-sources.jar`), sources]);
  return sources;
}
