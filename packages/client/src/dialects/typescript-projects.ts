import type { Diagnostic } from "vscode-languageserver-protocol";
import type { ServerError } from "../transport/errors.js";
import { toUri } from "../transport/uri.js";
import { GenericDialect } from "./generic.js";
import { asTypeScriptBuilds, type TypeScriptBuilds } from "./typescript-builds.js";
import { LooseFiles } from "./typescript-loose-files.js";
import { filesThatMayUse } from "./typescript-search.js";

export const STANDARD_CONFIG: RegExp = /[\\/][tj]sconfig\.json$/;

/** Up to this many builds, a search loads them all. Past it, only those that may use the name. */
const MAX_BUILDS_ALWAYS_SEARCHED = 8;
/** Complaints about references that a stand-in has added: they are not composite, do not emit, or share an output. */
const STAND_IN_FAULTS = [6306, 6310, 6377];
const NO_SUCH_PROPERTY = 2339;

/** What TypeScript's two servers share. Their requests wait for loading, but they search only loaded projects. */
export abstract class TypeScriptProjectsDialect extends GenericDialect {
  override readonly sharesUnsavedText = true;
  protected readonly loose = new LooseFiles(this.session, (file, text) => this.show(file, text, "typescript"));
  private readonly shown = new Map<string, { text: string; version: number }>();
  private standIns: { of?: TypeScriptBuilds; texts: ReadonlyMap<string, string>; areShown?: Promise<void> } = {
    texts: new Map(),
  };
  private lastSearch: { key: string; files: string[] } | undefined;

  /** Has the server read `texts` in place of those files, and `withdrawn` from the disk again. */
  protected abstract showStandIns(texts: ReadonlyMap<string, string>, withdrawn: string[]): Promise<void>;
  /** Loads a project, so that searches cover it. */
  protected abstract load(config: string, signal?: AbortSignal): Promise<void>;
  protected abstract diagnoseIn(config: string, file: string, signal?: AbortSignal): Promise<Diagnostic[]>;
  /** In whichever project the server picks. */
  protected abstract diagnoseByDefault(file: string, signal?: AbortSignal): Promise<Diagnostic[]>;
  protected abstract faultsOf(config: string, signal?: AbortSignal): Promise<Diagnostic[]>;

  override async start(): Promise<void> {
    await this.updateStandIns();
  }

  override async whenLoaded(file: string, signal?: AbortSignal): Promise<ServerError | undefined> {
    await this.updateStandIns();
    const [owner] = this.builds.checkedIn(file);
    if (!owner && this.hasLooseBuild) await this.loadLoose([file], signal);
    else if (owner && !this.builds.isOnlyChoice(owner, file)) await this.load(owner, signal);
    return undefined;
  }

  override async whenIndexed(file: string, signal?: AbortSignal, word?: string): Promise<ServerError | undefined> {
    const { members, owners } = this.builds;
    const owning = new Set(owners.values());
    const isFew = members.size <= MAX_BUILDS_ALWAYS_SEARCHED;
    const unlisted = this.session.options.project
      .files()
      .filter((other) => !owners.has(other) && !this.loose.has(other));
    const users =
      word === undefined ? [...owners.keys()] : this.filesThatMayUse(word, file, isFew ? unlisted : undefined);
    const outside = users.filter((user) => !owners.has(user));
    const configs = isFew ? owning : new Set(users.flatMap((user) => owners.get(user) ?? this.builds.checkedIn(user)));
    for (const config of configs) await this.load(config, signal);
    if (outside.length > 0) await this.loadLoose(outside, signal);
    if (!this.session.documents.get(file)) this.session.documents.open(file);
    return undefined;
  }

  override buildOf(file: string): string {
    return this.builds.checkedIn(file)[0] ?? file;
  }

  override async diagnose(file: string, _errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    await this.updateStandIns();
    const configs = this.builds.checkedIn(file);
    const asked =
      configs.length === 0
        ? [this.diagnoseLoose(file, signal)]
        : configs.map((config) => this.diagnoseIn(config, file, signal));
    return mergeDiagnostics(await Promise.all([...asked, this.brokenImports(file)])).map(withStableMessage);
  }

  override async diagnoseConfiguration(config: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    await this.updateStandIns();
    if (!this.builds.members.has(config)) return [];
    const faults = await this.faultsOf(config, signal);
    return this.standIns.texts.has(config)
      ? faults.filter(({ code }) => !STAND_IN_FAULTS.includes(Number(code)))
      : faults;
  }

  protected get builds(): TypeScriptBuilds {
    return asTypeScriptBuilds(this.session.options.project.builds());
  }

  /** Opens or changes a document that does not follow the disk. */
  protected show(file: string, text: string, languageId: string): void {
    const known = this.shown.get(file);
    if (known?.text === text) return;
    const textDocument = { uri: toUri(file), version: (known?.version ?? 0) + 1 };
    this.shown.set(file, { text, version: textDocument.version });
    if (known) this.session.notify("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
    else this.session.notify("textDocument/didOpen", { textDocument: { ...textDocument, languageId, text } });
  }

  protected isShown(file: string): boolean {
    return this.shown.has(file);
  }

  protected hide(file: string): void {
    if (this.shown.delete(file)) this.session.notify("textDocument/didClose", { textDocument: { uri: toUri(file) } });
  }

  protected get hasStandIns(): boolean {
    return this.standIns.texts.size > 0;
  }

  private get hasLooseBuild(): boolean {
    return this.standIns.texts.has(this.loose.configuration);
  }

  /** A file that comes or goes can change what a package's output is built from. */
  private async updateStandIns(): Promise<void> {
    const { builds, standIns: earlier } = this;
    if (earlier.of !== builds) {
      const { texts: ofBuilds, forLooseFiles } = builds.standIns();
      const texts = new Map(ofBuilds);
      if (forLooseFiles) texts.set(this.loose.configuration, this.loose.configurationText(forLooseFiles));
      const withdrawn = [...earlier.texts.keys()].filter((file) => !texts.has(file));
      const isSame = withdrawn.length === 0 && [...texts].every(([file, text]) => earlier.texts.get(file) === text);
      this.standIns = { of: builds, texts, areShown: isSame ? earlier.areShown : this.showStandIns(texts, withdrawn) };
    }
    await this.standIns.areShown;
  }

  private async brokenImports(file: string): Promise<Diagnostic[]> {
    const { documents, options } = this.session;
    if (!options.project.languageOf(file)?.startsWith("javascript")) return [];
    return this.builds.brokenImports(
      file,
      (other) => documents.overlay.get(other) ?? options.project.readOrEmpty(other),
    );
  }

  private async diagnoseLoose(file: string, signal?: AbortSignal): Promise<Diagnostic[]> {
    if (!this.loose.isTypeChecked(file)) return this.diagnoseByDefault(file, signal);
    this.loose.addAllTypeChecked(this.builds);
    if (!this.hasLooseBuild || !this.session.options.project.exists(file)) return this.diagnoseByDefault(file, signal);
    await this.loadLoose([file], signal);
    return this.diagnoseIn(this.loose.configuration, file, signal);
  }

  private async loadLoose(files: string[], signal?: AbortSignal): Promise<void> {
    this.loose.add(files);
    if (this.hasLooseBuild && this.isShown(this.loose.list)) await this.load(this.loose.configuration, signal);
  }

  private filesThatMayUse(word: string, file: string, among: readonly string[] | undefined): string[] {
    const { documents, options } = this.session;
    const key = [documents.changedAt, word, file].join();
    if (this.lastSearch?.key !== key)
      this.lastSearch = { key, files: among?.length === 0 ? [] : filesThatMayUse(options.project, word, file, among) };
    return this.lastSearch.files;
  }
}

/** All that the file's own build finds, and the errors that others add. Builds may word one error differently. */
function mergeDiagnostics([own = [], ...others]: Diagnostic[][]): Diagnostic[] {
  const isError = ({ severity }: Diagnostic): boolean => severity === 1;
  const keyOf = ({ range, code }: Diagnostic): string => `${range.start.line}:${range.start.character}:${code}`;
  const added = new Map(
    others
      .flat()
      .filter(isError)
      .map((error) => [keyOf(error), error]),
  );
  for (const error of own.filter(isError)) added.delete(keyOf(error));
  return [...own, ...added.values()];
}

/** For a union it goes on to name one member, and which depends on what was checked first. An old error would seem new. */
function withStableMessage(diagnostic: Diagnostic): Diagnostic {
  const { code, message } = diagnostic;
  if (Number(code) !== NO_SUCH_PROPERTY || typeof message !== "string") return diagnostic;
  return { ...diagnostic, message: message.replace(/\n.*/s, "") };
}
