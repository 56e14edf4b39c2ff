import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import {
  findWorkspace,
  isUnder,
  LsphostError,
  messageOf,
  printable,
  routeRequest,
  workspaceHolding,
} from "@lsphost/base";
import type { CallOptions, Link } from "@lsphost/daemon";
import type { ToolAnswer, ToolRequest } from "./method.js";

export interface Workspaces {
  /** The workspace in which the MCP server was started. */
  root: string;
  /** Whether `--root` named it. The client's roots then lead only to other work trees of its repository. */
  isFixed: boolean;
  linkTo(workspace: string): Link;
}

/** What a tool call gives the model, and the workspace that it came from. */
export interface Reply extends Omit<ToolAnswer, "text" | "problems"> {
  workspace: string;
  texts: string[];
}

/** One client's calls. It is a caller of its own in each work tree, with its own baseline and its own edits to undo. */
export class Connection {
  /** Where a request that names no place goes. */
  current: string;
  private first: string;
  private clientRoot: string | undefined;
  private readonly caller = `mcp:${randomUUID()}`;
  private readonly toldProblems = new Map<string, string[]>();

  constructor(private readonly workspaces: Workspaces) {
    this.first = workspaces.root;
    this.current = workspaces.root;
  }

  /** Takes in the folders that the client has open. It moves when the first of them changes, or its own is closed. */
  followRoots(folders: string[]): void {
    const { root, isFixed } = this.workspaces;
    const open = folders
      .filter((folder) => existsSync(folder))
      .flatMap((folder) => workspaceHolding(root, folder) ?? (isFixed ? [] : findWorkspace(folder)));
    const [leading] = open;
    if (!leading) return;
    const isInitial = this.clientRoot === undefined;
    if (isInitial && !isFixed && !open.includes(root) && !folders.some((folder) => isParentOf(folder, root))) {
      this.first = leading;
      this.current = leading;
    }
    if (!isInitial && (leading !== this.clientRoot || !open.includes(this.current))) this.current = leading;
    this.clientRoot = leading;
  }

  async call(writes: boolean, input: ToolRequest["input"], options: CallOptions): Promise<Reply> {
    try {
      const leftBehind = this.leaveIfRemoved(writes);
      const { workspace, request } = routeRequest(this.current, input, this.first);
      this.current = workspace;
      const { text, problems, ...rest } = await this.workspaces
        .linkTo(workspace)
        .call<ToolAnswer>("tool", { writes, input: request, caller: this.caller } satisfies ToolRequest, options);
      const news = problems.filter((problem) => !this.toldProblems.get(workspace)?.includes(problem));
      this.toldProblems.set(workspace, problems);
      const place = workspace === this.first ? [] : [`In the work tree ${workspace}. For another, give root.`];
      return { ...rest, workspace, texts: [text, ...[...leftBehind, ...place].map(printable), ...news] };
    } catch (error) {
      return { workspace: this.current, texts: [printable(messageOf(error))], isError: true };
    }
  }

  async trust(workspace: string): Promise<void> {
    await this.workspaces.linkTo(workspace).call("trust", undefined);
  }

  /** Goes back to the first workspace if the current one is gone. An edit that was meant for it is not made elsewhere. */
  private leaveIfRemoved(writes: boolean): string[] {
    if (this.current === this.first || existsSync(this.current)) return [];
    const note = `The work tree ${this.current} is gone, so requests go to ${this.first} again.`;
    this.current = this.first;
    if (writes) throw new LsphostError("refused", `${note} Nothing was changed. Ask again if you mean that one.`);
    return [note];
  }
}

/** A client may have a folder of many projects open, and start the server in one of them. */
function isParentOf(folder: string, workspace: string): boolean {
  return isUnder(folder, workspace) && workspaceHolding(workspace, folder) === undefined;
}
