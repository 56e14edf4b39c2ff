import type { TrialFailure } from "@lsphost/host";

/** What can go wrong with a sample, though the server answers. */
type SampleFault =
  | "missed_error"
  | "unexpected_error"
  | "ignores_unsaved_text"
  | "false_memory_baseline"
  | "unproven_memory_baseline"
  | "missed_planted_error";

export interface Failure {
  fault?: TrialFailure["fault"] | SampleFault;
  message: string;
}

const REMEDIES: Partial<Record<NonNullable<Failure["fault"]>, string>> = {
  no_handshake: 'Many servers need an argument such as --stdio in "args". If it is only slow, raise "startupTimeout".',
  not_protocol: 'Only the protocol may go to stdout. Check "args", and send a wrapper script\'s own output to stderr.',
  exited: 'Run the program by hand with its "args". It gets a scrubbed environment: put what else it needs in "env".',
  timeout: 'If the server is only slow, raise "requestTimeout".',
  no_publish: 'Check the language id. If the server is only slow, raise "diagnosticsTimeout".',
  ignores_unsaved_text:
    "The server checks the disk, not the text that it is sent, so `check` would miss its errors. Look for a setting that makes it check as one types.",
  false_memory_baseline:
    'It reads imports from disk, so `check` would take new errors for old. Set "memoryBaseline" to false.',
  unproven_memory_baseline: '"memoryBaseline" needs two samples to prove it, of which one imports the other.',
  missed_planted_error: 'Set "plantedError" to a line that is an error at the end of any file.',
  missed_error:
    'Check the language id and "settings", that samples/ has the project files that the server needs, and that the mark is on the line it reports.',
  unexpected_error: 'Correct the sample, or write "expect-error" in a comment on that line.',
};

export function remedyFor({ fault }: Failure): string {
  return (fault && REMEDIES[fault]) ?? "Run again with --trace, and read the log.";
}
