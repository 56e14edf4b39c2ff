import path from "node:path";
import { isUnder, oneLine } from "@lsphost/base";
import type { Diagnostic } from "vscode-languageserver-protocol";
import { listenAlsoFor } from "../../session/incoming.js";
import type { Session } from "../../session/session.js";
import { ServerError } from "../../transport/errors.js";

const MAX_QUOTED_CHARACTERS = 500;
/** Complaints of Eclipse's own about a build that Maven itself runs, and whose class path is whole. */
const HARMLESS =
  /^(Plugin execution not covered|Project configuration is not up-to-date|Failed to execute mojo|Execution \S+ of goal|Artifact has not been packaged)/;
const REMEDY = "Correct the build, and see that its dependencies can be had.";

/** What jdtls says of the import of a Maven or Gradle build. */
export class BuildStatus {
  isReady = false;
  /** Whether a module has errors of its own. They are published a little after it is ready. */
  hasFaults = false;
  private importFailure: string | undefined;

  constructor(private readonly session: Session) {}

  listen(): void {
    let loggedCause: string | undefined;
    this.session.onMessage = (text) => {
      loggedCause ??= /Failed to import projects\s+(?:[\w.]+: )?(.*(?:\s+(?!at )\S.*)?)/.exec(text)?.[1];
    };
    listenAlsoFor(this.session, {
      "language/status": ({ type, message }: { type: string; message: string }) => {
        this.isReady ||= type === "ServiceReady";
        if (type === "ProjectStatus") this.hasFaults = message !== "OK";
        if (type === "Error") this.importFailure = loggedCause ?? message;
      },
    });
  }

  /** Whether the errors that it has announced have come. */
  get isKnown(): boolean {
    return !this.hasFaults || this.importFailure !== undefined || this.faults().length > 0;
  }

  /** Why the module that holds `file` did not load, if it did not. With no file, any module. */
  failureFor(file?: string): ServerError | undefined {
    const holdsFile = (place: string): boolean =>
      !file || isUnder(place, file) || (this.isBuildFile(place) && isUnder(path.dirname(place), file));
    const [, fault] =
      this.faults().find(([place, { message }]) => holdsFile(place) && !HARMLESS.test(String(message))) ?? [];
    const words = fault?.message ?? this.importFailure ?? (this.isKnown ? undefined : "it does not say why");
    if (words === undefined) return undefined;
    const quoted = this.session.options.log.mask(oneLine(String(words))).slice(0, MAX_QUOTED_CHARACTERS);
    return new ServerError("build_failed", `could not load the build: ${quoted}`, REMEDY);
  }

  /** The errors of build files, and then those of modules' folders, which mostly follow from them. */
  private faults(): [place: string, Diagnostic][] {
    const { published, options } = this.session;
    const places = [...published.keys()].filter((place) => !options.project.languageOf(place));
    const ofModules = places.filter((place) => !this.isBuildFile(place) && !options.project.isWatched(place));
    return [...places.filter((place) => this.isBuildFile(place)), ...ofModules].flatMap((place) =>
      (published.get(place)?.diagnostics ?? [])
        .filter(({ severity }) => severity === 1)
        .map((fault): [string, Diagnostic] => [place, fault]),
    );
  }

  private isBuildFile(place: string): boolean {
    return /[\\/]pom\.xml$|\.gradle(\.kts)?$/.test(place);
  }
}
