import { existsSync } from "node:fs";
import path from "node:path";
import { LsphostError, scrubEnvironment, stampOf, workTreeAbove } from "@lsphost/base";
import { execa, execaSync } from "execa";
import { COMMANDS_TO_GUARD, guardVariables, LIST_SETTINGS, NO_FETCH, SAFE_FLAGS } from "./git-guard.js";

const TIME_LIMIT_MS = 60_000;
const MAX_LOG_ENTRIES = 1000;
/** The exit code of `git check-ignore` when no file is ignored. */
const NONE_IGNORED = 1;

/** Paths on one command line, which Windows limits to 32,767 characters. */
const PATHS_AT_ONCE = 100;
export const LINK_MODE = "120000";
export const SUBMODULE_MODE = "160000";

/** What a commit holds at one path. */
export interface TreeEntry {
  mode: string;
  /** Of a blob, or of a submodule's commit. */
  id: string;
  size: number;
}

export interface Head {
  /** Undefined with no repository, or before its first commit. */
  commit?: string;
  branch?: string;
}

/** Read-only questions to git about one workspace. Paths are absolute. */
export class Git {
  private known: { head: Head; inputs: string[]; stamp: string } | undefined;
  private guard: Promise<Record<string, string>> | undefined;

  constructor(readonly root: string) {}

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

  /** The paths that differ between two commits. */
  async differing(from: string, to: string): Promise<string[]> {
    return this.paths(["diff-tree", "-r", "--name-only", "--relative", "--no-renames", "-z", from, to, "--"]);
  }

  /** The files that may differ between HEAD and the disk, untracked ones included. */
  async uncommitted(): Promise<string[]> {
    const top = workTreeAbove(this.root) ?? this.root;
    const status = [
      "status",
      "--porcelain",
      "-z",
      "--untracked-files=all",
      "--no-renames",
      "--ignore-submodules",
      "--",
      ".",
    ];
    const [changed, flagged] = await Promise.all([this.records(status), this.records(["ls-files", "-z", "-v"])]);
    // git does not look at a file that is marked assume-unchanged (lower case) or skip-worktree (S).
    const unseen = flagged.flatMap((record) => {
      const file = record[0] !== "H" && path.join(this.root, record.slice(2));
      return file && (/^[a-rt-z]/.test(record) || (/^s/i.test(record) && existsSync(file))) ? file : [];
    });
    return [...changed.map((record) => path.join(top, record.slice(3))), ...unseen];
  }

  /** git does not ignore a file that it tracks, whatever the patterns say. */
  async trackedButIgnored(): Promise<string[]> {
    return this.paths(["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"]);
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

  /** All that the index records as submodules. */
  async submodules(): Promise<string[]> {
    const records = await this.records(["ls-files", "-z", "--stage"]);
    const own = records.filter((record) => record.startsWith(`${SUBMODULE_MODE} `));
    return own.map((record) => path.join(this.root, record.slice(record.indexOf("\t") + 1)));
  }

  /** The submodules that `commit` has, and that are gone or at another commit. Asked for more, git would run in each. */
  async changedSubmodules(commit: string): Promise<string[]> {
    const diff = ["diff-index", "--raw", "--relative", "--no-renames", "--ignore-submodules=dirty", "-z", commit, "--"];
    const changes = String(await this.spawn(diff)).matchAll(/:160000 [^\0]*\0([^\0]*)/g);
    return [...changes].map(([, name = ""]) => path.join(this.root, name));
  }

  /** The latest moves of HEAD, newest first. It is empty where git keeps no such log. */
  async headLog(): Promise<{ commit: string; isCheckout: boolean }[]> {
    const args = [
      "log",
      "--walk-reflogs",
      "--no-show-signature",
      `-${MAX_LOG_ENTRIES}`,
      "--format=%H %gs",
      "HEAD",
      "--",
    ];
    const entries = ((await this.run(args)) ?? "").matchAll(/^(\w+) (checkout: )?/gm);
    return [...entries].map(([, commit = "", checkout]) => ({ commit, isCheckout: checkout !== undefined }));
  }

  async hasCommit(commit: string): Promise<boolean> {
    return (await this.run(["cat-file", "-e", `${commit}^{commit}`])) !== undefined;
  }

  /** What `commit` holds at each of `files`. Those that it lacks are left out. */
  async entriesAt(commit: string, files: string[]): Promise<Map<string, TreeEntry>> {
    const wanted = new Set(files);
    const paths =
      files.length > PATHS_AT_ONCE
        ? ["-r", commit]
        : [commit, "--", ...files.map((file) => path.relative(this.root, file))];
    const records =
      files.length > 0 ? await this.records(["--literal-pathspecs", "ls-tree", "-z", "--long", ...paths]) : [];
    const entries = new Map<string, TreeEntry>();
    for (const record of records) {
      const [, mode = "", type, id = "", size, name = ""] = /^(\d+) (\w+) (\w+) +(\S+)\t(.*)/s.exec(record) ?? [];
      const file = path.join(this.root, name);
      if (wanted.has(file) && type !== "tree") entries.set(file, { mode, id, size: Number(size) });
    }
    return entries;
  }

  async contentsOf(blobs: TreeEntry[]): Promise<Buffer[]> {
    if (blobs.length === 0) return [];
    const output = await this.spawn(["cat-file", "--batch"], blobs.map(({ id }) => `${id}\n`).join(""));
    let end = -1;
    return blobs.map(({ size }) => {
      const start = output.indexOf("\n", end + 1) + 1;
      end = start + size;
      return output.subarray(start, end);
    });
  }

  private async paths(args: string[]): Promise<string[]> {
    return (await this.records(args)).map((file) => path.join(this.root, file));
  }

  private async records(args: string[]): Promise<string[]> {
    return String(await this.spawn(args))
      .split("\0")
      .filter(Boolean);
  }

  /** A repository that ignores the whole workspace knows nothing of it. */
  private async isIgnoredWhole(top: string): Promise<boolean> {
    return top !== this.root && (await this.run(["check-ignore", "--quiet", this.root])) !== undefined;
  }

  private run(args: string[]): Promise<string | undefined> {
    return this.spawn(args).then(String, () => undefined);
  }

  private async variablesFor(args: string[]): Promise<Record<string, string>> {
    if (!COMMANDS_TO_GUARD.includes(args.find((word) => !word.startsWith("-")) ?? "")) return NO_FETCH;
    this.guard ??= this.spawn(LIST_SETTINGS).then((listed) => guardVariables(String(listed)));
    return this.guard.catch((error: unknown) => {
      this.guard = undefined;
      throw error;
    });
  }

  private async spawn(args: string[], input = "", fineExitCodes: number[] = []): Promise<Buffer> {
    const variables = await this.variablesFor(args);
    const options = {
      ...processOptions(this.root, variables),
      input,
      encoding: "buffer",
      stripFinalNewline: false,
    } as const;
    const {
      stdout,
      stderr,
      failed,
      exitCode = -1,
    } = await execa("git", [...SAFE_FLAGS, ...args], {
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
  const args = [...SAFE_FLAGS, "ls-files", "--", pathspec];
  const { stdout, failed } = execaSync("git", args, processOptions(top));
  return !failed && stdout === "";
}

function processOptions(
  cwd: string,
  variables: Record<string, string> = NO_FETCH,
): { cwd: string; env: Record<string, string>; extendEnv: false; reject: false } {
  // git's messages are read, so they must be in English.
  return {
    cwd,
    env: { ...scrubEnvironment(process.env), ...variables, LC_ALL: "C", LANGUAGE: "" },
    extendEnv: false,
    reject: false,
  };
}
