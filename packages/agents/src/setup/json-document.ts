import { isDeepStrictEqual } from "node:util";
import { isRecord, LsphostError } from "@lsphost/base";
import { createScanner, getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import type { Payload } from "../formats/format.js";
import type { ServerList } from "./entries.js";

export type KeyPath = (string | number)[];

const SERVER = ["mcpServers", "lsphost"];

/**
 * JSON with comments, changed so that every other byte stays. jsonc-parser's own `modify` would reformat the
 * neighbours of what it adds, and drop the comments beside what it removes.
 */
export class JsonDocument implements ServerList {
  readonly changes: string[] = [];
  private root: Node;

  constructor(
    readonly file: string,
    public text: string,
  ) {
    this.root = this.parse();
    if (this.root.type !== "object") throw this.refusal(this.root.offset, "The file must hold an object");
  }

  get isEmpty(): boolean {
    return this.text.replace(/\s/g, "") === "{}";
  }

  get server(): Payload | undefined {
    const entry = this.get(SERVER);
    return isRecord(entry) ? entry : undefined;
  }

  set server(entry: Payload | undefined) {
    if (!entry) this.remove(SERVER);
    else if (!this.server) this.set(SERVER, entry);
    else for (const [key, value] of Object.entries(entry)) this.set([...SERVER, key], value);
  }

  get(at: KeyPath): unknown {
    const node = this.find(at);
    // The copy has ordinary prototypes, so it compares equal to a literal.
    return node && structuredClone(getNodeValue(node));
  }

  set(at: KeyPath, value: unknown): void {
    const [node, parent] = [this.find(at), this.find(at.slice(0, -1))];
    const key = String(at.at(-1));
    if (node && isDeepStrictEqual(this.get(at), value)) return;
    if (node) this.splice(node.offset, endOf(node), JSON.stringify(value));
    else if (!parent) this.set(at.slice(0, -1), { [key]: value });
    else if (parent.type === "object") this.add(parent, `${JSON.stringify(key)}: `, value);
    else throw this.refusal(parent.offset, `"${at.at(-2)}" must be an object`);
  }

  append(at: KeyPath, value: unknown): void {
    const list = this.find(at);
    if (!list) this.set(at, [value]);
    else if (list.type === "array") this.add(list, "", value);
    else throw this.refusal(list.offset, `"${at.at(-1)}" must be a list`);
  }

  /** Takes out a value, and then each container that this leaves with nothing in it, not even a comment. */
  remove(at: KeyPath): void {
    const node = this.find(at);
    if (!node) return;
    const item = node.parent?.type === "property" ? node.parent : node;
    const siblings = item.parent?.children ?? [];
    const previous = siblings[siblings.indexOf(item) - 1];
    const comma = this.commaAfter(item) ?? (previous && this.commaAfter(previous));
    const cuts: [number, number][] = [[this.startOf(item), endOf(item)]];
    if (comma !== undefined) cuts.push([comma, comma + 1]);
    for (const [start, end] of cuts.sort(([a], [b]) => b - a))
      this.text = this.text.slice(0, start) + this.text.slice(end);
    this.root = this.parse();
    const parent = at.length > 1 ? this.find(at.slice(0, -1)) : undefined;
    if (parent && this.text.slice(parent.offset + 1, endOf(parent) - 1).trim() === "") this.remove(at.slice(0, -1));
  }

  private add(container: Node, label: string, value: unknown): void {
    const lineEnd = this.text.includes("\r\n") ? "\r\n" : "\n";
    const unit = /^[ \t]+(?=")/m.exec(this.text)?.[0] ?? "  ";
    const outer = /^[ \t]*/.exec(this.text.slice(this.text.lastIndexOf("\n", container.offset) + 1))?.[0] ?? "";
    const item = `\n${label}${JSON.stringify(value, null, unit)}`.replaceAll("\n", lineEnd + outer + unit);
    const closing = endOf(container) - 1;
    const at = this.text.slice(0, closing).trimEnd().length;
    const last = container.children?.at(-1);
    const from = last ? endOf(last) : at;
    const between = this.text.slice(from, at);
    // A list that ends in a comma keeps doing so.
    if (last && this.commaAfter(last) !== undefined) this.splice(at, at, `${item},`);
    else if (last) this.splice(from, at, `,${between}${item}`);
    else this.splice(at, at, at === closing ? item + lineEnd + outer : item);
  }

  /** With the white space before it, unless that would put what follows the item into a line comment. */
  private startOf(item: Node): number {
    const before = this.text.slice(0, item.offset).trimEnd();
    const mayEndInComment = before.slice(before.lastIndexOf("\n") + 1).includes("//");
    return mayEndInComment && !/^,?[ \t]*\r?\n/.test(this.text.slice(endOf(item))) ? item.offset : before.length;
  }

  private commaAfter(node: Node): number | undefined {
    const scanner = createScanner(this.text, true);
    scanner.setPosition(endOf(node));
    scanner.scan();
    return this.text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
  }

  /** Of two equal keys the later one counts, as it does for the agent. */
  private find(at: KeyPath): Node | undefined {
    return at.reduce<Node | undefined>((node, key) => {
      if (typeof key === "number") return node?.children?.[key];
      const properties = node?.type === "object" ? node.children : [];
      return properties?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
    }, this.root);
  }

  private splice(start: number, end: number, text: string): void {
    this.text = this.text.slice(0, start) + text + this.text.slice(end);
    this.root = this.parse();
  }

  private parse(): Node {
    const errors: ParseError[] = [];
    let root: Node | undefined;
    try {
      root = parseTree(this.text.replace(/^\ufeff/, " "), errors, {
        allowTrailingComma: true,
        allowEmptyContent: true,
      });
    } catch {
      throw this.refusal(0, "The JSON is nested too deeply");
    }
    if (errors[0]) {
      const cause = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, " $&");
      throw this.refusal(errors[0].offset, `Invalid JSON: ${cause.toLowerCase()}`);
    }
    if (root) return root;
    this.text += this.text === "" || this.text.endsWith("\n") ? "{}\n" : "\n{}\n";
    return this.parse();
  }

  private refusal(offset: number, cause: string): LsphostError {
    const line = this.text.slice(0, offset).split("\n").length;
    return new LsphostError("refused", `${this.file}:${line}: ${cause}. Correct it first. Nothing was changed.`);
  }
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}
