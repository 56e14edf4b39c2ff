import { type Dirent, existsSync, readdirSync } from "node:fs";
import path from "node:path";
import {
  type Configuration,
  type Environment,
  FileTypes,
  findPrograms,
  loadConfiguration,
  prepareLaunch,
  type ServerSpec,
  userFolders,
} from "@lsphost/loader";
import { type IgnoreRules, isIgnored, rulesFor } from "./workspace/ignore-rules.js";
import { foldersUpTo } from "./workspace/root.js";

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
      if (!this.witness || !existsSync(this.witness)) this.witness = this.findWitness(this.config.servers);
      return this.witness !== undefined;
    } catch {
      // The first request will say what is wrong.
      return true;
    }
  }

  private findWitness(servers: ServerSpec[]): string | undefined {
    if (servers.length === 0) return undefined;
    const fileTypes = new FileTypes(servers);
    const queue: [folder: string, inherited: IgnoreRules][] = [[this.root, []]];
    let seen = 0;
    for (const [folder, inherited] of queue) {
      const entries = entriesOf(folder);
      const names = entries.map(({ name }) => name);
      const rules = rulesFor(folder, names, inherited);
      const tried = new Set<ServerSpec>();
      for (const entry of entries) {
        const file = path.join(folder, entry.name);
        if (++seen > MAX_ENTRIES) return this.root;
        if ([".git", "node_modules"].includes(entry.name) || isIgnored(rules, file, entry.isDirectory())) continue;
        if (entry.isDirectory()) queue.push([file, rules]);
        for (const { spec } of entry.isFile() ? fileTypes.claimsOn(file) : []) {
          if (!tried.has(spec) && this.isOn(spec, folder)) return file;
          tried.add(spec);
        }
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

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
