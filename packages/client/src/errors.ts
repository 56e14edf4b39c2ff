/** The server gave no usable answer. The message completes a sentence that starts with the server's name. */
export class ServerError extends Error {
  override readonly name = "ServerError";

  constructor(
    readonly kind: "exited" | "timeout" | "rejected" | "unsupported",
    message: string,
  ) {
    super(message);
  }
}

export function seconds(milliseconds: number): string {
  return `${milliseconds / 1000} s`;
}
