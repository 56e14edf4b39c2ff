// History compares files as texts. A link, and a file that is not held as text, get a stand-in that no text equals.

import { entryAt, stampOf } from "@lsphost/base";
import type { Text, TextChange } from "../model/text.js";
import { linkTargetOf, MAX_SOURCE_BYTES, Unreadable } from "./disk.js";
import type { Snapshot } from "./snapshot.js";

const LINK = "\0link ";
const OPAQUE = "\0opaque ";

export function linkText(target: string): string {
  return LINK + target;
}

/** `identity` must differ whenever the content does. */
export function opaqueText(identity: string): string {
  return OPAQUE + identity;
}

export function isOpaque(text: Text): boolean {
  return text?.startsWith(OPAQUE) ?? false;
}

/** The target, if the text stands for a link. */
export function linkTargetIn(text: Text): string | undefined {
  return text?.startsWith(LINK) ? text.slice(LINK.length) : undefined;
}

/** A file that cannot be read still counts as changed when it is written, and checking it gives the reason. */
export function comparableText(snapshot: Snapshot, file: string, maxBytes: number = MAX_SOURCE_BYTES): Text {
  const stats = entryAt(file);
  if (stats?.isSymbolicLink()) return linkText(linkTargetOf(file) ?? "");
  if (!stats?.isFile()) return null;
  const text = stats.size <= maxBytes ? snapshot.read(file) : undefined;
  return text === undefined || text instanceof Unreadable ? opaqueText(String(stampOf(file))) : text;
}

export function isLinkChange({ before, after }: TextChange): boolean {
  return [before, after].some((text) => linkTargetIn(text) !== undefined);
}
