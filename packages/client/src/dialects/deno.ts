import type { ServerError } from "../transport/errors.js";
import { GenericDialect } from "./generic.js";

/** Deno's server. Its requests wait for loading, and it watches only configuration. */
export class DenoDialect extends GenericDialect {
  override readonly sharesUnsavedText = true;
  override readonly asksForSettings = true;
  override readonly symbolLimit = 256;

  override async whenLoaded(): Promise<ServerError | undefined> {
    return undefined;
  }
}
