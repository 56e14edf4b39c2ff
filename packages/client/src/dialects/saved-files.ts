import { Dialect } from "./generic.js";

/** Servers whose full check reads the disk, whatever text they were sent. */
export class SavedFilesDialect extends Dialect {
  override readonly checksUnsavedText = false;
}
