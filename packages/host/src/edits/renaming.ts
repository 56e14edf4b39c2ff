import { type LsphostError, realPath } from "@lsphost/base";
import { type ServerClient, toPath } from "@lsphost/client";
import type { RenameOptions, WorkspaceEdit } from "vscode-languageserver-protocol";
import { straysAmong } from "../files/strays.js";
import type { Navigator, RenameRequest } from "../languages/language.js";
import { describeGaps } from "../model/gap-text.js";
import { positionParams, type Target } from "../model/places.js";
import { refusal } from "../model/refusal.js";
import type { Gap } from "../model/types.js";
import { hasFileOperations, stepsOf, textEditsOf } from "../model/workspace-edit.js";
import { requireFeature, showing } from "../servers/ask.js";
import type { Call } from "../servers/call.js";
import { gapOf } from "../servers/failures.js";
import type { Server } from "../servers/server.js";
import { navigatorOf } from "../symbols/navigator.js";
import { outOfReach, textsForSearch } from "../symbols/reach.js";
import type { Draft } from "./draft.js";
import { NeighbourRenames } from "./neighbour-renames.js";
import { askForRename, joinEdits, type RenameInBuilds } from "./rename-across-builds.js";

const FEATURE = "textDocument/rename";

/** One rename, on one server, and with what other builds add. */
export class Renaming {
  private readonly navigator: Navigator;
  private readonly neighbours: NeighbourRenames;

  constructor(
    private readonly call: Call,
    private readonly server: Server,
    private readonly client: ServerClient,
    private readonly rename: Omit<RenameRequest, "askAt">,
    private readonly elsewhere: Pick<RenameInBuilds, "edits" | "gaps">,
  ) {
    this.navigator = navigatorOf(call, server, client);
    this.neighbours = new NeighbourRenames(call, server, this.navigator, rename);
  }

  /** Fills the draft, or refuses if a use could be missed. */
  async fill(draft: Draft): Promise<void> {
    const { call, server, client } = this;
    const { target, oldName } = this.rename;
    if (this.elsewhere.gaps.length > 0) throw couldMissUses(this.elsewhere.gaps, "Edit the uses by hand.");
    const shortfall = await client.prepare(target.file, { word: oldName }, call.signal);
    requireFeature(client, FEATURE, this.rename.target.file);
    if (shortfall) throw couldMissUses([gapOf(server.name, shortfall)], "Try again when that is resolved.");
    const request = { ...this.rename, askAt: (place: Target) => this.askAt(place) };
    const own = await showing(client, textsForSearch(call, server, oldName), () => this.wholeEdit(request));
    const joined = joinEdits(own, this.elsewhere.edits);
    if (!hasFileOperations(joined) && textEditsOf(joined).length === 0) throw await this.nothingToRename();
    const { edit: whole, gaps: unasked } = await this.neighbours.complete(joined);

    const edited = [...new Set(textEditsOf(whole).map(({ file }) => file))].map(realPath);
    const unseen = [...unasked, ...(await outOfReach(call, server, client, oldName, edited))];
    if (unseen.length > 0) throw couldMissUses(unseen, "Edit the uses by hand.");
    const edit = await this.withoutStrays(whole, edited, draft);
    await draft.add(edit);
    if (draft.filesWithAmbiguousBom.length === 0) this.refuseMisplaced(edit);
  }

  private async wholeEdit(request: RenameRequest): Promise<WorkspaceEdit> {
    const { language } = this.server.placement;
    const first = await this.askAt(request.target).catch(
      (error) => language.renameDespite?.(this.navigator, request, error) ?? Promise.reject(error),
    );
    return language.wholeRename(this.navigator, request, first);
  }

  private askAt(target: Target): Promise<WorkspaceEdit> {
    if (this.neighbours.isElsewhere(target.file)) return this.neighbours.askElsewhere(target);
    return askForRename(this.navigator, target, this.rename.newName);
  }

  /** Leaves copies and generated files out of the edit, unless one of them declares the name. */
  private async withoutStrays(edit: WorkspaceEdit, edited: string[], draft: Draft): Promise<WorkspaceEdit> {
    const { files } = this.call;
    const { copies, generated } = await straysAmong(files, this.rename.target.file, edited);
    const isStray = (file: string): boolean => copies.has(file) || generated.has(file);
    if (!edited.some(isStray)) return edit;
    const declarations = await this.navigator.locate("textDocument/definition", this.rename.target);
    // The transaction refuses the whole of it, and names the file.
    if (declarations.some((item) => isStray(files.targetOf(item).file))) return edit;
    draft.skipped.push(...generated);
    return {
      documentChanges: stepsOf(edit).filter(
        (step) => "kind" in step || !isStray(realPath(toPath(step.textDocument.uri))),
      ),
    };
  }

  /** An index that is out of date, or a server that counts lines in its own way, would have other text overwritten. */
  private refuseMisplaced(edit: WorkspaceEdit): void {
    const { oldName, newName } = this.rename;
    for (const {
      file,
      range: { start, end },
      newText,
    } of textEditsOf(edit)) {
      const isWholeName =
        newText === newName && start.line === end.line && end.character - start.character === oldName.length;
      const replaced = isWholeName
        ? this.call.snapshot.lines(file)[start.line]?.slice(start.character, end.character)
        : oldName;
      // Some languages ignore case.
      if (replaced?.toLowerCase() === oldName.toLowerCase()) continue;
      const place = this.placeOf({ file, position: start });
      throw refusal(`The server would rename "${oldName}" at ${place}, where it is not`, "Try: lsphost restart");
    }
  }

  /** Servers give their reason, such as that a library declares the name, only when asked to prepare a rename. */
  private async nothingToRename(): Promise<Error> {
    const { session, dialect } = this.client;
    const { target } = this.rename;
    await dialect.confirmAlive(this.call.signal);
    if (session.capabilities.optionsOf<RenameOptions>(FEATURE, target.file)?.prepareProvider)
      await session.request("textDocument/prepareRename", positionParams(target), this.call.signal);
    return refusal(
      `${this.server.name} finds nothing to rename at ${this.placeOf(target)}`,
      "Point at a name that this project declares.",
    );
  }

  private placeOf({ file, position }: Target): string {
    return `${this.call.files.display(file)}:${position.line + 1}:${position.character + 1}`;
  }
}

function couldMissUses(gaps: Gap[], next: string): LsphostError {
  return refusal(describeGaps(gaps, "A rename could miss uses:").replace(/\.$/, ""), next);
}
