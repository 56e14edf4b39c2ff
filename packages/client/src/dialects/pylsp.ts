import { ServerError } from "../transport/errors.js";
import type { DiagnosticsMethod } from "./dialect.js";
import { GenericDialect } from "./generic.js";

/** pylsp. It checks one file at a time, and its searches stop after a few dozen files. */
export class PylspDialect extends GenericDialect {
  protected override readonly publishesOnce = true;

  override get checksAcrossFiles(): boolean {
    return false;
  }

  override get method(): DiagnosticsMethod {
    return "versioned publish";
  }

  override async whenLoaded(): Promise<undefined> {}

  override async whenIndexed(): Promise<ServerError> {
    return new ServerError("capped", "searches only a part of the project", "pyright searches all of it.");
  }
}
