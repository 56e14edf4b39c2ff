import { copyFileSync, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import type { Session } from "../../session/session.js";
import { runTool, type ToolOutput } from "../build-tool.js";
import { CheckReport } from "./check-report.js";
import { isOutdated, listBeside, listsWrittenSince, sourcesIn } from "./dep-info.js";
import { type CargoMessage, type CargoTarget, isLocal } from "./messages.js";
import { checkArguments, checkEnvironment, optionsOf } from "./options.js";
import { seedBuildFolder } from "./seed.js";

/** The releases of cargo, 1.N, that brought each thing. */
const KEEP_GOING = 74;
const LOCK_FILE_FLAG = 82;
const LOCK_FILE_VARIABLE = 95;
const STABLE_LOCK_FILE_VARIABLE = 97;
/** As rust-analyzer does for its own copy of the lock file. Unlike RUSTC_BOOTSTRAP, it leaves the compiler stable. */
const ALLOW_UNSTABLE_FLAGS = { __CARGO_TEST_CHANNEL_OVERRIDE_DO_NOT_USE_THIS: "nightly" };

interface Metadata {
  workspace_root: string;
  target_directory: string;
  build_directory?: string;
  packages: { targets: CargoTarget[] }[];
}

/** Runs `cargo check` for one server. rust-analyzer's own run does not tell which crates it skipped, or why it failed. */
export class Cargo {
  private release: number | undefined;

  constructor(private readonly session: Session) {}

  async check(): Promise<CheckReport> {
    const [listing, release] = await Promise.all([
      this.run(["metadata", "--no-deps", "--format-version=1"]),
      this.release ?? this.askRelease(),
    ]);
    if (listing.failure) return new CheckReport({ failure: listing.failure });
    const metadata: Metadata = JSON.parse(listing.stdout);
    const options = optionsOf(this.session);
    const { seed } = options.lsphost ?? {};
    if (seed && !existsSync(lockFileIn(metadata.target_directory)))
      await seedBuildFolder(metadata.target_directory, seed, lockFileIn(seed));
    const lockFile = this.copyLockFile(metadata, release);
    const flags = ["--quiet", "--message-format=json", ...(release >= KEEP_GOING ? ["--keep-going"] : [])];
    const args = [options.check?.command ?? "check", ...flags, ...lockFile.args, ...checkArguments(options)];
    const first = await this.compile(args, lockFile.env);
    const outdated = outdatedOutputs(first.messages, metadata.workspace_root);
    for (const output of outdated) rmSync(output, { force: true });
    const { messages, failure } = outdated.length > 0 ? await this.compile(args, lockFile.env) : first;
    const { workspace_root: root, packages } = metadata;
    const { project } = this.session.options;
    const isSource = (file: string): boolean => project.isWatched(file) && project.languageOf(file) !== undefined;
    const targets = packages.flatMap((member) => member.targets);
    const crates = listsOf(messages, metadata, failure ? lockFile.copiedAt : undefined).map((list) =>
      sourcesIn(list, root),
    );
    return new CheckReport({ root, failure, messages, targets, crates, ignoredCodes: options.check?.ignore, isSource });
  }

  private async compile(
    args: string[],
    env: Record<string, string>,
  ): Promise<{ messages: CargoMessage[]; failure?: string }> {
    const { stdout, failure } = await this.run(args, env);
    // A procedural macro may print lines of its own.
    const lines = stdout.split("\n").filter((line) => line.startsWith('{"reason":'));
    return { messages: lines.map((line) => JSON.parse(line)), failure };
  }

  private async askRelease(): Promise<number> {
    const { stdout } = await this.run(["--version"]);
    this.release = Number(/ 1\.(\d+)/.exec(stdout)?.[1]) || undefined;
    return this.release ?? 0;
  }

  /** cargo brings its lock file up to date, so it is given a copy. `copiedAt` is by the disk's own clock. */
  private copyLockFile(
    metadata: Metadata,
    release: number,
  ): { args: string[]; env: Record<string, string>; copiedAt: number } {
    const original = path.join(metadata.workspace_root, "Cargo.lock");
    const copy = lockFileIn(metadata.target_directory);
    mkdirSync(path.dirname(copy), { recursive: true });
    if (existsSync(original)) copyFileSync(original, copy);
    writeFileSync(`${copy}.time`, "now");
    const copiedAt = statSync(`${copy}.time`).mtimeMs;
    const variable = { CARGO_RESOLVER_LOCKFILE_PATH: copy };
    if (release >= STABLE_LOCK_FILE_VARIABLE) return { args: [], env: variable, copiedAt };
    if (release >= LOCK_FILE_VARIABLE)
      return { args: ["-Zlockfile-path"], env: { ...variable, ...ALLOW_UNSTABLE_FLAGS }, copiedAt };
    if (release >= LOCK_FILE_FLAG)
      return { args: ["-Zunstable-options", "--lockfile-path", copy], env: ALLOW_UNSTABLE_FLAGS, copiedAt };
    return { args: [], env: {}, copiedAt };
  }

  private run(args: string[], env: Record<string, string> = {}): Promise<ToolOutput> {
    const { PATH, CARGO_HOME, HOME = homedir() } = this.session.options.command.env;
    const searched = [PATH, path.join(CARGO_HOME ?? path.join(HOME, ".cargo"), "bin")].join(path.delimiter);
    const own = { PATH: searched, CARGO_TERM_COLOR: "never", ...checkEnvironment(optionsOf(this.session)), ...env };
    return runTool(this.session, ["cargo", ...args], own);
  }
}

function lockFileIn(targetFolder: string): string {
  return path.join(targetFolder, "lsphost", "Cargo.lock");
}

/** What cargo took for up to date, and is not. */
function outdatedOutputs(messages: CargoMessage[], root: string): string[] {
  return messages.filter(isLocal).flatMap((message) => {
    if (message.reason !== "compiler-artifact" || !message.fresh) return [];
    const { filenames, target } = message;
    return listBeside(filenames[0] ?? "", target).some((list) => isOutdated(list, root)) ? filenames : [];
  });
}

/** The list of sources of each local crate that the compiler parsed. `failedAfter` is the start of a run that failed. */
function listsOf(messages: CargoMessage[], metadata: Metadata, failedAfter: number | undefined): string[] {
  const local = messages.filter(isLocal);
  const compiled = local.flatMap((message) =>
    message.reason === "compiler-artifact" ? listBeside(message.filenames[0] ?? "", message.target) : [],
  );
  if (failedAfter === undefined) return compiled;
  const blamed = local.flatMap(({ reason, target }) => (reason === "compiler-message" ? target : []));
  const failed = listsWrittenSince(failedAfter, metadata.build_directory ?? metadata.target_directory, blamed);
  return [...new Set([...compiled, ...failed])];
}
