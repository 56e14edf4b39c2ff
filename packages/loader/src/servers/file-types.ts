import path from "node:path";
import type { ServerSpec } from "./spec.js";

export interface Claim {
  spec: ServerSpec;
  languageId: string;
}

/** What may follow a program's name, as in "python3.13t" or "ruby-3.2". */
const VERSION_SUFFIX = /^(?:[-.]?\d[\d.]*[a-z]?)?(?:\.exe)?$/i;

/** Which servers claim a file, by its name or by the program in its `#!` line. */
export class FileTypes {
  /** Keyed by a lower-case extension, or by "/" and a lower-case file name. */
  private readonly claims = new Map<string, (Claim & { written: string })[]>();

  constructor(private readonly servers: ServerSpec[]) {
    for (const spec of servers) {
      const names = Object.entries(spec.filenames).map(([name, id]) => [`/${name}`, id] as const);
      for (const [written, languageId] of [...names, ...Object.entries(spec.extensionToLanguage)]) {
        const claims = this.claims.get(written.toLowerCase()) ?? [];
        claims.push({ spec, languageId, written });
        this.claims.set(written.toLowerCase(), claims);
      }
    }
  }

  /** Best first: a whole name, then the longest suffix, then exact letter case, then load order. */
  claimsOn(file: string): Claim[] {
    const name = path.basename(file);
    const keys = [`/${name}`];
    for (let dot = name.indexOf("."); dot >= 0; dot = name.indexOf(".", dot + 1)) keys.push(name.slice(dot));
    const found = new Map<ServerSpec, Claim>();
    for (const key of keys) {
      const claims = this.claims.get(key.toLowerCase()) ?? [];
      for (const claim of [...claims.filter(({ written }) => written === key), ...claims]) {
        if (!found.has(claim.spec)) found.set(claim.spec, claim);
      }
    }
    return [...found.values()];
  }

  /** The claims on a script that `program` runs, in load order. `program` may be a path, and may end in a version. */
  claimsOnScript(program: string): Claim[] {
    const name = path.win32.basename(program);
    const isVersionOf = (known: string): boolean =>
      name.startsWith(known) && VERSION_SUFFIX.test(name.slice(known.length));
    return this.servers.flatMap((spec) => {
      const matches = Object.entries(spec.interpreters ?? {}).filter(([known]) => isVersionOf(known));
      const [longest] = matches.sort(([a], [b]) => b.length - a.length);
      return longest ? [{ spec, languageId: longest[1] }] : [];
    });
  }
}
