/** Bad input or a refusal. The message names the cause and the next step. */
export class LsphostError extends Error {
  override readonly name = "LsphostError";

  constructor(
    readonly code: "bad_input" | "not_found" | "ambiguous" | "limit" | "refused",
    message: string,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
