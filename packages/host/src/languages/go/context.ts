import { deepMerge, isRecord } from "@lsphost/base";
import { execaSync } from "execa";
import type { ProjectLaunch } from "../language.js";

const ASKING_MS = 10_000;
const TEMPLATE = `{{with context}}{{.GOOS}};{{.GOARCH}};{{.CgoEnabled}};{{join .BuildTags ","}};{{join .ReleaseTags ","}},{{join .ToolTags ","}},{{.Compiler}}{{end}}`;

/** All that decides which files the go command compiles. */
export interface BuildContext {
  system: string;
  architecture: string;
  cgo: boolean;
  /** Those of `-tags`. */
  tags: string[];
}

export interface Toolchain {
  defaults: BuildContext;
  /** The tags that it sets by itself, such as `go1.22`. */
  ownTags: string[];
  hasCCompiler(): boolean;
}

const toolchains = new WeakMap<ProjectLaunch, Toolchain>();

/** Asks the go command, once for each launch. Undefined if it cannot load the root, which gopls's dialect reports. */
export function toolchainOf(launch: ProjectLaunch, root: string): Toolchain | undefined {
  if (toolchains.has(launch)) return toolchains.get(launch);
  const { buildFlags, env } = goplsOptions(launch);
  const options = { cwd: root, env: { ...launch.env, ...env }, extendEnv: false, reject: false, timeout: ASKING_MS };
  const { stdout, failed } = execaSync("go", ["list", ...buildFlags, "-f", TEMPLATE, "unsafe"], options);
  if (failed) return undefined;
  const [system = "", architecture = "", cgo, tags = "", ownTags = ""] = stdout.split(";");
  let hasCCompiler: boolean | undefined = cgo === "true" || undefined;
  const toolchain: Toolchain = {
    defaults: { system, architecture, cgo: cgo === "true", tags: tags.split(",").filter(Boolean).sort() },
    ownTags: ownTags.split(","),
    hasCCompiler: () =>
      (hasCCompiler ??= !execaSync(execaSync("go", ["env", "CC"], options).stdout || "cc", ["--version"], {
        ...options,
        cwd: "/",
      }).failed),
  };
  toolchains.set(launch, toolchain);
  return toolchain;
}

/** A launch of gopls for this context, and for no other. */
export function launchFor(launch: ProjectLaunch, { system, architecture, cgo, tags }: BuildContext): ProjectLaunch {
  const options = {
    // Of two `-tags`, the last counts.
    buildFlags: [...goplsOptions(launch).buildFlags, `-tags=${tags.join(",")}`],
    env: { GOOS: system, GOARCH: architecture, CGO_ENABLED: cgo ? "1" : "0" },
    zeroConfig: false,
  };
  return {
    ...launch,
    initializationOptions: deepMerge(launch.initializationOptions ?? {}, options),
    settings: isRecord(launch.settings?.gopls) ? deepMerge(launch.settings, { gopls: options }) : launch.settings,
  };
}

function goplsOptions({ initializationOptions, settings }: ProjectLaunch): { buildFlags: string[]; env?: object } {
  return { buildFlags: [], ...initializationOptions, ...(settings?.gopls as object) };
}
