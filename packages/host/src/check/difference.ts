import { comparableText } from "../files/comparable.js";
import { withAliases } from "../files/links.js";
import { isSameText, type Text, type TextChange, type Texts } from "../model/text.js";
import type { Call } from "../servers/call.js";
import type { DiskRevision } from "./disk-history.js";
import { fingerprintOf } from "./fingerprint.js";

/** The disk as it is, with `overrides` laid over it. */
export interface State {
  overrides: Texts;
  fingerprint: bigint;
}

/** The two states that a check compares, and the files in which they differ. */
export interface Difference {
  before: State;
  after: State;
  /** A file that a link shows at a second path is here under both. */
  changes: Map<string, TextChange>;
}

/** `old` is the baseline's text of each file that differs from the disk, and `proposed` the text to check in its place. */
export function differenceOf(
  { files: { tree }, snapshot }: Call,
  now: DiskRevision,
  old: Texts,
  proposed: Texts,
): Difference {
  const files = [...old.keys(), ...proposed.keys()];
  const disk = new Map(files.map((file) => [file, now.dirty.get(file) ?? comparableText(snapshot, file)]));
  const stateWith = (texts: Texts): State => {
    const overrides = new Map([...texts].filter(([file, text]) => !isSameText(text, disk.get(file) ?? null)));
    let { fingerprint } = now;
    for (const [file, text] of overrides)
      fingerprint ^= fingerprintOf(file, text) ^ fingerprintOf(file, disk.get(file) ?? null);
    return { overrides, fingerprint };
  };
  const changes: TextChange[] = [];
  for (const [file, onDisk] of disk) {
    const change = {
      file,
      before: old.has(file) ? (old.get(file) as Text) : onDisk,
      after: proposed.get(file) ?? onDisk,
    };
    if (!isSameText(change.before, change.after)) changes.push(change);
  }
  const byFile = new Map(withAliases(tree, changes).map((change) => [change.file, change]));
  return { before: stateWith(old), after: stateWith(proposed), changes: byFile };
}
