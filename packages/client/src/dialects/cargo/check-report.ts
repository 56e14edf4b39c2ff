import path from "node:path";
import { isUnder } from "@lsphost/base";
import type { Diagnostic } from "vscode-languageserver-protocol";
import { ServerError } from "../../transport/errors.js";
import { toolWords } from "../build-tool.js";
import { type CargoMessage, type CargoTarget, diagnosticsOf, isError, isLocal } from "./messages.js";

export interface CheckRun {
  /** Of the cargo workspace. */
  root?: string;
  /** What cargo said, if it failed. */
  failure: string | undefined;
  messages?: CargoMessage[];
  /** Those of the workspace's members. */
  targets?: CargoTarget[];
  /** The files of each crate that the compiler parsed, its root file first. */
  crates?: string[][];
  ignoredCodes?: string[];
  /** Whether a file is one of the project's sources. */
  isSource?(file: string): boolean;
}

/** The code given to an error that has none, where the compiler stopped at it. */
export const FATAL_ERROR = "fatal";

/** What one run of `cargo check` says of each file, and which files it did not reach. */
export class CheckReport {
  private readonly findings = new Map<string, Map<string, Diagnostic>>();
  private readonly parsed: Set<string>;
  /** The names of the project's targets that have an error. */
  private readonly broken = new Set<string>();
  /** The errors of downloaded packages. */
  private readonly otherErrors: string[] = [];

  constructor(private readonly run: CheckRun) {
    this.parsed = new Set(run.crates?.flat());
    for (const message of run.messages ?? []) if (message.reason === "compiler-message") this.take(message);
  }

  /** Set if cargo failed for another cause than an error in the project's code. */
  get loadFailure(): ServerError | undefined {
    const { failure } = this.run;
    if (!failure || (this.broken.size > 0 && !/failed to run custom build/.test(failure))) return undefined;
    const words = toolWords([...this.otherErrors, failure].join(" "));
    return new ServerError("build_failed", `could not load the project. cargo says: ${words}`);
  }

  /** Undefined if no target of this build holds the file. Throws if one may, and cargo did not get to it. */
  diagnosticsOf(file: string, hasTests: () => boolean): Diagnostic[] | undefined {
    const found = [...(this.findings.get(file)?.values() ?? [])];
    if (found.some(({ severity }) => severity === 1)) return found;
    const { loadFailure } = this;
    const isParsed = this.parsed.has(file);
    if (loadFailure && !isParsed) throw loadFailure;
    const isSkipped = isParsed ? this.lacksTestRun(file) && hasTests() : this.liesInSkippedTarget(file);
    if (!isSkipped) return isParsed ? found : undefined;
    const message = `could not check these: cargo stopped at the errors in ${[...this.broken].join(", ")}`;
    throw loadFailure ?? new ServerError("not_in_build", message, "Mend those, and check again.");
  }

  private take({ message, target, package_id }: CargoMessage & { reason: "compiler-message" }): void {
    const { root = "", ignoredCodes = [], crates = [], isSource = () => true } = this.run;
    if (!isLocal({ package_id })) {
      if (isError(message)) this.otherErrors.push(message.message);
      return;
    }
    if (isError(message)) this.broken.add(target.name);
    else if (ignoredCodes.includes(message.code?.code ?? "")) return;
    const runs = crates.filter(([rootFile]) => rootFile === target.src_path);
    const holds = (file: string): boolean =>
      isSource(file) && (runs.length === 0 || runs.some((files) => files.includes(file)));
    for (const [file, diagnostic] of diagnosticsOf({ root, rootFile: target.src_path, holds }, message)) {
      if (isError(message) && runs.length === 0) diagnostic.code ??= FATAL_ERROR;
      // A library and its tests report the same faults.
      const key = JSON.stringify([diagnostic.range, diagnostic.message]);
      this.findings.set(file, (this.findings.get(file) ?? new Map()).set(key, diagnostic));
    }
  }

  private liesInSkippedTarget(file: string): boolean {
    const { failure, targets = [] } = this.run;
    return (
      !!failure && targets.some(({ src_path }) => !this.parsed.has(src_path) && isUnder(path.dirname(src_path), file))
    );
  }

  /** A library is compiled a second time with its tests, unless something that only they need is broken. */
  private lacksTestRun(file: string): boolean {
    const { failure, targets = [], crates = [] } = this.run;
    if (!failure) return false;
    return targets.some(({ src_path, test, kind }) => {
      const runs = crates.filter(([root]) => root === src_path);
      return (
        test && !kind.includes("test") && !kind.includes("example") && runs.length === 1 && runs[0]?.includes(file)
      );
    });
  }
}
