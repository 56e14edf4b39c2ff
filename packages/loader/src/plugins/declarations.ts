import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { isRecord, isUnder } from "@lsphost/base";
import { UNDOCUMENTED_WRAPPERS } from "../other-hosts.js";
import { readDataFile } from "../reading/data-file.js";
import { type Report, skippingServer, within } from "../reading/report.js";
import type { Plugin } from "./plugin.js";

/** Collects raw server entries; a later one replaces an earlier one of the same name. */
export class Declarations {
  readonly byName = new Map<string, { raw: unknown; report: Report }>();
  private readonly files = new Set<string>();

  constructor(private readonly plugin: Pick<Plugin, "root" | "inputs" | "problems">) {}

  add(declared: unknown, report: Report): void {
    if (Array.isArray(declared)) {
      for (const [index, item] of declared.entries()) this.add(item, within(report, index));
    } else if (isRecord(declared)) {
      this.addMap(declared, report);
    } else if (typeof declared === "string") {
      const { root, inputs } = this.plugin;
      const file = path.resolve(root, declared);
      inputs.push(declared);
      if (existsSync(file) && isUnder(realpathSync(root), realpathSync(file))) this.addFile(file);
      else report("error", [], `"${declared}" is not a file inside the plugin.`, 'Give a path such as "./.lsp.json".');
    } else if (declared !== undefined) {
      report("error", [], '"lspServers" holds neither a path nor a map of servers.', "Remove that item.");
    }
  }

  addFile(file: string): void {
    if (this.files.has(file)) return;
    this.files.add(file);
    const data = readDataFile(file, this.plugin.problems);
    if (data) this.addMap(data.value, skippingServer(data.report));
  }

  private addMap(map: Record<string, unknown>, report: Report): void {
    for (const [name, raw] of Object.entries(map)) {
      if (name === "$schema") continue;
      const isWrapper = isRecord(raw) && !("command" in raw);
      if (isWrapper && name === "lspServers") {
        this.addMap(raw, within(report, name));
      } else if (isWrapper && UNDOCUMENTED_WRAPPERS.includes(name)) {
        report("warning", [name], `Other hosts do not read servers inside "${name}".`, "Move them to the top level.");
        this.addMap(name === "languages" ? keyedByLanguage(raw) : raw, within(report, name));
      } else {
        this.byName.set(name, { raw, report: within(report, name) });
      }
    }
  }
}

function keyedByLanguage(map: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(map).map(([id, raw]) => [id, isRecord(raw) ? { languages: [id], ...raw } : raw]),
  );
}
