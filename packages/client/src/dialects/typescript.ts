import path from "node:path";
import type { Diagnostic } from "vscode-languageserver-protocol";
import { Dialect } from "./generic.js";

const CONFIG_NAMES = ["tsconfig.json", "jsconfig.json"];
const MAX_PROJECTS = 100;
const MAX_LOOSE_FILES = 400;

/** TypeScript's own server, from version 7. Its requests wait for loading, but it searches only loaded projects. */
export class TypeScriptDialect extends Dialect {
  override readonly symbolLimit: number | undefined = 256;
  private searchable: { files: readonly string[]; toOpen: string[]; gap?: string } | undefined;

  override async whenLoaded(_file: string, _signal?: AbortSignal): Promise<string | undefined> {
    return undefined;
  }

  override async whenIndexed(file: string, signal?: AbortSignal): Promise<string | undefined> {
    const { documents, options } = this.session;
    const files = options.project.files();
    if (this.searchable?.files !== files) this.searchable = { files, ...(await this.planSearch(files, signal)) };
    for (const other of this.searchable.toOpen) if (!documents.get(other)) documents.open(other);
    documents.open(file);
    return this.searchable.gap;
  }

  /** For editors it turns errors such as an unused local into warnings. The compiler fails on them. */
  override async diagnose(file: string, errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    const found = await super.diagnose(file, errorsOnly, signal);
    return found.map((diagnostic) => (diagnostic.severity === 2 ? { ...diagnostic, severity: 1 } : diagnostic));
  }

  /** Loads the projects, or returns the files whose opening does. */
  protected async loadProjects(members: Map<string, string[]>, _signal?: AbortSignal): Promise<string[]> {
    // A file beside the configuration is often a tool's own set-up, which the project leaves out.
    return [...members].flatMap(([config, files]) => {
      const sources = path.join(path.dirname(config), "src", path.sep);
      return files.find((file) => file.startsWith(sources)) ?? files.slice(-1);
    });
  }

  private async planSearch(
    files: readonly string[],
    signal?: AbortSignal,
  ): Promise<{ toOpen: string[]; gap?: string }> {
    const configs = CONFIG_NAMES.flatMap((name) => this.session.options.project.filesNamed(name));
    if (configs.length > MAX_PROJECTS) {
      return { toOpen: [], gap: `searched only the loaded projects, since there are over ${MAX_PROJECTS}` };
    }
    const byFolder = new Map(configs.map((config) => [path.dirname(config), config]));
    const configAbove = (folder: string): string | undefined =>
      byFolder.get(folder) ?? (folder === path.dirname(folder) ? undefined : configAbove(path.dirname(folder)));
    const members = new Map(configs.map((config) => [config, [] as string[]]));
    const loose: string[] = [];
    for (const file of files) (members.get(configAbove(path.dirname(file)) ?? "") ?? loose).push(file);

    const toOpen = await this.loadProjects(members, signal);
    if (loose.length <= MAX_LOOSE_FILES) return { toOpen: [...toOpen, ...loose] };
    return { toOpen, gap: `left out ${loose.length} files that have no tsconfig.json or jsconfig.json above them` };
  }
}
