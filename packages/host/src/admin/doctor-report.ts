import { counted, formatProblem, printable, type Style } from "@lsphost/base";
import type { DoctorReport, LanguageHealth } from "../model/types.js";

const MAX_LISTED = 10;

export function renderDoctor({ root, trusted, languages, problems }: DoctorReport, style: Style): string {
  const none = "No file here is of a type that a plugin serves. Find one with: lsphost plugin search";
  return [
    `Workspace: ${printable(root)} (${trusted ? "trusted" : "not trusted"})`,
    ...(languages.length > 0 ? languages.flatMap((health) => languageLines(health, style)) : [none]),
    ...problems.map((problem) => printable(formatProblem(problem))),
  ].join("\n");
}

function languageLines(health: LanguageHealth, style: Style): string[] {
  const { language, files, ok, why, root, program = "", diagnostics, startMs, notes } = health;
  const facts = ok ? [`${why}; root ${root}; ready in ${startMs} ms; diagnostics by ${diagnostics}`, program] : [];
  return [
    `${printable(language)} (${counted(files, "file")}): ${headline(health, style)}`,
    ...[...facts, ...buildLines(health), ...notes].map((note) => `  ${printable(note)}`),
  ];
}

function buildLines({ builds = [], inNoBuild = [] }: LanguageHealth): string[] {
  const listed = (names: string[]): string =>
    [
      ...names.slice(0, MAX_LISTED),
      ...(names.length > MAX_LISTED ? [`${names.length - MAX_LISTED} more (see --json)`] : []),
    ].join("; ");
  const described = builds.map(({ name, files }) => `${name} (${counted(files, "file")})`);
  return [
    ...(builds.length > 0 ? [`builds: ${listed(described)}`] : []),
    ...(inNoBuild.length > 0 ? [`in no build: ${listed(inNoBuild)}`] : []),
  ];
}

function headline({ ok, optional, server, needsTrust, buildFailed }: LanguageHealth, style: Style): string {
  if (ok) return `${server} works`;
  const mark = optional ? style.faint : style.error;
  if (!server) return mark(`no server${optional ? " (optional)" : ""}`);
  if (buildFailed) return style.error(`${server} cannot load the project`);
  return mark(`${server} ${needsTrust ? "was not started" : "does not start"}`);
}
