export const EXIT = { complete: 0, errorsFound: 1, badInput: 2, incomplete: 3 } as const;

export type Stream = "stdout" | "stderr";

/** Where a command's text goes: to this process's streams or, in the daemon, into the reply. */
export type Write = (stream: Stream, text: string) => void;

export function writeToProcess(stream: Stream, text: string): void {
  // A reader such as `head` may leave early.
  if (text) process[stream].off("error", ignore).on("error", ignore).write(text);
}

function ignore(): void {}
