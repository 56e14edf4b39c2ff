import { isatty } from "node:tty";
import { oneLine } from "@lsphost/base";

/** Runs `work`. In a terminal it gets a function that shows its progress, beside a spinner. */
export async function withSpinner<T>(work: (show?: (message: string) => void) => Promise<T>): Promise<T> {
  if (process.env.TERM === "dumb" || !isatty(2)) return work();
  const { default: createSpinner } = await import("yocto-spinner");
  const spinner = createSpinner({ handleSignals: false });
  try {
    return await work((message) => {
      spinner.start().text = oneLine(message);
    });
  } finally {
    spinner.stop();
  }
}
