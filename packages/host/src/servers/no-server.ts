import path from "node:path";
import { formatProblem, type Problem } from "@lsphost/base";
import { type AbsentServers, type Configuration, FileTypes, type ServerSpec } from "@lsphost/loader";
import { languageOf } from "../languages/index.js";
import { remembered } from "../model/collections.js";
import type { Gap } from "../model/types.js";
import { claimsOn } from "./claims.js";
import type { Missing } from "./placement.js";
import type { Route, Router } from "./router.js";

export const SERVERS_OFF: Gap = {
  kind: "no_server",
  detail: 'Language servers are off: the settings say "lsp": "off".',
};

/** Why nothing answers for `file`, and what would. */
export function noServerGap(router: Router, file: string, { missing: [missing] }: Route): Gap {
  const { config } = router.inputs;
  const remedy = "Meanwhile, use text search.";
  if (config.settings.off) return { ...SERVERS_OFF, remedy };
  const type = path.extname(file) ? `${path.extname(file)} files` : path.basename(file);
  const gap = missing ? missingServerGap(missing) : { kind: "no_server" as const };
  const cause = missing?.reason ?? whyNoneIsEnabled(router, file);
  const search = `lsphost plugin search ${path.extname(file).slice(1) || path.basename(file)}`;
  const detail = cause ? `No server for ${type}: ${cause}` : `No plugin serves ${type}. Find one with: ${search}`;
  return { ...gap, detail: detail.replace(/\.?$/, "."), remedy };
}

export function missingServerGap({ spec, reason, isUntrusted }: Missing): Gap {
  return { kind: isUntrusted ? "not_trusted" : "no_server", server: spec.name, detail: reason };
}

function whyNoneIsEnabled(router: Router, file: string): string | undefined {
  const { plugins, problems } = router.inputs.config;
  const disabled = router.disabledClaimsOn(file).flatMap(({ spec }) => (spec.companion ? [] : spec.name));
  if (disabled.length > 0) return `the settings disable ${disabled.join(", ")}`;
  const turnedOff = plugins.find(
    ({ enabled, servers }) => !enabled && new FileTypes(servers).claimsOn(file).length > 0,
  );
  if (turnedOff) return `its plugin is disabled. Run: lsphost plugin enable ${turnedOff.name}`;
  const chosen = plugins.filter((plugin) => plugin.origin !== "bundled" && plugin.enabled);
  const broken = [...problems, ...chosen.flatMap((plugin) => plugin.problems)].find(
    ({ severity, code }) => severity === "error" || code === "option_missing",
  );
  return broken && `perhaps because of ${formatProblem(broken)}`;
}

const ABSENCES: Record<keyof AbsentServers, { kind: Gap["kind"]; detail(server: string): string; remedy: string }> = {
  disabledByProject: {
    kind: "disabled",
    detail: (server) => `In the project's own file, which is not trusted, the settings disable ${server}.`,
    remedy: "If you mean that, run: lsphost trust",
  },
  awaitingTrust: {
    kind: "not_trusted",
    detail: (server) => `${server} is named by the project's own settings file, which is not trusted.`,
    remedy: "Read that file, then run: lsphost trust",
  },
  awaitingOptions: {
    kind: "no_server",
    detail: (server) => `${server} needs an option that is not set.`,
    remedy: "See: lsphost plugin configure",
  },
};

/** The servers that would check `file`, and that are absent though the user did not turn them off. */
export function absentServerGaps({ absent }: Configuration, file: string): Gap[] {
  return Object.entries(ABSENCES).flatMap(([absence, gap]) => {
    const specs = absent[absence as keyof AbsentServers];
    if (specs.length === 0) return [];
    const isFed = (spec: ServerSpec): boolean =>
      !spec.optional && !spec.companion && languageOf(spec).isConfiguration(file);
    const spec =
      claimsOn(
        remembered(absentTypes, specs, () => new FileTypes(specs)),
        file,
      )[0]?.spec ?? specs.find(isFed);
    return spec ? { ...gap, server: spec.name, detail: gap.detail(spec.name) } : [];
  });
}

/** A fault in settings or a plugin may have cost a server, for files that nobody can tell. */
export function loadFailureGap(problem: Problem): Gap {
  const { file, line, column, message, remedy } = problem;
  return {
    kind: "no_server",
    detail: `A server may be missing, because of ${file}:${line}:${column}: ${message}`,
    remedy,
  };
}

const absentTypes = new WeakMap<ServerSpec[], FileTypes>();
