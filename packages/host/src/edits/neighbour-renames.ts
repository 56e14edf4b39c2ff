import { ServerError } from "@lsphost/client";
import type { WorkspaceEdit } from "vscode-languageserver-protocol";
import type { Navigator, RenameRequest } from "../languages/language.js";
import type { Target } from "../model/places.js";
import type { Gap } from "../model/types.js";
import { type FileTextEdit, hasFileOperations, textEditsOf, workspaceEditOf } from "../model/workspace-edit.js";
import type { Call } from "../servers/call.js";
import type { Server } from "../servers/server.js";
import { type Probed, placeKey, searchNeighbours, withNavigator } from "../symbols/neighbours.js";
import { askForRename } from "./rename-across-builds.js";

/** Carries a rename on to the other servers that share the language's files. The first server is held throughout. */
export class NeighbourRenames {
  private readonly edits = new Map<string, FileTextEdit>();

  constructor(
    private readonly call: Call,
    private readonly server: Server,
    private readonly navigator: Navigator,
    private readonly rename: Omit<RenameRequest, "askAt">,
  ) {}

  /** Whether the file is for another server, since the first cannot be asked about it. */
  isElsewhere(file: string): boolean {
    return (
      !!this.server.placement.language.neighbours && !this.navigator.client.session.options.project.languageOf(file)
    );
  }

  async askElsewhere(place: Target): Promise<WorkspaceEdit> {
    const server = await this.call.pool.mainFor(this.call, place.file);
    return this.use(server, place.file, (navigator) => askForRename(navigator, place, this.rename.newName));
  }

  /** `first`, with the edits that the other servers add. */
  async complete(first: WorkspaceEdit): Promise<{ edit: WorkspaceEdit; gaps: Gap[] }> {
    const { call, server, rename } = this;
    const { neighbours } = server.placement.language;
    const known = textEditsOf(first);
    if (!neighbours || hasFileOperations(first)) return { edit: first, gaps: [] };
    this.add(known);
    const isLocalAlias = known.some((edit) => neighbours.isImportAlias(edit.newText, rename));
    const gaps = isLocalAlias
      ? []
      : await searchNeighbours(call, {
          server,
          start: rename.target.file,
          word: rename.oldName,
          holders: [...new Set(known.map(({ file }) => file))],
          use: (other, file, work) => this.use(other, file, work),
          probe: (navigator, _server, place) => this.probe(navigator, place),
        });
    const edits = [...this.edits.values()];
    if (!edits.some(({ file }) => neighbours.includes(file))) return { edit: first, gaps };
    return { edit: workspaceEditOf(neighbours.mendRename(edits, rename, call.snapshot)), gaps };
  }

  /** A rename there is the same one if it meets ours, or stops at an import of what ours renames. */
  private async probe(navigator: Navigator, place: Target): Promise<Probed> {
    const { rename } = this;
    const edits = textEditsOf(await askForRename(navigator, place, rename.newName).catch(asNoEdit));
    const places = edits.map(startOf);
    const isKnown = (one: Target): boolean => this.edits.has(placeKey(one));
    const alias = edits.find(({ newText }) =>
      this.server.placement.language.neighbours?.isImportAlias(newText, rename),
    );
    if (alias) {
      const declarations = await navigator.locate("textDocument/definition", startOf(alias));
      if (declarations.some((item) => isKnown(navigator.files.targetOf(item))))
        this.add(edits.map((edit) => (edit === alias ? { ...edit, newText: rename.newName } : edit)));
      return { places, coversBuild: false };
    }
    if (places.some(isKnown)) this.add(edits);
    // A rename that started from a use may have stopped at an import or an export on its way to other files.
    return { places, coversBuild: false };
  }

  private add(edits: FileTextEdit[]): void {
    for (const edit of edits)
      if (!this.edits.has(placeKey(startOf(edit)))) this.edits.set(placeKey(startOf(edit)), edit);
  }

  private async use<T>(server: Server, file: string, work: (navigator: Navigator) => Promise<T>): Promise<T> {
    if (server !== this.server) return withNavigator(this.call, server, file, this.rename.oldName, work);
    const shortfall = await this.navigator.client.prepare(file, { word: this.rename.oldName }, this.call.signal);
    if (shortfall) throw shortfall;
    return work(this.navigator);
  }
}

function startOf({ file, range }: FileTextEdit): Target {
  return { file, position: range.start };
}

/** A server refuses to rename a word that is no name of the project's. */
function asNoEdit(error: unknown): WorkspaceEdit {
  if (error instanceof ServerError && error.kind === "rejected") return {};
  throw error;
}
