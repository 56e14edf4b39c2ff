import path from "node:path";
import { exists } from "../../files/disk.js";

export const COMPONENT_SUFFIXES: string[] = [".vue", ".svelte", ".astro"];

export function isComponent(file: string): boolean {
  return COMPONENT_SUFFIXES.some((suffix) => file.endsWith(suffix));
}

export function isScriptOrComponent(file: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(file) || isComponent(file);
}

/** The nearest folder with a package or a configuration of its own. */
export function projectAround(file: string): string {
  const folder = path.dirname(file);
  const isTop = ["package.json", "tsconfig.json", "jsconfig.json"].some((name) => exists(path.join(folder, name)));
  return isTop || folder === file ? folder : projectAround(folder);
}

/** Where the text of each `<script>` block, and of Astro's front matter, starts and ends. */
export function scriptSpansIn(text: string): [start: number, end: number][] {
  const blocks =
    /<!--[\s\S]*?-->|(<script\b(?:"[^"]*"|'[^']*'|[^"'>])*(?<!\/)>|^\s*---)([\s\S]*?)(?:<\/script\s*>|(?<=\n)---(?=\r?\n|$))/g;
  return [...text.matchAll(blocks)].flatMap(({ 1: opening, 2: body = "", index }) =>
    opening ? [[index + opening.length, index + opening.length + body.length]] : [],
  );
}
