import path from "node:path";
import type { Diagnostic } from "vscode-languageserver-protocol";
import type { FileChange } from "../session/project.js";
import { ServerError } from "../transport/errors.js";
import { toUri } from "../transport/uri.js";
import { waitForTool } from "./build-tool.js";
import type { DiagnosticsMethod } from "./dialect.js";
import { GenericDialect } from "./generic.js";
import { type GoListing, listPackages } from "./go-list.js";

export const GOPLS_COMMAND = "gopls.diagnose_files";
/** These open a web page, run tests or switch a display. */
const NOT_EDITS = /^(gopls\.doc|source\.(assembly|doc|freesymbols|splitPackage|test|toggleCompilerOptDetails)$)/;
/** How a publish marks a finding for another system than gopls's own, as in " [windows,arm64]". */
const PORT_SUFFIX = / \[([a-z0-9]+(?:,[a-z0-9]+)?)\]$/;
/** A failure to load can pass with no change to the project, as when the network is back. */
const FAILURE_LASTS_MS = 1000;
/** The first diagnosis analyses all that a package imports, which can take as long as this many requests. */
const DIAGNOSIS_PATIENCE = 4;

/** gopls. Its requests wait for loading; its unasked publishes come in two phases under one version. */
export class GoplsDialect extends GenericDialect {
  override readonly sharesUnsavedText = true;
  override readonly reportsLoadFailures = true;
  override readonly asksForSettings = true;
  override readonly symbolLimit = 100;
  override readonly omitsWarnings = true;
  private readonly patience = this.session.options.timeouts.request * DIAGNOSIS_PATIENCE;
  private run: { changedAt: number; done: Promise<unknown> } | undefined;
  private listing: { expires: number; result: Promise<GoListing> } | undefined;
  private readonly created = new Set<string>();

  override get method(): DiagnosticsMethod {
    return "gopls command";
  }

  override async start(): Promise<void> {
    void this.list();
  }

  override async whenLoaded(_file: string, signal?: AbortSignal): Promise<ServerError | undefined> {
    return (await waitForTool(this.session, "go list", this.list(), signal)).failure;
  }

  override editsCode(kind: string): boolean {
    return !NOT_EDITS.test(kind);
  }

  override async beforeChanges(changes: FileChange[]): Promise<void> {
    for (const { file, type } of changes) if (type === "created" && file.endsWith(".go")) this.created.add(file);
  }

  /** A new package that nothing imports stays out of searches until one of its files is pulled. */
  override async whenIndexed(_file: string, signal?: AbortSignal): Promise<ServerError | undefined> {
    for (const file of [...this.created]) {
      if (this.session.documents.get(file)) await this.findingsIn(file, true, signal);
      this.created.delete(file);
    }
    const [failure] = (await this.list()).failedPackages.values();
    return failure;
  }

  override async diagnose(file: string, errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    const { failure, failedPackages } = await waitForTool(this.session, "go list", this.list(), signal);
    const unloaded = failure ?? failedPackages.get(path.dirname(file));
    if (unloaded) throw unloaded;
    // gopls leaves out the type errors of a file that does not parse, so such an error must be known by its code.
    return (await this.findingsIn(file, errorsOnly, signal)).map((found) =>
      found.source === "syntax" ? { code: "SyntaxError", ...found } : found,
    );
  }

  override async diagnoseConfiguration(file: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    const failure = await this.whenLoaded(file, signal);
    // The command passes over any file that is not Go.
    const [source = file] = this.session.options.project.files();
    const found = await this.fromWholeRun(file, source);
    if (failure && !found.some(({ severity }) => severity === 1)) throw failure;
    return found;
  }

  protected override async pull(file: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    const params = { textDocument: { uri: toUri(file) } };
    type Report = { items: Diagnostic[] | null };
    return (await this.session.request<Report>("textDocument/diagnostic", params, signal, this.patience)).items ?? [];
  }

  /** A change to go.mod brings a new process, so a listing without failures stays true. */
  private list(): Promise<GoListing> {
    if (!this.listing || this.listing.expires < Date.now()) {
      const listing = { expires: Number.POSITIVE_INFINITY, result: listPackages(this.session) };
      void listing.result.then(({ failure, failedPackages }) => {
        if (failure || failedPackages.size > 0) listing.expires = Date.now() + FAILURE_LASTS_MS;
      });
      this.listing = listing;
    }
    return this.listing.result;
  }

  private async findingsIn(file: string, errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    const { documents } = this.session;
    // The package of an open file is checked already, so pulling its other files beats a run over all packages.
    if (errorsOnly && !documents.files.some((open) => path.dirname(open) === path.dirname(file)))
      return this.fromWholeRun(file, file);
    if (!errorsOnly || documents.get(file)) this.open(file);
    return this.pull(file, signal).catch((error: Error) => {
      if (!error.message.includes("no package metadata")) throw error;
      // The compiler passes over such a file too, so no change elsewhere breaks it.
      if (errorsOnly) return [];
      throw new ServerError(
        "not_in_build",
        "builds no package with this file",
        "Check go.mod, and the file's build tags.",
      );
    });
  }

  /** `source` is a Go file of the build to diagnose. */
  private async fromWholeRun(file: string, source: string): Promise<Diagnostic[]> {
    const { session } = this;
    // One command diagnoses every package, and its publishes arrive before its reply.
    const { changedAt } = session.documents;
    if (this.run?.changedAt !== changedAt) {
      const params = { command: GOPLS_COMMAND, arguments: [{ Files: [toUri(source)] }] };
      this.run = { changedAt, done: session.request("workspace/executeCommand", params, undefined, this.patience) };
      this.run.done.catch(() => {
        this.run = undefined;
      });
    }
    const [{ port }] = await Promise.all([this.list(), this.run.done]);
    // Opening a file for another system makes gopls load that too. Each system has a process of its own here.
    return (session.published.get(file)?.diagnostics ?? []).flatMap((found) => {
      const message = String(found.message);
      const words = PORT_SUFFIX.exec(message)?.[1]?.split(",") ?? [];
      return words.every((word) => port.includes(word)) ? { ...found, message: message.replace(PORT_SUFFIX, "") } : [];
    });
  }
}
