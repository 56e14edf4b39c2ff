import path from "node:path";
import { formatProblem } from "@lsphost/base";
import { FileTypes } from "@lsphost/loader";
import type { Gap } from "../model/types.js";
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
