import { masker, messageOf } from "@lsphost/base";
import { append } from "../model/collections.js";
import { describeGaps } from "../model/gap-text.js";
import type { DoctorReport, LanguageHealth } from "../model/types.js";
import type { Call } from "../servers/call.js";
import { gapOf } from "../servers/failures.js";
import { noServerGap } from "../servers/no-server.js";
import type { Placement } from "../servers/placement.js";
import { needsTrust, notTrustedGap } from "../servers/trust.js";
import { buildsOf } from "./doctor-builds.js";

const WHY = {
  "plugin-dir": "given with --plugin-dir",
  settings: "named in your settings",
  installed: "from an installed plugin",
  bundled: "the first bundled one that is installed",
};

/** For each language of the workspace, starts the server that would answer. */
export async function examine(call: Call): Promise<DoctorReport> {
  const { files, config, router } = call;
  const groups = new Map<string, string[]>();
  for (const file of files.tree.files()) {
    const { main, missing } = router.route(file, call.env);
    const key = main[0]?.key ?? missing[0]?.spec.name ?? (router.disabledClaimsOn(file).length > 0 && "disabled");
    if (key) append(groups, key, file);
  }
  const languages: LanguageHealth[] = [];
  for (const members of [...groups.values()].sort((a, b) => b.length - a.length))
    languages.push(await healthOf(call, members));
  const problems = [...config.problems, ...config.plugins.flatMap((plugin) => (plugin.enabled ? plugin.problems : []))];
  return { root: files.root, trusted: config.trusted, languages, problems };
}

/** `members` are the files that share a server. */
async function healthOf(call: Call, members: string[]): Promise<LanguageHealth> {
  const { router } = call;
  const [file = ""] = members;
  const route = router.route(file, call.env);
  const { main, missing, companions } = route;
  const health: LanguageHealth = {
    language: [...new Set(members.map((member) => router.languageIdOf(member)))].join(", "),
    files: members.length,
    ok: false,
    optional: (main[0] ?? missing[0])?.spec.optional ?? main.length + missing.length === 0,
    notes: main.length > 0 ? [] : [missing[0]?.reason ?? describeGaps([noServerGap(router, file, route)])],
  };
  for (const placement of main) if (!health.ok) await tryServer(call, placement, file, health);
  if (main[0]) Object.assign(health, buildsOf(call, main[0], members));
  for (const companion of companions) {
    const beside: LanguageHealth = { ...health, ok: false, notes: [] };
    await tryServer(call, companion, file, beside);
    health.notes.push(...(beside.ok ? [`${companion.spec.name} runs beside it`] : beside.notes));
  }
  health.notes.push(...missing.filter(({ spec }) => spec.companion).map(({ reason }) => reason));
  return health;
}

async function tryServer(call: Call, placement: Placement, file: string, health: LanguageHealth): Promise<void> {
  const { spec, root, program, launch } = placement;
  const server = call.pool.serverAt(placement);
  Object.assign(health, {
    server: spec.name,
    why: WHY[spec.origin],
    root: call.files.display(root),
    program: program.file,
  });
  health.needsTrust = needsTrust({ ...call, unattended: true }, spec) || undefined;
  if (health.needsTrust) {
    health.notes.push(describeGaps([notTrustedGap(spec)]));
    return;
  }
  const started = Date.now();
  try {
    await server.use(call, async (client) => {
      const shortfall = await client.prepare(file, {}, call.signal);
      health.buildFailed = shortfall?.kind === "build_failed" || undefined;
      Object.assign(health, {
        ok: !health.buildFailed,
        startMs: Date.now() - started,
        diagnostics: client.dialect.method,
      });
      health.notes.push(...launch.notes.map(masker(launch.secrets)));
      if (shortfall) health.notes.push(describeGaps([gapOf(spec.name, shortfall)]));
    });
  } catch (error) {
    health.notes.push(messageOf(error));
  }
}
