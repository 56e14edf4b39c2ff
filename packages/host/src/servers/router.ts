import path from "node:path";
import { type Environment, FileTypes, formatProblem, type ServerSpec, TOOLCHAIN_VARIABLES } from "@lsphost/loader";
import type { Workspace } from "../workspace/workspace.js";
import { type Missing, type Placement, place, projectFolders, rootAmong, whereItApplies } from "./placement.js";

/** The servers for one file. */
export interface Route {
  /** Best first. There are several only among bundled alternatives. */
  main: Placement[];
  companions: Placement[];
  /** Servers that should answer and cannot run: the main one, if `main` is empty, and chosen companions. */
  missing: Missing[];
}

interface Site {
  root: string;
  /** Where the project's own tools are looked for, nearest first. */
  folders: string[];
}

/** Decides which servers answer for a file. It starts nothing, and lasts as long as one configuration. */
export class Router {
  readonly fileTypes: FileTypes;
  private readonly disabledTypes: FileTypes;
  private readonly variables: string[];
  private readonly toolchains = new WeakMap<Environment, string>();
  private readonly placements = new Map<string, Placement>();
  /** Keyed by a call's own environment, so that a program installed between two calls is found. */
  private readonly missing = new WeakMap<Environment, Map<string, Missing>>();
  private structure = -1;
  private readonly sites = new Map<ServerSpec, Map<string, Site | undefined>>();

  constructor(private readonly workspace: Workspace) {
    const { servers } = workspace.config;
    this.fileTypes = new FileTypes(servers);
    this.disabledTypes = new FileTypes(workspace.config.disabled);
    this.variables = ["PATH", "Path", ...TOOLCHAIN_VARIABLES, ...servers.flatMap((spec) => spec.passEnv)];
  }

  route(file: string, env: Environment): Route {
    const route: Route = { main: [], companions: [], missing: [] };
    let firstMissing: Missing | undefined;
    let isDecided = false;
    for (const { spec } of this.fileTypes.claimsOn(file)) {
      const isBundled = spec.origin === "bundled";
      if (!spec.companion && (isDecided || (route.main.length > 0 && !isBundled))) continue;
      const placed = this.place(spec, path.dirname(file), env);
      if (!placed) continue;
      if ("key" in placed) (spec.companion ? route.companions : route.main).push(placed);
      else if (spec.companion && !isBundled) route.missing.push(placed);
      else if (!spec.companion) firstMissing = isBundled ? (firstMissing ?? placed) : placed;
      isDecided ||= !spec.companion && !isBundled;
    }
    if (route.main.length === 0 && firstMissing) route.missing.unshift(firstMissing);
    return route;
  }

  /** The root that `spec` has for files in `folder`, by its markers; undefined where its `when` does not hold. */
  siteOf(spec: ServerSpec, folder: string): Site | undefined {
    const { workspace } = this;
    if (this.structure !== workspace.tree.structure) {
      this.structure = workspace.tree.structure;
      const conditions = workspace.config.servers.flatMap(({ when = [] }) => when);
      for (const { file } of conditions) if (file) workspace.tree.shaping.add(path.basename(file));
      this.sites.clear();
      this.placements.clear();
    }
    const byFolder = this.sites.get(spec) ?? new Map<string, Site | undefined>();
    this.sites.set(spec, byFolder);
    if (!byFolder.has(folder)) {
      const above = projectFolders(workspace, folder);
      const appliesIn = whereItApplies(workspace, spec, above);
      const root = rootAmong(workspace, spec, above);
      // A package of a monorepo may hold tools of its own. Packages whose tools are the same files share a process.
      const hasTools = (candidate: string): boolean =>
        ["node_modules", ".venv", "venv"].some((name) => workspace.tree.kindOf(path.join(candidate, name)));
      const withTools = above.findIndex(
        (candidate) => candidate === root || candidate === appliesIn || hasTools(candidate),
      );
      byFolder.set(folder, appliesIn ? { root, folders: above.slice(withTools) } : undefined);
    }
    return byFolder.get(folder);
  }

  /** Has every placement worked out again. */
  forget(): void {
    this.structure = -1;
  }

  languageOf(file: string): string | undefined {
    return (this.fileTypes.claimsOn(file)[0] ?? this.disabledTypes.claimsOn(file)[0])?.languageId;
  }

  isDisabled(file: string): boolean {
    return this.disabledTypes.claimsOn(file).length > 0;
  }

  /** Why nothing answers for `file`, and what would. */
  explainNoServer(file: string, { missing }: Route): string {
    const { config } = this.workspace;
    const kind = path.extname(file) ? `${path.extname(file)} files` : path.basename(file);
    const disabled = this.disabledTypes.claimsOn(file).flatMap(({ spec }) => (spec.companion ? [] : spec.name));
    const turnedOff = config.plugins.find(
      ({ enabled, servers }) => !enabled && new FileTypes(servers).claimsOn(file).length > 0,
    );
    const chosen = config.plugins.filter((plugin) => plugin.origin !== "bundled" && plugin.enabled);
    const broken = [...config.problems, ...chosen.flatMap((plugin) => plugin.problems)].find(
      ({ severity, message }) => severity === "error" || message.includes("is skipped"),
    );
    let cause = `No plugin serves ${kind}. Find one with: lsphost plugin search ${path.extname(file).slice(1) || path.basename(file)}`;
    if (config.settings.off) cause = 'Language servers are off: the settings say "lsp": "off"';
    else if (missing[0]) cause = `No server for ${kind}: ${missing[0].reason}`;
    else if (disabled.length > 0) cause = `No server for ${kind}: the settings disable ${disabled.join(", ")}`;
    else if (turnedOff)
      cause = `No server for ${kind}: its plugin is disabled. Run: lsphost plugin enable ${turnedOff.name}`;
    else if (broken) cause = `No server for ${kind}, perhaps because of ${formatProblem(broken)}`;
    return `${cause.replace(/\.$/, "")}; meanwhile, use text search.`;
  }

  private place(spec: ServerSpec, folder: string, env: Environment): Placement | Missing | undefined {
    const site = this.siteOf(spec, folder);
    if (!site) return undefined;
    const toolchain = this.toolchains.get(env) ?? this.variables.map((name) => env[name]).join("\0");
    this.toolchains.set(env, toolchain);
    const missing = this.missing.get(env) ?? new Map<string, Missing>();
    this.missing.set(env, missing);
    const key = [spec.origin, spec.plugin, spec.name, site.root, site.folders[0], toolchain].join("\0");
    const placed =
      this.placements.get(key) ?? missing.get(key) ?? place(this.workspace, spec, site.root, site.folders, env);
    if ("key" in placed) this.placements.set(key, placed);
    else missing.set(key, placed);
    return placed;
  }
}
