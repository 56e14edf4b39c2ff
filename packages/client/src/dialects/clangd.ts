import type { Diagnostic } from "vscode-languageserver-protocol";
import type { FileChange } from "../session/project.js";
import { ServerError } from "../transport/errors.js";
import { asCompiled, isError, withRealPlace } from "./clangd/headers.js";
import { Parser } from "./clangd/parser.js";
import type { TranslationUnits } from "./clangd/translation-units.js";
import type { DiagnosticsMethod } from "./dialect.js";
import { GenericDialect } from "./generic.js";

const INDEX_TOKEN = "backgroundIndexProgress";
const INDEX_START_MS = 3000;
const DEFAULT_RESULT_LIMIT = 100;

/** clangd. Its index holds the files that have compile commands, and follows a change only in the files that it parses. */
export class ClangdDialect extends GenericDialect {
  override readonly sharesUnsavedText = true;
  /** Each open file holds its parsed headers in memory. */
  override readonly maxOpen = 48;
  /** Its index never forgets a file, and the build may have needed it. */
  override readonly maxDeletions = 0;
  override readonly batchSize = 4;
  override readonly symbolLimit: number | undefined = resultLimitIn(this.session.options.command.args);
  /** Undefined behind a wrapper that hides it from lsphost until it speaks. */
  private readonly units = this.session.options.project.briefing as TranslationUnits | undefined;
  override readonly reportsLoadFailures: boolean = this.units?.maySuppressErrors === false;
  private readonly startedAt = Date.now();
  private hasBegunIndexing = false;
  /** The files that its index may have wrong, each with the clock at which that came about. */
  private readonly outdated = new Map<string, number>();
  private readonly parser = new Parser(this.session, (file, version) => {
    if (version > (this.outdated.get(file) ?? version)) this.outdated.delete(file);
  });

  override get method(): DiagnosticsMethod {
    return "versioned publish";
  }

  override async start(): Promise<void> {
    // A file that is opened, changed and closed before its first parse begins costs clangd a worker for good, and when
    // none is left it publishes nothing more. So a change is always sent by closing the file and opening it again.
    this.session.capabilities.announced.textDocumentSync = { openClose: true, change: 0 };
    this.session.progress.onBegin = (token) => {
      this.hasBegunIndexing ||= token === INDEX_TOKEN;
    };
  }

  override mustOpen(): boolean {
    return false;
  }

  override async beforeChanges(changes: FileChange[]): Promise<void> {
    const { documents, options } = this.session;
    const changed = changes.map(({ file }) => file);
    for (const file of changed) documents.close(file);
    for (const file of this.units?.withIncluders(changed) ?? changed)
      if (options.project.owns(file)) this.outdated.set(file, documents.clock);
  }

  override saved(): void {}

  /** A definition in another file comes from the index too. */
  override async whenLoaded(file: string, signal?: AbortSignal): Promise<ServerError | undefined> {
    await this.parser.asWritten(file, signal);
    if (this.units?.areIndexed === false) return undefined;
    const hasBegun = (): boolean => this.hasBegunIndexing;
    if (this.units) return (await this.waitForLoading(hasBegun, signal)) ?? this.whenIdle(signal);
    await this.session.until(hasBegun, this.startedAt + INDEX_START_MS - Date.now(), signal);
    return this.whenIdle(signal);
  }

  override async whenIndexed(file: string, signal?: AbortSignal, word = ""): Promise<ServerError | undefined> {
    const outdated = new Set(this.outdated.keys());
    const unseen = this.units && word ? this.units.unindexedHolders(word, outdated) : [...outdated];
    const varying = word ? this.units?.varyingHolder(word) : undefined;
    const inOneWay = `searches ${varying} under only one of its compile commands`;
    const gap =
      (await this.takeIntoIndex(unseen, signal)) ??
      (varying ? new ServerError("not_in_build", inOneWay, "Use text search there.") : undefined);
    await this.parser.asWritten(file, signal);
    if (this.units?.doubt) return this.units.doubt;
    if (this.units ? !this.units.areGuessed : this.hasBegunIndexing) return gap;
    const remedy = "Generate a compile_commands.json.";
    return new ServerError("not_in_build", "has no index, and had to guess the compiler's flags", remedy);
  }

  override buildOf(file: string): string | undefined {
    return this.units?.flagsOf(file);
  }

  override async diagnose(file: string, _errorsOnly: boolean, signal?: AbortSignal): Promise<Diagnostic[]> {
    this.requireBuild(file);
    const found = await this.parser.inFull(file, "", signal);
    const includer = found.some(isError) ? this.units?.includerOf(file) : undefined;
    if (!includer) return (await this.withOtherCommands(file, found, signal)).map((one) => this.placed(one));
    // Includers are known by the header's name alone. One more include makes sure that this very header is read.
    const inIncluder = await this.parser.inFull(includer, `\n\n#include "${file}"\n`, signal);
    return asCompiled(file, found, inIncluder).map((diagnostic) => this.placed(diagnostic));
  }

  override async diagnoseConfiguration(file: string): Promise<Diagnostic[]> {
    this.requireBuild(file);
    return [];
  }

  private requireBuild(file: string): void {
    const failure = this.units?.failureOf(file);
    if (failure) throw failure;
  }

  /** `found`, and what the file's other compile commands add to it. */
  private async withOtherCommands(file: string, found: Diagnostic[], signal?: AbortSignal): Promise<Diagnostic[]> {
    const [usual, ...others] = this.units?.commandsOf(file) ?? [];
    if (!usual) return found;
    const all = [...found];
    for (const command of others) all.push(...(await this.parser.underCommand(file, command, usual, signal)));
    return [...new Map(all.map((one) => [JSON.stringify([one.range, one.message]), one])).values()];
  }

  /** An error in a library's header is the fault of the line that includes it. */
  private placed(diagnostic: Diagnostic): Diagnostic {
    const real = withRealPlace(diagnostic);
    return real.file && this.session.options.project.isWatched(real.file) ? real : diagnostic;
  }

  /** A file's uses stay in the index after it is closed. Returns why, if some may be missing. */
  private async takeIntoIndex(files: string[], signal?: AbortSignal): Promise<ServerError | undefined> {
    const { documents, options } = this.session;
    const waiting = files.filter((file) => options.project.exists(file));
    const unresolved: string[] = [];
    while (waiting.length > 0) {
      const parseOne = async (file: string): Promise<void> => {
        const missing = (await this.parser.inFull(file, "", signal)).find(({ code }) => code === "pp_file_not_found");
        if (missing) unresolved.push(`${file}: ${missing.message}`);
      };
      await Promise.all(waiting.splice(0, this.batchSize).map(parseOne));
      documents.trim(this.maxOpen);
    }
    if (unresolved.length === 0) return undefined;
    return new ServerError("not_in_build", `may miss uses in ${unresolved[0]}`, "Use text search there.");
  }
}

function resultLimitIn(args: string[]): number | undefined {
  const given = /-limit-results[= ](\d+)/.exec(args.join(" "))?.[1];
  return Number(given ?? DEFAULT_RESULT_LIMIT) || undefined;
}
