import { printable, repositoryOf } from "@lsphost/base";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { Connection, Reply } from "./connection.js";

const TRUSTED = "The user has now trusted this project. Run check for what was left out.";

/** Asks the client's user whether to trust a project, once. The SDK then makes the same tool call again. */
export class TrustQuestion {
  private readonly asked = new Set<string>();
  /** The reply that waits for the user, by its workspace. */
  private readonly waiting = new Map<string, Reply>();

  constructor(
    private readonly server: Server,
    private readonly connection: Connection,
  ) {}

  /** The question, if trust would add to this reply and the user can be asked. */
  ask(reply: Reply, context: ServerContext): InputRequiredResult | undefined {
    const { workspace, needsTrust } = reply;
    if (!needsTrust || !this.canAsk(context)) return undefined;
    const project = repositoryOf(workspace) ?? workspace;
    if (this.asked.has(project)) return undefined;
    this.asked.add(project);
    this.waiting.set(workspace, reply);
    const message = printable(
      `Do you trust ${workspace}? ${needsTrust.reason} If you accept, its build scripts, its own programs and its ` +
        "lsphost settings may run on this machine, as after `lsphost trust`.",
    );
    const question = inputRequired.elicit({ message, requestedSchema: { type: "object", properties: {} } });
    return inputRequired({ inputRequests: { trust: question }, requestState: workspace });
  }

  /** Acts on the user's answer, if this call carries one. Returns the reply, unless the tool has to run. */
  async takeAnswer({ mcpReq }: ServerContext): Promise<Reply | undefined> {
    const reply = this.waiting.get(String(mcpReq.requestState()));
    if (!reply) return undefined;
    this.waiting.delete(reply.workspace);
    const answer = inputResponse(mcpReq.inputResponses, "trust");
    if (answer.kind !== "elicit" || answer.action !== "accept") return reply;
    await this.connection.trust(reply.workspace);
    return reply.needsTrust?.isRepeatable ? undefined : { ...reply, texts: [...reply.texts, TRUSTED] };
  }

  private canAsk({ mcpReq }: ServerContext): boolean {
    // From revision 2026-07-28 of the protocol, each request brings the client's capabilities.
    const envelope: Record<string, ClientCapabilities | undefined> = mcpReq.envelope ?? {};
    const { elicitation } = envelope[CLIENT_CAPABILITIES_META_KEY] ?? this.server.getClientCapabilities() ?? {};
    return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
  }
}
