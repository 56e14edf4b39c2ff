import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type Environment, LsphostError, withAbsolutePath, withoutLogin } from "@lsphost/base";
import { execa } from "execa";
import type { FetchContext } from "../context.js";
import type { GitSource } from "../sources.js";
import { MAX_DOWNLOAD_MIB, overLimit } from "./budget.js";
import { unpack } from "./unpack.js";

const SETTINGS = [
  "core.autocrlf=false",
  "core.fsmonitor=false",
  "core.hooksPath=no-hooks",
  "gc.auto=0",
  "maintenance.auto=false",
  "fetch.unpackLimit=1",
  "http.lowSpeedLimit=1",
  "http.lowSpeedTime=60",
];
/** Set while lsphost runs in a git hook, where they name the user's own repository. */
const REPOSITORY_VARIABLES = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|NAMESPACE|SHALLOW_FILE)$/;
const PROGRESS = /(?:Counting|Compressing|Receiving|Resolving|Enumerating) \w+:[^\r\n]*/g;

/**
 * Writes the files of one commit to `files`, with `scratch` as the repository. There is no checkout, so no hook, filter
 * or submodule takes part.
 */
export async function fetchGit(
  source: GitSource,
  scratch: string,
  files: string,
  context: FetchContext,
): Promise<{ commit: string; leftOut: string[] }> {
  const { url, ref, sha } = source;
  const shown = withoutLogin(url);
  context.onProgress(`Fetching ${shown}`);
  const repository = path.join(scratch, "repository");
  mkdirSync(path.join(repository, "info"), { recursive: true });
  writeFileSync(path.join(repository, "info", "attributes"), "* -export-ignore -export-subst -filter\n");
  const git = (...args: string[]): GitProcess => spawnGit(["--git-dir=.", ...args], repository, context.env);
  await outputOf(git("init", "--bare", "--quiet", "--template="), "Cannot make a repository");

  await fetchCommit(source, git, context);
  const wanted = `${sha ?? "FETCH_HEAD"}^{commit}`;
  const commit = await outputOf(git("rev-parse", "--verify", wanted), `${shown} has no commit ${sha ?? ref}`);

  const archive = git("--literal-pathspecs", "archive", "--format=tar", commit, "--", source.path);
  const [unpacked] = await Promise.allSettled([unpack(archive.stdout, files), archive]);
  if (unpacked.status === "rejected" && unpacked.reason.code === "limit") throw unpacked.reason;
  await outputOf(archive, `Cannot read "${source.path}" in ${shown}`, "Check the path.");
  if (unpacked.status === "rejected") throw unpacked.reason;
  return { commit, leftOut: unpacked.value };
}

async function fetchCommit(
  { url, ref, sha }: GitSource,
  git: (...args: string[]) => GitProcess,
  context: FetchContext,
): Promise<void> {
  const shown = withoutLogin(url);
  const fetch = async (flags: string[], refs: string[]): Promise<void> => {
    const child = git("fetch", "--progress", "--no-tags", "--no-recurse-submodules", ...flags, "--", url, ...refs);
    let isTooLarge = false;
    child.stderr.on("data", (chunk) => {
      const progress = String(chunk).match(PROGRESS)?.at(-1)?.trim();
      if (progress) context.onProgress(`Fetching ${shown}`, progress);
      isTooLarge ||= Number(/([\d.]+) MiB \|/.exec(progress ?? "")?.[1]) > MAX_DOWNLOAD_MIB;
      if (isTooLarge) child.kill();
    });
    await child;
    if (isTooLarge) throw overLimit(`${MAX_DOWNLOAD_MIB} MiB`);
    await outputOf(child, `Cannot fetch ${shown}`, "Check the address, the ref and your access.");
  };
  await fetch(["--depth=1"], [sha ?? ref ?? "HEAD"]).catch((error: Error) => {
    // Some servers give only whole histories, or only commits that a ref points to.
    if (!/unadvertised object|does not support shallow/.test(error.message)) throw error;
    return fetch([], sha ? ["refs/heads/*:refs/heads/*", "refs/tags/*:refs/tags/*"] : [ref ?? "HEAD"]);
  });
}

/** Runs git in a folder of the user's. It does not throw. */
export function runGit(args: string[], folder: string, env: Environment): Promise<GitResult> {
  return execa("git", ["-c", "core.fsmonitor=false", ...args], { ...optionsFor(folder, env) });
}

/** What git prints in `folder`, or undefined if it fails there, as it does outside a repository. */
export async function askGit(args: string[], folder: string, env: Environment): Promise<string | undefined> {
  const { failed, stdout } = await runGit(args, folder, env);
  return failed ? undefined : stdout;
}

type GitResult = { failed: boolean; stdout: string; stderr: string };
type GitProcess = ReturnType<typeof spawnGit>;

function spawnGit(args: string[], folder: string, env: Environment) {
  // An archive is streamed, never held in memory.
  const buffer = { stdout: !args.includes("archive") };
  return execa("git", [...SETTINGS.flatMap((setting) => ["-c", setting]), ...args], {
    ...optionsFor(folder, env),
    buffer,
  });
}

/** The user's environment is kept, for their credentials and proxies. */
function optionsFor(cwd: string, env: Environment) {
  const kept = Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name)));
  const own = { GIT_ALLOW_PROTOCOL: "https:http:ssh:file", GIT_TERMINAL_PROMPT: "0", LC_ALL: "C" };
  return { cwd, env: withAbsolutePath({ ...kept, ...own }), extendEnv: false, reject: false, stdin: "ignore" } as const;
}

async function outputOf(child: GitProcess, failure: string, remedy = ""): Promise<string> {
  const { failed, code, stdout, stderr } = await child;
  if (!failed) return stdout ?? "";
  if (code === "ENOENT") throw new LsphostError("refused", "This source needs git. Install it, or put it on PATH.");
  const [cause = "git failed"] = stderr.split(/[\r\n]+/).filter((line) => /^(?:fatal|error|ssh):/.test(line));
  throw new LsphostError("refused", withoutLogin(`${failure} (${cause.trim()}). ${remedy}`.trim()));
}
