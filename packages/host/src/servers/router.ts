import path from "node:path";
import { type Environment, TOOLCHAIN_VARIABLES } from "@lsphost/base";
import { type Claim, chooseServers, FileTypes, type ServerChoice, type ServerSpec } from "@lsphost/loader";
import { remembered } from "../model/collections.js";
import { claimsOn } from "./claims.js";
import { type Missing, type Placement, type PlacementInputs, place, type Site } from "./placement.js";
import { findSite } from "./roots.js";
import { withTakeovers } from "./takeover.js";

/** The servers for one file. */
export type Route = ServerChoice<Placement, Missing>;

/** Decides which servers answer for a file. It starts nothing, and lasts as long as one configuration. */
export class Router {
  private readonly fileTypes: FileTypes;
  private readonly disabledTypes: FileTypes;
  private readonly variables: string[];
  private readonly toolchains = new WeakMap<Environment, string>();
  private readonly placements = new Map<string, Placement>();
  /** Keyed by a call's own environment, so that a program installed between two calls is found. */
  private readonly missing = new WeakMap<Environment, Map<string, Missing>>();
  private structure = -1;
  private readonly sites = new Map<ServerSpec, Map<string, Site | undefined>>();

  constructor(readonly inputs: PlacementInputs) {
    const { servers, disabled } = inputs.config;
    this.fileTypes = new FileTypes(servers);
    this.disabledTypes = new FileTypes(disabled);
    this.variables = ["PATH", "Path", ...TOOLCHAIN_VARIABLES, ...servers.flatMap((spec) => spec.passEnv)];
  }

  /** The enabled servers that claim the file, best first. */
  claimsOn(file: string): Claim[] {
    return withTakeovers(this.inputs.files.tree, file, claimsOn(this.fileTypes, file));
  }

  disabledClaimsOn(file: string): Claim[] {
    return withTakeovers(this.inputs.files.tree, file, claimsOn(this.disabledTypes, file));
  }

  /** The file's language id, if the server claims it. */
  languageIdFor({ name }: ServerSpec, file: string): string | undefined {
    return this.claimsOn(file).find(({ spec }) => spec.name === name)?.languageId;
  }

  route(file: string, env: Environment): Route {
    const locate = (spec: ServerSpec): Placement | Missing | undefined => this.place(spec, path.dirname(file), env);
    return chooseServers<Placement, Missing>(this.claimsOn(file), locate, (placed) => "key" in placed);
  }

  /** The root that `spec` has for files in `folder`, by its markers; undefined where its `when` does not hold. */
  siteOf(spec: ServerSpec, folder: string): Site | undefined {
    const { files, config } = this.inputs;
    if (this.structure !== files.tree.structure) {
      this.structure = files.tree.structure;
      const conditions = config.servers.flatMap(({ when = [] }) => when);
      for (const { file } of conditions) if (file) files.tree.routingFileNames.add(path.basename(file));
      for (const { rootMarkers = [] } of config.servers)
        for (const name of rootMarkers) files.tree.routingFileNames.add(name);
      this.sites.clear();
      this.placements.clear();
    }
    const byFolder = remembered(this.sites, spec, () => new Map());
    return remembered<string, Site | undefined>(byFolder, folder, () => findSite(files, spec, folder));
  }

  /** Has every placement worked out again. */
  forget(): void {
    this.structure = -1;
  }

  languageIdOf(file: string): string | undefined {
    return (this.claimsOn(file)[0] ?? this.disabledClaimsOn(file)[0])?.languageId;
  }

  private place(spec: ServerSpec, folder: string, env: Environment): Placement | Missing | undefined {
    const site = this.siteOf(spec, folder);
    if (!site) return undefined;
    const toolchain = this.toolchains.get(env) ?? this.variables.map((name) => env[name]).join("\0");
    this.toolchains.set(env, toolchain);
    const missing = this.missing.get(env) ?? new Map<string, Missing>();
    this.missing.set(env, missing);
    const key = [spec.origin, spec.plugin, spec.name, site.root, site.folders[0], toolchain].join("\0");
    const placed = this.placements.get(key) ?? missing.get(key) ?? place(this.inputs, spec, site, env);
    if ("key" in placed) this.placements.set(key, placed);
    else missing.set(key, placed);
    return placed;
  }
}
