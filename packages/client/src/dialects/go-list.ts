import path from "node:path";
import type { Session } from "../session/session.js";
import { ServerError } from "../transport/errors.js";
import { runTool, toolWords } from "./build-tool.js";

const FAILED_IMPORTS = '{{range .DepsErrors}}{{$.Dir}}{{"\\t"}}{{printf "%q" .Err}}{{"\\n"}}{{end}}';
/** A required module cannot be had. Other faults of an import lie in the project's own code, where gopls shows them. */
const MISSING_MODULE =
  /missing go\.sum entry|\S@v\d\S*: |: module lookup disabled by GOPROXY|verifying module|replacement directory/;

/** The part of gopls's configuration that reaches the go command. */
interface GoOptions {
  buildFlags?: string[];
  env?: Record<string, string>;
}

/** What the go command says of a root. gopls goes on without what it could not load, and calls the rest clean. */
export interface GoListing {
  /** GOOS and GOARCH. */
  port: string[];
  /** Why nothing can be built. */
  failure?: ServerError;
  /** Why the package in each folder cannot be. */
  failedPackages: Map<string, ServerError>;
}

export async function listPackages(session: Session): Promise<GoListing> {
  const { root, project, settings, initializationOptions, log } = session.options;
  const { buildFlags = [], env }: GoOptions = { ...(initializationOptions as object), ...(settings?.gopls as object) };
  const go = (...args: string[]) => runTool(session, ["go", ...args], env);
  // With a driver, as for Bazel, gopls does not go by the go command.
  const hasDriver = ({ ...session.options.command.env, ...env }.GOPACKAGESDRIVER ?? "off") !== "off";
  const hasModules = !hasDriver && ["go.mod", "go.work"].some((name) => project.exists(path.join(root, name)));
  const [variables, modules] = await Promise.all([
    go("env", "GOOS", "GOARCH"),
    hasModules ? go("list", ...buildFlags, "-m", "-f", "{{.Dir}}/...") : undefined,
  ]);
  const listing: GoListing = { port: variables.stdout.split("\n"), failedPackages: new Map() };
  const packages =
    modules?.stdout && !modules.failure
      ? await go(
          "list",
          ...buildFlags,
          "-e",
          "-test",
          "-buildvcs=false",
          "-f",
          FAILED_IMPORTS,
          ...modules.stdout.split("\n"),
        )
      : undefined;
  const failure = variables.failure ?? modules?.failure ?? packages?.failure;
  if (failure) return { ...listing, failure: loadFailure(failure) };
  for (const [, folder = "", quoted = ""] of packages?.stdout.matchAll(/^(.*)\t"(.*)"$/gm) ?? []) {
    const words = toolWords(log.mask(quoted.replace(/\\[nt]/g, " ").replaceAll('\\"', '"')));
    if (MISSING_MODULE.test(words)) listing.failedPackages.set(folder, loadFailure(words));
  }
  return listing;
}

function loadFailure(words: string): ServerError {
  return new ServerError("build_failed", `could not load the project. go says: ${words}`);
}
