import { isDeepStrictEqual } from "node:util";
import { isRecord, LsphostError } from "@lsphost/base";
import { parse, stringify, TomlError } from "smol-toml";
import type { Payload } from "../formats/format.js";
import type { ServerList } from "./entries.js";

const HEADER = /^\s*\[/;
const OWN_HEADER = /^\s*\[\s*mcp_servers\s*\.\s*(["']?)lsphost\1\s*[.\]]/;

/** Codex's config.toml. No TOML library keeps comments, so lsphost's table is changed as lines, and the result checked. */
export class TomlDocument implements ServerList {
  readonly changes: string[] = [];
  private content: Content;

  constructor(
    readonly file: string,
    public text: string,
  ) {
    try {
      this.content = contentOf(text);
    } catch (error) {
      // Its later lines quote the file, which can hold secrets.
      const cause = error instanceof TomlError ? `${error.line}: ${error.message.split("\n")[0]}` : "1: Invalid TOML";
      throw new LsphostError("refused", `${file}:${cause}. Correct it first. Nothing was changed.`);
    }
  }

  get isEmpty(): boolean {
    return this.text.trim() === "";
  }

  get server(): Payload | undefined {
    return isRecord(this.content.own) ? this.content.own : undefined;
  }

  set server(entry: Payload | undefined) {
    const lineEnd = this.text.includes("\r\n") ? "\r\n" : "\n";
    let text = withoutOwnTable(this.text);
    if (entry) {
      const gap = text === "" ? "" : text.endsWith("\n") ? "\n" : "\n\n";
      text += `${gap}${stringify({ mcp_servers: { lsphost: entry } }).trim()}\n`.replaceAll("\n", lineEnd);
    }
    const wanted = { ...this.content, own: entry };
    if (!holds(text, wanted)) {
      const remedy = "Give each server a table of its own, as in [mcp_servers.lsphost]. Nothing was changed.";
      throw new LsphostError("refused", `Cannot change the servers in ${this.file} as they are written. ${remedy}`);
    }
    this.text = text;
    this.content = wanted;
  }
}

interface Content {
  own: unknown;
  others: Payload;
  settings: Payload;
}

function contentOf(text: string): Content {
  const parsed = parse(text.replace(/^\ufeff/, ""), { integersAsBigInt: "asNeeded" });
  const { mcp_servers: servers, ...settings } = structuredClone(parsed);
  const { lsphost: own, ...others }: Payload = isRecord(servers) ? servers : { servers };
  return { own, others: servers === undefined ? {} : others, settings };
}

function holds(text: string, wanted: Content): boolean {
  try {
    return isDeepStrictEqual(contentOf(text), wanted);
  } catch {
    return false;
  }
}

/** Lines of comment stay, even inside the table: the last ones belong to whatever comes next. */
function withoutOwnTable(text: string): string {
  const kept: string[] = [];
  let isOwn = false;
  for (const line of text.split(/(?<=\n)/)) {
    if (HEADER.test(line)) isOwn = OWN_HEADER.test(line);
    if (OWN_HEADER.test(line) && kept.at(-1)?.trim() === "") kept.pop();
    if (!isOwn || /^\s*(#|$)/.test(line)) kept.push(line);
  }
  return kept.join("");
}
