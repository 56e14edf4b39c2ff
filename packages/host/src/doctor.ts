import { formatProblem, masker, messageOf } from "@lsphost/loader";
import { append } from "./languages/language.js";
import { counted, printable, type Style } from "./render.js";
import type { Placement } from "./servers/placement.js";
import type { Route } from "./servers/router.js";
import type { Server } from "./servers/server.js";
import { needsTrust } from "./servers/trust.js";
import type { DoctorReport, LanguageHealth } from "./types.js";
import type { Call } from "./workspace/workspace.js";

const WHY = {
  "plugin-dir": "given with --plugin-dir",
  settings: "named in your settings",
  installed: "from an installed plugin",
  bundled: "the first bundled one that is installed",
};

/** For each language of the workspace, starts the server that would answer. */
export async function examine(call: Call): Promise<DoctorReport> {
  const { root, config, router, tree } = call.workspace;
  const groups = new Map<string, { file: string; route: Route }[]>();
  for (const file of tree.files()) {
    const route = router.route(file, call.env);
    const key = route.main[0]?.key ?? route.missing[0]?.spec.name ?? (router.isDisabled(file) ? "disabled" : undefined);
    if (key) append(groups, key, { file, route });
  }
  const languages: LanguageHealth[] = [];
  for (const members of [...groups.values()].sort((a, b) => b.length - a.length)) {
    const [{ file, route }] = members as [{ file: string; route: Route }];
    const ids = new Set(members.map((member) => router.languageOf(member.file)));
    const optional =
      (route.main[0] ?? route.missing[0])?.spec.optional ?? route.main.length + route.missing.length === 0;
    const health: LanguageHealth = {
      language: [...ids].join(", "),
      files: members.length,
      ok: false,
      optional,
      notes: [],
    };
    if (route.main.length === 0) health.notes.push(route.missing[0]?.reason ?? router.explainNoServer(file, route));
    for (const placement of route.main) if (!health.ok) await tryServer(call, placement, file, health);
    for (const companion of route.companions) {
      const beside: LanguageHealth = { ...health, ok: false, notes: [] };
      await tryServer(call, companion, file, beside);
      health.notes.push(...(beside.ok ? [`${companion.spec.name} runs beside it`] : beside.notes));
    }
    health.notes.push(...route.missing.filter(({ spec }) => spec.companion).map(({ reason }) => reason));
    languages.push(health);
  }
  const problems = [...config.problems, ...config.plugins.flatMap((plugin) => (plugin.enabled ? plugin.problems : []))];
  return { root, trusted: config.trusted, languages, problems };
}

export function renderDoctor({ root, trusted, languages, problems }: DoctorReport, style: Style): string {
  const lines = [`Workspace: ${printable(root)} (${trusted ? "trusted" : "not trusted"})`];
  for (const {
    language,
    files,
    ok,
    optional,
    server,
    why,
    root,
    program,
    diagnostics,
    startMs,
    notes,
    needsTrust,
  } of languages) {
    const verdict = ok
      ? `${server} works`
      : (optional ? style.faint : style.error)(
          server
            ? `${server} ${needsTrust ? "was not started" : "does not start"}`
            : `no server${optional ? " (optional)" : ""}`,
        );
    const facts = ok
      ? [`${why}; root ${root}; ready in ${startMs} ms; diagnostics by ${diagnostics}`, program ?? ""]
      : [];
    lines.push(
      `${printable(language)} (${counted(files, "file")}): ${verdict}`,
      ...[...facts, ...notes].map((note) => `  ${printable(note)}`),
    );
  }
  if (languages.length === 0)
    lines.push("No file here is of a type that a plugin serves. Find one with: lsphost plugin search");
  return [...lines, ...problems.map((problem) => printable(formatProblem(problem)))].join("\n");
}

async function tryServer(call: Call, placement: Placement, file: string, health: LanguageHealth): Promise<void> {
  const { spec, root, program, launch } = placement;
  const server: Server = call.workspace.pool.serverAt(placement);
  Object.assign(health, {
    server: spec.name,
    why: WHY[spec.origin],
    root: call.workspace.display(root),
    program: program.file,
  });
  health.needsTrust = !server.client && needsTrust(call.workspace.config, spec) ? true : undefined;
  if (health.needsTrust) {
    health.notes.push(
      `${spec.name} runs the project's code, and this project is not trusted. To try it: lsphost trust`,
    );
    return;
  }
  const started = Date.now();
  try {
    await server.use(call, async (client) => {
      const gap = await client.prepare(file, {}, call.signal);
      Object.assign(health, { ok: true, startMs: Date.now() - started, diagnostics: client.dialect.method });
      health.notes.push(...launch.notes.map(masker(launch.secrets)), ...(gap ? [`It ${gap}.`] : []));
    });
  } catch (error) {
    health.notes.push(messageOf(error));
  }
}
