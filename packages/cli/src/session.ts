import path from "node:path";
import type { MethodContext } from "@lsphost/daemon";
import { findWorkspace, LsphostError, printable, realPath, type Style } from "@lsphost/host";
import type { Command } from "commander";
import colors from "picocolors";

export const EXIT = { complete: 0, errorsFound: 1, badInput: 2, incomplete: 3 } as const;

export interface CommandCall {
  argv: string[];
  /** The command in `argv`, where the thin entry has found it. */
  command?: string;
  cwd: string;
  color: boolean;
  /** Standard input, where the command reads it. */
  input?: string;
}

export interface CommandOutput {
  stdout: string;
  stderr: string;
  exitCode: number;
}

export type Write = (stream: "stdout" | "stderr", text: string) => void;

interface GlobalFlags {
  root?: string;
  pluginDir?: string[];
  json?: boolean;
  caller?: string;
}

/** One run of a command: where it was typed, and where its output goes. It may run in the daemon, so never `process`. */
export class Session {
  exitCode: number = EXIT.complete;
  readonly style: Style;

  constructor(
    readonly call: CommandCall,
    private readonly program: Command,
    readonly write: Write,
    private readonly methodContext?: MethodContext,
  ) {
    const { cyan, red, yellow, dim } = colors.createColors(call.color);
    this.style = { place: cyan, error: red, warning: yellow, faint: dim };
  }

  get flags(): GlobalFlags {
    return this.program.opts();
  }

  /** The host, and how the caller reaches it. Only commands that the thin entry sends to a host have one. */
  get context(): MethodContext {
    if (this.methodContext) return this.methodContext;
    throw new LsphostError("bad_input", "Put the command before its own flags. See: lsphost --help");
  }

  get root(): string {
    return this.flags.root === undefined ? findWorkspace(this.call.cwd) : this.resolve(this.flags.root);
  }

  get pluginDirs(): string[] {
    return (this.flags.pluginDir ?? []).map((folder) => this.resolve(folder));
  }

  /** The real path for one that the user typed. */
  resolve(given: string): string {
    return realPath(path.resolve(this.call.cwd, given));
  }

  /** Prints `value` with `--json`, else its text, which must already be printable. */
  print(value: unknown, text: () => string): void {
    const shown = this.flags.json ? JSON.stringify(value) : text();
    if (shown) this.write("stdout", `${shown}\n`);
  }

  /** Says so if the default workspace is probably not the project that the user stands in. */
  noteDoubtfulRoot(): void {
    const doubt = this.flags.root === undefined && this.context.host.doubtAboutRoot(this.call.cwd);
    if (doubt) this.note(`lsphost: ${printable(doubt)}`);
  }

  /** Prints beside the result, for a person to read. */
  note(text: string): void {
    this.write("stderr", `${text}\n`);
  }
}
