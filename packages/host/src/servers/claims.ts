import path from "node:path";
import type { Claim, FileTypes } from "@lsphost/loader";
import { interpreterOf } from "../files/disk.js";

/** The claims on a file by its name or, if that has no suffix, by its `#!` line. */
export function claimsOn(types: FileTypes, file: string): Claim[] {
  const byName = types.claimsOn(file);
  const interpreter = byName.length === 0 && !path.basename(file).includes(".") && interpreterOf(file);
  return interpreter ? types.claimsOnScript(interpreter) : byName;
}
