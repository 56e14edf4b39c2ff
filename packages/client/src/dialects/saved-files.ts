import { GenericDialect } from "./generic.js";

/** Servers whose full check reads the disk, whatever text they were sent. */
export class SavedFilesDialect extends GenericDialect {
  override readonly checksUnsavedText = false;
}
