import type { Diagnostic } from "vscode-languageserver-protocol";
import { ServerError } from "../transport/errors.js";
import { toPath, toUri } from "../transport/uri.js";
import { TypeScriptApi } from "./typescript-api.js";
import { STANDARD_CONFIG, TypeScriptProjectsDialect } from "./typescript-projects.js";

/** TypeScript's own server, from version 7. */
export class TypeScriptDialect extends TypeScriptProjectsDialect {
  override readonly symbolLimit = 256;
  /** It registers its watchers in the background, often after its first answer. */
  protected override readonly watchesEverything = true;
  private readonly api = new TypeScriptApi(this.session);

  /** It reads an open document in place of any file. Opening a configuration loads it, so it is opened as an empty one. */
  protected override async showStandIns(texts: ReadonlyMap<string, string>, withdrawn: string[]): Promise<void> {
    for (const file of withdrawn) this.hide(file);
    for (const file of texts.keys()) if (!this.isShown(file)) this.show(file, '{"files":[]}', "json");
    for (const [file, text] of texts) this.show(file, text, "json");
  }

  protected override async load(config: string, signal?: AbortSignal): Promise<void> {
    if (!STANDARD_CONFIG.test(config)) return this.api.load(config, signal);
    const member = this.builds.members.get(config)?.find((file) => this.builds.owners.get(file) === config);
    if (!member) return this.api.load(config, signal);
    if (!this.session.documents.get(member)) this.session.documents.open(member);
  }

  /** LSP gives a file's errors only in the project that the server picks for it. */
  protected override async diagnoseIn(config: string, file: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    const { text } = this.open(file);
    const isPlain = this.builds.isOnlyChoice(config, file);
    if (isPlain || (await this.defaultProjectOf(file, signal)) === config) return this.diagnoseByDefault(file, signal);
    return this.api.diagnose(config, file, text, signal);
  }

  /** For editors it turns errors such as an unused local into warnings. The compiler fails on them. */
  protected override async diagnoseByDefault(file: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    this.open(file);
    const found = await this.pull(file, signal);
    return found.map((diagnostic) => (diagnostic.severity === 2 ? { ...diagnostic, severity: 1 } : diagnostic));
  }

  /** It publishes a configuration's faults, or that there are none, soon after it loads the project. */
  protected override async faultsOf(config: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    const [member] = this.builds.members.get(config) ?? [];
    if (member) await this.diagnoseIn(config, member, signal);
    const { published, options } = this.session;
    if (!(await this.session.until(() => published.has(config), options.timeouts.diagnostics, signal))) {
      throw new ServerError("timeout", "said nothing about this configuration");
    }
    return published.get(config)?.diagnostics ?? [];
  }

  private async defaultProjectOf(file: string, signal?: AbortSignal): Promise<string> {
    const params = { textDocument: { uri: toUri(file) } };
    const { configFilePath } = await this.session.request<{ configFilePath: string }>(
      "custom/projectInfo",
      params,
      signal,
    );
    return configFilePath && toPath(toUri(configFilePath));
  }
}
