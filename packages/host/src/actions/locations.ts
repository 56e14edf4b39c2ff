import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import path from "node:path";
import type { Feature } from "@lsphost/client";
import type { Location, LocationLink } from "vscode-languageserver-protocol";
import { locationLine } from "../render.js";
import { byPlace, distinct, ItemMaker, resultOf } from "../results.js";
import { ask, type Scope } from "../servers/ask.js";
import { positionParams, resolveTarget, TARGET_INPUTS } from "../symbols/target.js";
import { LineCache } from "../workspace/line-cache.js";
import type { Action } from "./action.js";

export const definition: Action = locationAction(
  "definition",
  "Where a symbol is defined",
  "textDocument/definition",
  "file",
);

export const typeDefinition: Action = locationAction(
  "type_definition",
  "Where a symbol's type is defined",
  "textDocument/typeDefinition",
  "file",
);

export const references: Action = locationAction(
  "references",
  "Every use of a symbol, and its definition",
  "textDocument/references",
  "project",
);

export const implementation: Action = locationAction(
  "implementation",
  "What implements an interface or method",
  "textDocument/implementation",
  "project",
);

function locationAction(name: string, summary: string, feature: Feature, scope: Scope): Action {
  return {
    name,
    summary,
    inputs: TARGET_INPUTS,
    positional: ["<target>"],
    example: "src/config.ts:Config.load",
    nothing: `No ${name.replace("_", " ")} found.`,
    render: ({ items }, style) => items.map((item) => locationLine(item, style)),

    async run(call, request) {
      const target = await resolveTarget(call, request);
      const context = feature === "textDocument/references" ? { includeDeclaration: true } : undefined;
      const maker = new ItemMaker(call.workspace, (file) => call.workspace.part(LineCache).of(file));
      // An index can outlive a file.
      const isGone = (file: string): boolean =>
        path.isAbsolute(file) && !call.workspace.tree.isWatched(file) && !existsSync(file);
      const { answer, gap } = await ask(call, target.file, feature, scope, async ({ session }) => {
        // Without a token of ours, pyright spends a round trip on asking for one.
        const params = { ...positionParams(target), context, workDoneToken: context && randomUUID() };
        const found = await session.request<Location | (Location | LocationLink)[] | null>(
          feature,
          params,
          call.signal,
        );
        return [found ?? []].flat().flatMap((place) => {
          const [uri, range] =
            "targetUri" in place ? [place.targetUri, place.targetSelectionRange] : [place.uri, place.range];
          return isGone(maker.fileOf(uri)) ? [] : maker.at(maker.fileOf(uri), range);
        });
      });
      return resultOf(distinct(answer).sort(byPlace), gap);
    },
  };
}
