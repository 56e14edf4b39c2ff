import type { ServerSpec } from "@lsphost/loader";
import { languageOf } from "../languages/index.js";
import type { Language } from "../languages/language.js";
import { remembered } from "../model/collections.js";
import type { Router } from "../servers/router.js";

/** What each file is to the servers of one configuration. */
export class Roles {
  private readonly languages: Language[];
  private readonly claimants = new WeakMap<readonly string[], Set<ServerSpec>>();
  private readonly readers = new Map<string, ServerSpec[]>();

  constructor(private readonly router: Router) {
    this.languages = router.inputs.config.servers.map(languageOf);
  }

  /** Whether a change to `file` can alter what this server says. */
  concerns(spec: ServerSpec, file: string): boolean {
    return this.router.languageIdFor(spec, file) !== undefined || isInputOf(languageOf(spec), file);
  }

  /** The servers that a change to `file` concerns. Each check asks this of the same few files. */
  serversConcernedBy(file: string): ServerSpec[] {
    const { servers } = this.router.inputs.config;
    const readers = remembered(this.readers, file, () => servers.filter((spec) => isInputOf(languageOf(spec), file)));
    return [...this.router.claimsOn(file).map(({ spec }) => spec), ...readers];
  }

  concernsAServer(file: string): boolean {
    return this.router.claimsOn(file).length > 0 || this.languages.some((language) => isInputOf(language, file));
  }

  /** Whether a server for code, as against data or prose, claims it. */
  isCode(file: string): boolean {
    return this.router.claimsOn(file).some(({ spec }) => !spec.optional && !spec.companion);
  }

  /** The servers that claim any file of the workspace. */
  serversWithSources(): Set<ServerSpec> {
    const files = this.router.inputs.files.tree.files();
    return remembered(
      this.claimants,
      files,
      () => new Set(files.flatMap((file) => this.router.claimsOn(file).map(({ spec }) => spec))),
    );
  }

  isConfiguration(file: string): boolean {
    return this.languages.some((language) => language.isConfiguration(file));
  }

  isInstalledPackage(file: string): boolean {
    return this.languages.some((language) => language.isInstalledPackage(file));
  }
}

const byRouter = new WeakMap<Router, Roles>();

export function rolesOf(router: Router): Roles {
  return remembered(byRouter, router, () => new Roles(router));
}

function isInputOf(language: Language, file: string): boolean {
  return language.isConfiguration(file) || language.isReadFromDisk(file);
}
