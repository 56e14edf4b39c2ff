import path from "node:path";
import { findWorkspace, LsphostError, printable, realPath, type Style } from "@lsphost/base";
import type { MethodContext } from "@lsphost/daemon";
import type { Command } from "commander";
import colors from "picocolors";
import { EXIT, type Write } from "./output.js";
import type { GlobalFlags } from "./root-command.js";

export interface CommandCall {
  argv: string[];
  /** The command in `argv`, where dispatch.ts has already found it. */
  command?: string;
  cwd: string;
  color: boolean;
  /** Standard input, once the command has asked for it. */
  input?: string;
  /** The workspace in which the command was typed, once it has been sent on to another work tree. */
  origin?: string;
}

export interface CommandOutput {
  stdout: string;
  stderr: string;
  exitCode: number;
  /** Nothing was run: the caller must send the command again, with its standard input. */
  needsInput?: boolean;
  /** Nothing was run: the caller must send the command to this workspace, which holds its paths. */
  otherWorkspace?: string;
}

export class InputNeeded extends Error {}

export class OtherWorkspace extends Error {
  constructor(readonly root: string) {
    super();
  }
}

/** One run of a command: where it was typed, and where its output goes. In the daemon, `process` is not the caller's. */
export class CommandRun {
  exitCode: number = EXIT.complete;
  readonly style: Style;

  constructor(
    readonly call: CommandCall,
    private readonly rootCommand: Command,
    readonly write: Write,
    private readonly methodContext?: MethodContext,
  ) {
    const { cyan, red, yellow, dim } = colors.createColors(call.color);
    this.style = { place: cyan, error: red, warning: yellow, faint: dim };
  }

  get flags(): GlobalFlags {
    return this.rootCommand.opts();
  }

  /** The host, and how the caller reaches it. Only a command whose place is the daemon has one. */
  get context(): MethodContext {
    if (this.methodContext) return this.methodContext;
    throw new LsphostError("bad_input", "Put the command before its own flags. See: lsphost --help");
  }

  /** The caller's standard input. Read it before doing anything else, since the command then starts again. */
  get input(): string {
    if (this.call.input === undefined) throw new InputNeeded();
    return this.call.input;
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
