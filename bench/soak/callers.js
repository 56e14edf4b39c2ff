// The agents of the work-tree soak, as lsphost meets them.
import { deepStrictEqual } from "node:assert";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

/** A conversation of Claude Code's. It stands in `home`, and may work in any tree. */
export class Conversation {
  /** Its errors, each as "root: file: message": all that it was told of, and those that have stood ever since. */
  told = new Set();
  standing = new Set();
  heldBackFor = new Set();
  #calls = 0;

  constructor(box, name, home) {
    Object.assign(this, { box, name, home });
  }

  /** Announces a tool call, and returns the function that ends it and gives the hook's text. */
  async begin(tool_name, tool_input) {
    const tool = { tool_name, tool_input, tool_use_id: `call-${++this.#calls}` };
    deepStrictEqual(await this.#send("PreToolUse", tool), undefined);
    return async () => (await this.#send("PostToolUse", tool))?.hookSpecificOutput.additionalContext ?? "";
  }

  beginCommand(tree) {
    return this.begin("Bash", { command: tree === this.home ? "./script" : `(cd ${tree.root} && ./script)` });
  }

  /** Why it may not finish; empty if it may. */
  async stop() {
    return (await this.#send("Stop", {}))?.reason ?? "";
  }

  async #send(hook_event_name, tool) {
    const input = JSON.stringify({ session_id: this.name, cwd: this.home.root, hook_event_name, ...tool });
    const { code, stdout, stderr } = await this.box.cli(["hook", "claude"], { input });
    deepStrictEqual({ code, stderr }, { code: 0, stderr: "" });
    return stdout ? JSON.parse(stdout) : undefined;
  }
}

/** An MCP connection that starts in `tree`. */
export class Connection {
  /** The compiler's errors at its last check, for each tree where a switch of branch has not reset that. */
  seen = new Map();
  #client = new Client({ name: "soak", version: "1" });

  constructor(box, tree) {
    Object.assign(this, { box, tree });
  }

  open() {
    const { box, tree } = this;
    return this.#client.connect(
      new StdioClientTransport({ command: process.execPath, args: box.command("mcp"), cwd: tree.root, env: box.env }),
    );
  }

  /** Calls a tool in `tree`, which it names only if it used another last. */
  async call(name, tree, input) {
    const root = tree === this.tree || input.path?.startsWith(tree.root) ? {} : { root: tree.root };
    this.tree = tree;
    const { content, isError } = await this.#client.callTool(
      { name, arguments: { ...input, ...root } },
      { timeout: 600_000 },
    );
    const text = content.map((part) => part.text).join("\n");
    deepStrictEqual(Boolean(isError || /^(partial|unavailable):/m.test(text)), false, text);
    return text;
  }

  close() {
    return this.#client.close();
  }
}
