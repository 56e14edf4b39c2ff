import { oneLine, type Style } from "@lsphost/base";
import type { Item } from "./types.js";

const MAX_MESSAGE_LINES = 4;
const MAX_MESSAGE_CHARACTERS = 600;

export function placeOf({ path, line, column }: Item, style: Style): string {
  return `${style.place(`${oneLine(path, Number.POSITIVE_INFINITY)}:${line}:${column}`)}:`;
}

export function locationLine(item: Item, style: Style): string {
  return `${placeOf(item, style)} ${oneLine(item.text)}`;
}

export function symbolLine(item: Item, style: Style): string {
  const name = item.container ? `${item.container}.${item.name}` : item.name;
  return `${placeOf(item, style)} ${oneLine(`${item.kind} ${name}`)}  ${style.faint(oneLine(item.text))}`;
}

export function diagnosticLine(item: Item, style: Style): string {
  const { severity = "error", message = "", source, code, build } = item;
  const mark = severity === "error" || severity === "warning" ? style[severity] : style.faint;
  const text = oneLine(message.split("\n", MAX_MESSAGE_LINES).join("\n"), MAX_MESSAGE_CHARACTERS);
  const origin = oneLine([source, code].filter((part) => part !== undefined).join(" "));
  const condition = build ? `, with ${oneLine(build)}` : "";
  return `${placeOf(item, style)} ${mark(severity)}: ${text} ${style.faint(`(${origin}${condition})`)}`;
}
