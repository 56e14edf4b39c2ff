import { cpSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { userFolders } from "@lsphost/base";
import type { ServerTrial } from "@lsphost/host";
import type { ServerSpec } from "@lsphost/loader";
import { testAcrossFiles, testPlantedError } from "./across-files.js";
import { type Failure, remedyFor } from "./remedies.js";
import type { ServerTest } from "./report.js";
import { markedLines, testSample } from "./samples.js";

const STDERR_LINES = 12;

/** Starts one server, and puts `files` of the project at `root` to it. Its log is kept in the user's log folder. */
export async function testServer(
  trial: ServerTrial,
  spec: ServerSpec,
  root: string,
  files: string[],
): Promise<ServerTest> {
  const test: ServerTest = { name: spec.name, outcome: "passed", program: trial.program, actions: [], samples: [] };
  const { serverFailure, sampleFailure } = await exercise(trial, spec, root, files, test);
  const failure = serverFailure ?? sampleFailure;
  const log = path.join(userFolders().logs, "plugin-test", path.basename(trial.log.file));
  const hasLog = existsSync(trial.log.file);
  if (hasLog) cpSync(trial.log.file, log);
  if (!failure) return trial.log.tracing ? { ...test, log } : test;
  const stderr = hasLog ? ownWords(readFileSync(log, "utf8")) : "";
  return { ...test, outcome: "failed", reason: serverFailure?.message, stderr, remedy: remedyFor(failure), log };
}

async function exercise(
  trial: ServerTrial,
  spec: ServerSpec,
  root: string,
  files: string[],
  test: ServerTest,
): Promise<{ serverFailure?: Failure; sampleFailure?: Failure }> {
  const hasDiagnostics = spec.diagnostics !== false;
  const started = Date.now();
  let serverFailure: Failure | undefined = await trial.start();
  if (serverFailure) return { serverFailure };
  test.startMs = Date.now() - started;
  test.version = trial.facts.version;
  let sampleFailure: Failure | undefined;
  // Known errors go first: a cold server is the likeliest to miss one.
  const ordered = files.toSorted((a, b) => markedLines(b).length - markedLines(a).length);
  for (const file of hasDiagnostics ? ordered : []) {
    const { failure, ...sample } = await testSample(trial, file);
    test.samples.push({ path: path.relative(root, file).replaceAll(path.sep, "/"), ok: !failure, ...sample });
    sampleFailure ??= failure;
  }
  if (test.samples.length === 0) {
    serverFailure = await trial.roundTrip();
  } else if (!sampleFailure && !spec.companion) {
    const { detail, failure } = await testAcrossFiles(trial, spec, files);
    test.acrossFiles = detail;
    sampleFailure = failure;
    serverFailure = await testPlantedError(trial, spec, files);
  }
  test.actions = [...(hasDiagnostics ? ["diagnostics", "check"] : []), ...trial.facts.actions];
  test.diagnostics = hasDiagnostics ? trial.facts.method : "off";
  return { serverFailure, sampleFailure };
}

/** The end of what the server itself wrote, without our entries and time stamps. */
function ownWords(log: string): string {
  const [, ...parts] = log.split(/^\d{4}-\S+Z (\S+) ?/m);
  const texts = parts.filter((_, index) => index % 2 === 1 && ["stderr", "message"].includes(parts[index - 1] ?? ""));
  return texts
    .join("")
    .trim()
    .split("\n")
    .slice(-STDERR_LINES)
    .map((line) => line.slice(0, 300))
    .join("\n");
}
