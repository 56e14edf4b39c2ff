import path from "node:path";
import type { Session } from "../session/session.js";
import type { StandIns, TypeScriptBuilds } from "./typescript-builds.js";

const SCRIPT = /\.[cm]?[jt]sx?$/;
const TYPESCRIPT = /\.[cm]?tsx?$/;
/** Those that both servers give to a file with no configuration. */
const DEFAULT_OPTIONS = {
  module: "preserve",
  target: "es2022",
  jsx: "react-jsx",
  strict: true,
  allowJs: true,
  allowImportingTsExtensions: true,
  noEmit: true,
  disableReferencedProjectLoad: true,
};

/**
 * The files that no build includes share one program, which holds only what is open or reached from there. So that a
 * search sees them, and no file's errors depend on which others are open, a document that is not on disk lists them.
 */
export class LooseFiles {
  /** No `include` matches a name that starts with a dot. */
  readonly list: string;
  /** Needed only to give them stand-ins. It is not on disk either. */
  readonly configuration: string;
  private readonly listed = new Set<string>();
  private hasAllCheckedOf: TypeScriptBuilds | undefined;

  constructor(
    private readonly session: Session,
    private readonly show: (file: string, text: string) => void,
  ) {
    this.list = path.join(session.options.root, ".lsphost-loose-files.ts");
    this.configuration = path.join(session.options.root, "tsconfig.lsphost-loose-files.json");
  }

  has(file: string): boolean {
    return this.listed.has(file);
  }

  configurationText({ paths, references }: NonNullable<StandIns["forLooseFiles"]>): string {
    return JSON.stringify({ compilerOptions: { ...DEFAULT_OPTIONS, paths }, files: [this.list], references });
  }

  add(files: string[]): void {
    const fresh = files.filter((file) => SCRIPT.test(file) && !this.listed.has(file));
    for (const file of fresh) this.listed.add(file);
    if (fresh.length > 0) this.showList();
  }

  /** Plain JavaScript gets no type errors, and so needs no company. */
  isTypeChecked(file: string): boolean {
    return (
      TYPESCRIPT.test(file) ||
      (SCRIPT.test(file) && this.session.options.project.readOrEmpty(file).includes("@ts-check"))
    );
  }

  /** Scripts that are no modules are left out, since any two that declare the same name would clash. */
  addAllTypeChecked(builds: TypeScriptBuilds): void {
    if (this.hasAllCheckedOf === builds) return;
    this.hasAllCheckedOf = builds;
    const { project } = this.session.options;
    const isModule = (file: string): boolean =>
      /^\s*(import|export|declare)\b|\brequire\(/m.test(project.readOrEmpty(file));
    this.add(builds.loose.filter((file) => this.isTypeChecked(file) && isModule(file)));
  }

  private showList(): void {
    const lines = [...this.listed].sort().map((file) => `/// <reference path="${file}" />\n`);
    this.show(this.list, lines.join(""));
  }
}
