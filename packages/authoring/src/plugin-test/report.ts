import { formatProblem, oneLine, type Problem, printable, type Style } from "@lsphost/base";

export interface PluginTestReport {
  plugin: string;
  ok: boolean;
  servers: ServerTest[];
  problems: Problem[];
}

export interface ServerTest {
  name: string;
  outcome: "passed" | "failed" | "skipped";
  program?: string;
  /** As the server states it, if it does. */
  version?: string;
  /** From the start of the process to the end of the handshake. */
  startMs?: number;
  actions: string[];
  /** How its diagnostics are obtained. */
  diagnostics?: string;
  samples: SampleTest[];
  /** Whether a change to one sample was seen in another, and in memory too. */
  acrossFiles?: string;
  /** Why it failed or was skipped, and what to do about it. */
  reason?: string;
  remedy?: string;
  /** On failure: the end of what the server wrote to stderr or logged. */
  stderr?: string;
  log?: string;
}

export interface SampleTest {
  /** Relative to `samples/`. */
  path: string;
  ok: boolean;
  /** What was found, or what went wrong. */
  detail: string;
  ms: number;
  /** The time to see the known error again after an edit moved it. */
  editMs?: number;
}

export function renderPluginTest({ plugin, ok, servers, problems }: PluginTestReport, style: Style): string {
  return [
    ...problems.map((problem) => printable(formatProblem(problem))),
    ...servers.flatMap((server) => serverLines(server, style)),
    `${oneLine(plugin)} ${ok ? "passed" : style.error("failed")}.`,
  ].join("\n");
}

function serverLines(server: ServerTest, style: Style): string[] {
  const { name, outcome, program, version, startMs, actions, diagnostics, samples } = server;
  const noSamples = outcome === "passed" && samples.length === 0;
  const rows: [string, string | undefined][] = [
    ["program", program && version ? `${program} (${oneLine(version, 60)})` : program],
    ["start-up", startMs === undefined ? undefined : `${startMs} ms`],
    ["actions", actions.join(" ")],
    ["diagnostics", diagnostics],
    ...samples.map((sample): [string, string] => [sample.ok ? "sample" : "FAILED", sampleLine(sample)]),
    ["samples", noSamples ? 'none: add a file to samples/, with "expect-error" on a faulty line' : undefined],
    ["two files", server.acrossFiles],
    ["reason", server.reason],
    ["stderr", server.stderr],
    ["remedy", server.remedy],
    ["log", server.log],
  ];
  const labelled = (label: string, text: string): string =>
    `  ${label.padEnd(12)} ${printable(text).replaceAll("\n", `\n${" ".repeat(15)}`)}`;
  return [
    `${oneLine(name)}: ${outcome === "failed" ? style.error(outcome) : outcome}`,
    ...rows.flatMap(([label, text]) => (text ? labelled(label, text) : [])),
  ];
}

function sampleLine({ path, detail, ms, editMs }: SampleTest): string {
  return `${path}: ${detail} (${ms} ms${editMs === undefined ? "" : `; ${editMs} ms after an edit`})`;
}
