import path from "node:path";
import type { Diagnostic } from "vscode-languageserver-protocol";
import type { Builds } from "../session/project.js";
import { ServerError } from "../transport/errors.js";
import { GenericDialect } from "./generic.js";

const MAX_PROJECTS = 100;
const MAX_LOOSE_FILES = 400;

/** TypeScript's own server, from version 7. Its requests wait for loading, but it searches only loaded projects. */
export class TypeScriptDialect extends GenericDialect {
  override readonly sharesUnsavedText = true;
  override readonly symbolLimit: number | undefined = 256;
  /** It registers its watchers in the background, often after its first answer. */
  protected override readonly watchesEverything: boolean = true;
  private lastSearch: { key: string; files: string[] } | undefined;

  override async whenLoaded(_file: string, _signal?: AbortSignal): Promise<ServerError | undefined> {
    return undefined;
  }

  override async whenIndexed(file: string, signal?: AbortSignal, word?: string): Promise<ServerError | undefined> {
    const { documents } = this.session;
    const { members } = this.builds;
    if (members.size > MAX_PROJECTS)
      return new ServerError("capped", `searched only the loaded projects, since there are over ${MAX_PROJECTS}`);
    const loose = word === undefined ? [] : this.looseFilesThatMayUse(word, file);
    const isTooMany = loose.length > MAX_LOOSE_FILES;
    for (const other of [...(await this.loadProjects(signal)), ...(isTooMany ? [] : loose)]) {
      if (!documents.get(other)) documents.open(other);
    }
    if (!documents.get(file)) documents.open(file);
    if (!isTooMany) return undefined;
    return new ServerError(
      "not_in_build",
      `left out ${loose.length} files that no tsconfig.json or jsconfig.json includes`,
    );
  }

  override buildOf(file: string): string {
    return this.builds.owners.get(file) ?? file;
  }

  /** For editors it turns errors such as an unused local into warnings. The compiler fails on them. */
  override async diagnose(file: string, errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    const found = await super.diagnose(file, errorsOnly, signal);
    return found.map((diagnostic) => (diagnostic.severity === 2 ? { ...diagnostic, severity: 1 } : diagnostic));
  }

  /** It publishes a configuration's faults, or that there are none, soon after it loads the project. */
  override async diagnoseConfiguration(config: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    const [member] = this.builds.members.get(config) ?? [];
    if (!member) return [];
    await this.diagnose(member, true, signal);
    const { published, options } = this.session;
    if (!(await this.session.until(() => published.has(config), options.timeouts.diagnostics, signal))) {
      throw new ServerError("timeout", "said nothing about this configuration");
    }
    return super.diagnoseConfiguration(config);
  }

  protected get builds(): Builds {
    return this.session.options.project.builds();
  }

  /** Loads the projects, or returns the files whose opening does. */
  protected async loadProjects(_signal?: AbortSignal): Promise<string[]> {
    return [...this.builds.members.values()].flatMap((files) => files.slice(0, 1));
  }

  /** A loose file is searched only while it is open. One that imports a default export need not hold its name. */
  private looseFilesThatMayUse(word: string, file: string): string[] {
    const { documents, options } = this.session;
    const key = [documents.changedAt, word, file].join();
    if (this.lastSearch?.key !== key) {
      const { name, dir } = path.parse(file);
      const signs = [word, `/${name === "index" ? path.basename(dir) : name}`].map((sign) => sign.toLowerCase());
      const files = this.builds.loose.filter((other) => {
        const text = options.project.readOrEmpty(other).toLowerCase();
        return signs.some((sign) => text.includes(sign));
      });
      this.lastSearch = { key, files };
    }
    return this.lastSearch.files;
  }
}
