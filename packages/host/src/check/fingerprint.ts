import { createHash, randomBytes } from "node:crypto";
import { type Text, withUnixLineEnds } from "../model/text.js";

/** One file's share of a fingerprint. Shares are combined by XOR, so a file's text can be swapped in and out. */
export function fingerprintOf(file: string, text: Text): bigint {
  if (text === null) return 0n;
  return BigInt(`0x${createHash("sha1").update(file).update("\0").update(withUnixLineEnds(text)).digest("hex")}`);
}

export function randomFingerprint(): bigint {
  return BigInt(`0x${randomBytes(20).toString("hex")}`);
}
