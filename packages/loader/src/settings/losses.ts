import type { Problem } from "@lsphost/base";
import type { Plugin } from "../plugins/plugin.js";
import { withDefaults } from "../servers/defaults.js";
import { CLAIM_FIELDS, languagesOf, type ServerSpec } from "../servers/spec.js";
import type { SettingsFiles } from "./files.js";
import type { Layer } from "./layers.js";
import { bundledServersOf, type Resolved, resolveServers } from "./resolve.js";

/** The servers that a workspace lacks though its user did not turn them off. */
export interface Losses {
  /** A file that one of these claims has not been fully checked. */
  absent: AbsentServers;
  /** Faults in settings and in enabled plugins that may have cost servers, for file types that nobody can tell. */
  loadFailures: Problem[];
}

/** These serve to tell which files are affected. None of them may be started. */
export interface AbsentServers {
  /** Turned off by the settings file of an untrusted project. Each has only the languages that it lost. */
  disabledByProject: ServerSpec[];
  /** Defined, or given more files, by the settings file of an untrusted project. Each has only the file types that it lacks. */
  awaitingTrust: ServerSpec[];
  /** Skipped until a required option is set. */
  awaitingOptions: ServerSpec[];
}

/** `untrusted` are the settings files, if the project is not trusted. `problems` are those of the settings. */
export function findLosses(
  plugins: Plugin[],
  actual: Resolved,
  untrusted: SettingsFiles | undefined,
  problems: Problem[],
): Losses {
  const resolveWith = (project: Layer[]): Resolved => {
    if (!untrusted?.layers.project.length) return actual;
    const layers = [...untrusted.layers.personal, ...project, ...untrusted.layers.personalForProject];
    return resolveServers(
      plugins,
      layers.map(({ value }) => ({ value, report() {} })),
    );
  };
  const asUserWants = resolveWith([]);
  const ifTrusted = resolveWith(untrusted?.layers.project ?? []);
  // With servers off by the user's own choice, no fault can cost one.
  const enabled = asUserWants.settings.off ? [] : plugins.filter((plugin) => plugin.enabled);
  const faults = asUserWants.settings.off ? [] : [...problems, ...enabled.flatMap((plugin) => plugin.problems)];
  return {
    absent: {
      disabledByProject: claimsBeyond(asUserWants.servers, actual.servers),
      awaitingTrust: claimsBeyond(ifTrusted.servers, actual.servers),
      awaitingOptions: enabled
        .flatMap(({ waiting }) => waiting)
        .map((spec) => withDefaults(spec, bundledServersOf(plugins))),
    },
    loadFailures: faults.filter(({ code }) => code === "unreadable" || code === "server_skipped"),
  };
}

/** Each of `wanted`, narrowed to the files that the same server does not claim in `actual`. */
function claimsBeyond(wanted: ServerSpec[], actual: ServerSpec[]): ServerSpec[] {
  if (wanted === actual) return [];
  return wanted.flatMap((spec) => {
    const same = actual.find(({ name, pluginRoot }) => name === spec.name && pluginRoot === spec.pluginRoot);
    const narrowed = { ...spec };
    for (const field of CLAIM_FIELDS) {
      const lacking = Object.entries(spec[field] ?? {}).filter(([key]) => same?.[field]?.[key] === undefined);
      narrowed[field] = Object.fromEntries(lacking);
    }
    return languagesOf(narrowed).length > 0 ? [narrowed] : [];
  });
}
