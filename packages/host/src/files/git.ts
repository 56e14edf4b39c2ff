import { existsSync } from "node:fs";
import path from "node:path";
import { LsphostError, scrubEnvironment, stampOf, workTreeAbove } from "@lsphost/base";
import { execa, execaSync } from "execa";
import { decodeSource, MAX_SOURCE_BYTES } from "./disk.js";

/** No call may write the index or start a file monitor. */
const SAFE = ["--no-optional-locks", "-c", "core.fsmonitor=false"];
const TIME_LIMIT_MS = 60_000;
/** The exit code of `git check-ignore` when no file is ignored. */
const NONE_IGNORED = 1;

export interface Head {
  /** Undefined with no repository, or before its first commit. */
  commit?: string;
  branch?: string;
}

/** Read-only questions to git about one workspace. Paths are absolute. */
export class Git {
  private known: { head: Head; inputs: string[]; stamp: string } | undefined;

  constructor(private readonly root: string) {}

  /** Runs git only if a file that HEAD is read from has changed. */
  async head(): Promise<Head> {
    const stampOfAll = (files: string[]): string => files.map(stampOf).join();
    if (this.known && this.known.stamp === stampOfAll(this.known.inputs)) return this.known.head;
    const top = workTreeAbove(this.root);
    if (!top) return {};
    const branch = (await this.run(["symbolic-ref", "--quiet", "HEAD"]))?.trim();
    const names = ["HEAD", "packed-refs", "reftable/tables.list", branch ?? "HEAD"];
    // A repository that git refuses to read, such as another user's, must not pass for one with no commit.
    const listed = await this.spawn(["rev-parse", ...names.flatMap((name) => ["--git-path", name])]).then(
      String,
      (error: Error) => {
        if (error.message.includes("dubious ownership")) throw error;
      },
    );
    const inputs =
      listed
        ?.trim()
        .split("\n")
        .map((file) => path.resolve(this.root, file)) ?? [];
    const stamp = stampOfAll(inputs);
    const head = (await this.isIgnoredWhole(top))
      ? {}
      : { branch, commit: (await this.run(["rev-parse", "--verify", "--quiet", "HEAD"]))?.trim() };
    if (listed) this.known = { head, inputs, stamp };
    return head;
  }

  async isInRepository(): Promise<boolean> {
    const top = workTreeAbove(this.root);
    return top !== undefined && !(await this.isIgnoredWhole(top));
  }

  /** The commit where HEAD left `revision`, so that later work on `revision` is not counted as ours. */
  async forkPoint(revision: string): Promise<string> {
    const verify = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`];
    const commit = (await this.run(verify))?.trim();
    const base = commit && (await this.run(["merge-base", commit, "HEAD"]))?.trim();
    if (base) return base;
    if (commit)
      throw new LsphostError(
        "not_found",
        `HEAD has no history in common with "${revision}". In a shallow clone, run: git fetch --unshallow`,
      );
    const remedy = 'Give a branch, tag or commit (fetch it first in a shallow clone), or "last".';
    throw new LsphostError("not_found", `"${revision}" is not a revision of this repository. ${remedy}`);
  }

  /** The files that differ between two commits, or between one and the disk, untracked files included. */
  async differing(from: string, to?: string): Promise<string[]> {
    const diff = ["diff", "--name-only", "--relative", "--no-renames", "--no-ext-diff", "--ignore-submodules", "-z"];
    const commands = to
      ? [[...diff, from, to, "--"]]
      : [
          [...diff, from, "--"],
          ["ls-files", "-z", "--others", "--exclude-standard"],
        ];
    const outputs = await Promise.all(commands.map(async (args) => (await this.spawn(args)).toString()));
    return outputs
      .flatMap((output) => output.split("\0"))
      .filter(Boolean)
      .map((file) => path.join(this.root, file));
  }

  /** git does not ignore a file that it tracks, whatever the patterns say. */
  async trackedButIgnored(): Promise<string[]> {
    const listed = await this.spawn(["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"]);
    return String(listed)
      .split("\0")
      .filter(Boolean)
      .map((file) => path.join(this.root, file));
  }

  /** Those of `files` that git ignores. They need not exist, and must lie in this work tree. */
  async ignoredAmong(files: string[]): Promise<string[]> {
    if (files.length === 0) return [];
    const listed = await this.spawn(["check-ignore", "-z", "--stdin"], files.join("\0"), [NONE_IGNORED]);
    return String(listed).split("\0").filter(Boolean);
  }

  /** Whether the repository records `folder` as a submodule. */
  async isSubmodule(folder: string): Promise<boolean> {
    const listed = await this.run(["--literal-pathspecs", "ls-files", "--stage", "--", folder]);
    return listed?.startsWith("160000 ") ?? false;
  }

  /** The submodules whose commit or files differ from those of `commit`. */
  async changedSubmodules(commit: string): Promise<string[]> {
    if (!existsSync(path.join(workTreeAbove(this.root) ?? this.root, ".gitmodules"))) return [];
    const raw = await this.spawn([
      "diff",
      "--raw",
      "--relative",
      "--no-renames",
      "--ignore-submodules=untracked",
      "-z",
      commit,
      "--",
    ]);
    return [...String(raw).matchAll(/:160000 160000 [^\0]*\0([^\0]*)/g)].map(([, name = ""]) =>
      path.join(this.root, name),
    );
  }

  /** Each file's text in `commit`, or null where it has none. */
  async textsAt(commit: string, files: string[]): Promise<(string | null)[]> {
    if (files.length === 0) return [];
    const name = (file: string): string =>
      path
        .relative(this.root, file)
        .replaceAll(path.sep, "/")
        .replace(/[\r\n]/g, "?");
    const output = await this.spawn(
      ["cat-file", "--batch"],
      files.map((file) => `${commit}:./${name(file)}\n`).join(""),
    );
    let offset = 0;
    return files.map(() => {
      const start = output.indexOf("\n", offset) + 1;
      const [, type, size] = /^\w+ (\w+) (\d+)\n$/.exec(output.toString("utf8", offset, start)) ?? [];
      offset = size ? start + Number(size) + 1 : start;
      return type === "blob" && Number(size) <= MAX_SOURCE_BYTES
        ? decodeSource(output.subarray(start, offset - 1))
        : null;
    });
  }

  /** A repository that ignores the whole workspace knows nothing of it. */
  private async isIgnoredWhole(top: string): Promise<boolean> {
    return top !== this.root && (await this.run(["check-ignore", "--quiet", this.root])) !== undefined;
  }

  private run(args: string[]): Promise<string | undefined> {
    return this.spawn(args).then(String, () => undefined);
  }

  private async spawn(args: string[], input = "", fineExitCodes: number[] = []): Promise<Buffer> {
    const options = { ...processOptions(this.root), input, encoding: "buffer", stripFinalNewline: false } as const;
    const {
      stdout,
      stderr,
      failed,
      exitCode = -1,
    } = await execa("git", [...SAFE, ...args], {
      ...options,
      maxBuffer: 2 ** 30,
      timeout: TIME_LIMIT_MS,
    });
    if (!failed || fineExitCodes.includes(exitCode))
      return Buffer.from(stdout.buffer, stdout.byteOffset, stdout.byteLength);
    throw new LsphostError(
      "refused",
      `git ${args[0]} failed in ${this.root}: ${Buffer.from(stderr ?? [])
        .toString()
        .trim()}`,
    );
  }
}

/** Whether a clone cannot have brought `folder`: it is in a work tree that tracks nothing at or under it. */
export function isUntrackedInWorkTree(folder: string): boolean {
  const top = workTreeAbove(path.dirname(folder));
  // A folder that is a repository of its own may be a submodule, which the clone did bring.
  if (!top || existsSync(path.join(folder, ".git"))) return false;
  const pathspec = `:(literal,icase)${path.relative(top, folder).replaceAll(path.sep, "/")}`;
  const args = [...SAFE, "ls-files", "--", pathspec];
  const { stdout, failed } = execaSync("git", args, processOptions(top));
  return !failed && stdout === "";
}

function processOptions(cwd: string): { cwd: string; env: Record<string, string>; extendEnv: false; reject: false } {
  return { cwd, env: scrubEnvironment(process.env), extendEnv: false, reject: false };
}
