import { cpSync, existsSync } from "node:fs";
import path from "node:path";
import type { Feature, ServerClient } from "@lsphost/client";
import { onlyServerErrors } from "../servers/assign.js";
import { readLogs } from "../servers/logs.js";
import type { Placement } from "../servers/placement.js";
import type { Server } from "../servers/server.js";
import type { Call } from "../workspace/workspace.js";
import type { ServerTest } from "./report.js";
import { markedLines, testSample, withoutLogAdvice } from "./samples.js";

const STDERR_LINES = 12;
const ACTIONS_BY_FEATURE: [Feature, string[]][] = [
  ["textDocument/definition", ["definition"]],
  ["textDocument/typeDefinition", ["type_definition"]],
  ["textDocument/references", ["references"]],
  ["textDocument/implementation", ["implementation"]],
  ["textDocument/hover", ["hover"]],
  ["textDocument/documentSymbol", ["symbols"]],
  ["workspace/symbol", ["workspace_symbols"]],
  ["textDocument/prepareCallHierarchy", ["incoming_calls", "outgoing_calls"]],
  ["textDocument/completion", ["completion"]],
  ["textDocument/codeAction", ["code_actions", "apply_code_action"]],
  ["textDocument/rename", ["rename"]],
  ["textDocument/formatting", ["format"]],
];
/** The first that matches a failure applies. */
const REMEDIES: [RegExp, string][] = [
  [
    /did not answer initialize/,
    'Many servers need an argument such as --stdio in "args". If it is only slow, raise "startupTimeout".',
  ],
  [/stdout/, 'Only the protocol may go to stdout. Check "args", and send a wrapper script\'s own output to stderr.'],
  [
    /exited|was ended|could not be started/,
    'Run the program by hand with its "args". It gets a scrubbed environment: put what else it needs in "env".',
  ],
  [
    /in unsaved text/,
    "The server checks the disk, not the text that it is sent, so `check` would miss its errors. Look for a setting that makes it check as one types.",
  ],
  [/still loading|did not answer/, 'If the server is only slow, raise "requestTimeout".'],
  [/published no diagnostics/, 'Check the language id. If the server is only slow, raise "diagnosticsTimeout".'],
  [
    /nothing was reported/,
    'Check the language id and "settings", that samples/ has the project files that the server needs, and that the mark is on the line it reports.',
  ],
  [/unexpected error/, 'Correct the sample, or write "expect-error" in a comment on that line.'],
];

/** Starts one server, and puts `files` to it. Its log is kept in `logFolder`. */
export async function testServer(
  call: Call,
  placement: Placement,
  files: string[],
  logFolder: string,
): Promise<ServerTest> {
  const { pool } = call.workspace;
  const server = pool.serverAt(placement);
  const test: ServerTest = {
    name: server.name,
    outcome: "passed",
    program: placement.program.file,
    actions: [],
    samples: [],
  };
  const error = await exercise(call, server, files, test).catch(onlyServerErrors);
  const reason = error && withoutLogAdvice(error.message);
  const failure = reason ?? test.samples.find(({ ok }) => !ok)?.detail;
  const [logged] = readLogs(pool.logFolder, server.name, Number.POSITIVE_INFINITY);
  const log = path.join(logFolder, path.basename(server.log.file));
  if (existsSync(server.log.file)) cpSync(server.log.file, log);
  if (failure === undefined) return server.log.tracing ? { ...test, log } : test;

  const remedy =
    REMEDIES.find(([pattern]) => pattern.test(failure))?.[1] ?? "Run again with --trace, and read the log.";
  return { ...test, outcome: "failed", reason, stderr: ownWords(logged?.lines ?? []), remedy, log };
}

async function exercise(call: Call, server: Server, files: string[], test: ServerTest): Promise<undefined> {
  const hasDiagnostics = server.placement.spec.diagnostics !== false;
  const started = Date.now();
  const client = await server.use(call, async (client) => client);
  test.startMs = Date.now() - started;
  test.version = client.session.serverInfo?.version;
  // Known errors go first: a cold server is the likeliest to miss one.
  const ordered = files.toSorted((a, b) => markedLines(b).length - markedLines(a).length);
  for (const file of hasDiagnostics ? ordered : []) test.samples.push(await testSample(call, server, file));
  // What the server registers on hearing that we are ready has arrived once it answers again.
  if (test.samples.length === 0) await server.use(call, ({ session }) => session.roundTrip(call.signal));
  test.actions = [...(hasDiagnostics ? ["diagnostics", "check"] : []), ...actionsOf(client)];
  test.diagnostics = hasDiagnostics ? client.dialect.method : "off";
}

function actionsOf({ session }: ServerClient): string[] {
  return ACTIONS_BY_FEATURE.flatMap(([feature, actions]) => (session.capabilities.supports(feature) ? actions : []));
}

/** The end of what the server itself wrote, without our entries and time stamps. */
function ownWords(logLines: string[]): string {
  const [, ...parts] = logLines.join("\n").split(/^\d{4}-\S+Z (\S+) ?/m);
  const texts = parts.filter((_, index) => index % 2 === 1 && ["stderr", "message"].includes(parts[index - 1] ?? ""));
  return texts
    .join("")
    .trim()
    .split("\n")
    .slice(-STDERR_LINES)
    .map((line) => line.slice(0, 300))
    .join("\n");
}
