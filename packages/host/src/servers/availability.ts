import path from "node:path";
import { type Environment, foldersUpTo, userFolders } from "@lsphost/base";
import {
  type Configuration,
  FileTypes,
  findPrograms,
  loadConfiguration,
  prepareLaunch,
  type ServerSpec,
} from "@lsphost/loader";
import { exists } from "../files/disk.js";
import { walk } from "../files/walk.js";

/** Past this many entries with no match, the search gives the project the benefit of the doubt. */
const MAX_ENTRIES = 5000;

/** Whether any file of a project has a server. It needs no host, starts nothing, and stops at the first such file. */
export class Availability {
  private config: Configuration | undefined;
  /** The file that settled it last time; the root, if the search gave up. */
  private witness: string | undefined;

  constructor(
    private readonly root: string,
    private readonly pluginDirs: string[],
    private readonly env: Environment,
  ) {}

  hasServer(): boolean {
    try {
      if (!this.config || this.config.isStale()) {
        this.config = loadConfiguration(this.root, this.pluginDirs, userFolders(this.env));
        this.witness = undefined;
      }
      if (!this.witness || !exists(this.witness)) this.witness = this.findWitness(this.config.servers);
      return this.witness !== undefined;
    } catch {
      // The first request will say what is wrong.
      return true;
    }
  }

  private findWitness(servers: ServerSpec[]): string | undefined {
    if (servers.length === 0) return undefined;
    const fileTypes = new FileTypes(servers);
    const tried = new Set<string>();
    let seen = 0;
    for (const { file, isFile } of walk(this.root)) {
      if (++seen > MAX_ENTRIES) return this.root;
      for (const { spec } of isFile ? fileTypes.claimsOn(file) : []) {
        const attempt = [spec.origin, spec.name, path.dirname(file)].join("\0");
        if (!tried.has(attempt) && this.isOn(spec, path.dirname(file))) return file;
        tried.add(attempt);
      }
    }
    return undefined;
  }

  /** A server that the user chose counts even if its program is missing, since an answer then says so. */
  private isOn(spec: ServerSpec, folder: string): boolean {
    if (spec.origin !== "bundled") return true;
    const launch = prepareLaunch(spec, this.root, this.env);
    return findPrograms(spec, launch, foldersUpTo(this.root, folder), userFolders(this.env)).length > 0;
  }
}
