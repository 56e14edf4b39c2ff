import { TextDocument } from "vscode-languageserver-textdocument";
import type { Snapshot } from "../../files/snapshot.js";
import { append } from "../../model/collections.js";
import type { FileTextEdit } from "../../model/workspace-edit.js";
import type { RenamedNames } from "../language.js";
import { isComponent, scriptSpansIn } from "./files.js";

const DIRECTIVE = /\s(bind|class|style|let):$/;

/** An edit, with the text that it replaces and what stands around it. In a template, `before` starts where that does. */
interface Site {
  edit: FileTextEdit;
  isInTemplate: boolean;
  before: string;
  written: string;
  after: string;
}

/**
 * In a template, `{size}`, `class:size` and `:size` name an attribute and a variable at once. TypeScript renames them as
 * it would in a script, which is wrong there, so they are spelt out.
 */
export function withShorthandsSpeltOut(edits: FileTextEdit[], names: RenamedNames, snapshot: Snapshot): FileTextEdit[] {
  const byFile = new Map<string, FileTextEdit[]>();
  for (const edit of edits) append(byFile, edit.file, edit);
  return [...byFile].flatMap(([file, own]) => {
    if (!isComponent(file)) return own;
    const sites = sitesOf(own, snapshot.textOrEmpty(file));
    if (file.endsWith(".vue")) return sites.map(withVueBinding);
    const isVariableRenamed = sites.some((site) => !isShorthand(site) && !namesProperty(site, names));
    return sites.map((site) => withBraces(site, names, isVariableRenamed));
  });
}

function sitesOf(edits: FileTextEdit[], text: string): Site[] {
  const document = TextDocument.create("", "", 0, text);
  const spans = scriptSpansIn(text);
  return edits.map((edit) => {
    const [start, end] = [document.offsetAt(edit.range.start), document.offsetAt(edit.range.end)];
    return {
      edit,
      isInTemplate: !spans.some(([from, to]) => from <= start && start < to),
      before: text.slice(spans.findLast(([, to]) => to <= start)?.[1] ?? 0, start),
      written: text.slice(start, end),
      after: text.slice(end, end + 3),
    };
  });
}

/** Vue's plugin spells it out itself when the variable is renamed, but not when the prop is. */
function withVueBinding({ edit, isInTemplate, before, written, after }: Site): FileTextEdit {
  const isBareBinding = isInTemplate && /\s(v-bind)?:$/.test(before.slice(-8)) && /^[\s/>]/.test(after);
  if (!isBareBinding || !isAmongAttributes(before) || !/^[\w$-]+$/.test(edit.newText)) return edit;
  const variable = written.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
  return { ...edit, newText: `${edit.newText}="${variable}"` };
}

/** A plain new name does not say which half it is for. It is the variable's if the file has that renamed elsewhere. */
function withBraces(site: Site, { oldName, newName }: RenamedNames, isVariableRenamed: boolean): FileTextEdit {
  const { edit, written, before } = site;
  const [forAttribute, forVariable] = [`${newName}={${oldName}}`, `${oldName}={${newName}}`];
  const newText = new Map([
    [`${newName}: ${oldName}`, forAttribute],
    [`${oldName}: ${newName}`, forVariable],
    [newName, isVariableRenamed ? forVariable : forAttribute],
  ]).get(edit.newText);
  if (!newText || written !== oldName || !isShorthand(site)) return edit;
  if (!before.endsWith("{")) return { ...edit, newText };
  const { start, end } = edit.range;
  const range = { start: { ...start, character: start.character - 1 }, end: { ...end, character: end.character + 1 } };
  return { ...edit, newText, range };
}

function isShorthand({ isInTemplate, before, after }: Site): boolean {
  if (!isInTemplate) return false;
  if (DIRECTIVE.test(before.slice(-8))) return !after.startsWith("=") && isAmongAttributes(before);
  return /\s\{$/.test(before.slice(-2)) && after.startsWith("}") && isAmongAttributes(before.slice(0, -1));
}

function namesProperty({ edit, isInTemplate, before, after }: Site, { oldName, newName }: RenamedNames): boolean {
  if (edit.newText === `${newName}: ${oldName}` || (isInTemplate && isAmongAttributes(before))) return true;
  const lead = before.slice(-8);
  return /(?<!\.)\.$/.test(lead) || (/^\??:/.test(after) && !/\b(const|let|var)\s+$/.test(lead));
}

/** Whether `before` ends inside a start tag, and outside the value of any attribute. */
function isAmongAttributes(before: string): boolean {
  let depth = 0;
  let quotes = 0;
  for (let index = before.length - 1; index >= 0; index--) {
    const character = before[index];
    if (character === "}") depth++;
    else if (character === "{" && --depth < 0) return false;
    else if (depth === 0 && character === '"') quotes++;
    else if (depth === 0 && character === ">" && quotes % 2 === 0) return false;
    else if (depth === 0 && character === "<") return quotes % 2 === 0 && /[A-Za-z]/.test(before[index + 1] ?? "");
  }
  return false;
}
