import { isUnder, realPath } from "@lsphost/base";
import { toPath, toUri } from "@lsphost/client";
import type { Diagnostic, Range } from "vscode-languageserver-protocol";
import { remembered } from "../model/collections.js";
import { SEVERITIES } from "../model/items.js";
import type { Item } from "../model/types.js";
import type { Snapshot } from "./snapshot.js";
import type { WorkspaceFiles } from "./workspace-files.js";

const MAX_LINE_CHARACTERS = 1000;

/** Turns a server's ranges into items that quote the snapshot. */
export class ItemMaker {
  private readonly sources = new Map<string, { path: string; lines: string[] }>();
  private readonly realPaths = new Map<string, string>();

  constructor(
    private readonly files: WorkspaceFiles,
    private readonly snapshot: Snapshot,
  ) {}

  /** The real path behind a URI, which a server may have reached through a link. */
  fileOf(uri: string): string {
    return remembered(this.realPaths, uri, () => {
      const file = toPath(uri);
      const isKnown = file === uri || (isUnder(this.files.root, file) && this.files.tree.isWatched(file));
      return isKnown ? file : realPath(file);
    });
  }

  at(file: string, { start, end }: Range): Item {
    const source = remembered(this.sources, file, () => ({
      path: this.files.display(this.files.tree.links.size > 0 ? this.fileOf(toUri(file)) : file),
      lines: this.snapshot.lines(file),
    }));
    return {
      path: source.path,
      line: start.line + 1,
      column: start.character + 1,
      endLine: end.line + 1,
      endColumn: end.character + 1,
      text: source.lines[start.line]?.slice(0, MAX_LINE_CHARACTERS) ?? "",
    };
  }

  diagnostic(file: string, { range, severity = 1, message, source, code }: Diagnostic, serverName: string): Item {
    const item = {
      ...this.at(file, range),
      severity: SEVERITIES[severity - 1] ?? "error",
      message: typeof message === "string" ? message : message.value,
      source: source || serverName,
    };
    return code === undefined || code === null || code === "" ? item : { ...item, code };
  }
}
