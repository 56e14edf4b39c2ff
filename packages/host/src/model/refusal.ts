import { LsphostError } from "@lsphost/base";

export const BY_HAND = "Make this change by hand.";

/** The error of an edit that was not made. */
export function refusal(cause: string, next: string): LsphostError {
  return new LsphostError("refused", `${cause}. Nothing was changed. ${next}`);
}
