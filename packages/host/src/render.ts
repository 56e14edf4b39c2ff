import type { Item } from "./types.js";

const MAX_SHOWN_CHARACTERS = 200;
const MAX_MESSAGE_LINES = 4;
const MAX_MESSAGE_CHARACTERS = 600;

/** How parts of the text are marked, as with colour. */
export type Style = Record<"place" | "error" | "warning" | "faint", (text: string) => string>;

export const PLAIN: Style = { place: String, error: String, warning: String, faint: String };

/** Replaces control characters, so that text from a file or a server cannot drive the terminal. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

export function oneLine(text: string, most: number = MAX_SHOWN_CHARACTERS): string {
  const line = printable(text.trim().replace(/\s*\n\s*/g, " "));
  return line.length > most ? `${line.slice(0, most)}…` : line;
}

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
  const { severity = "error", message = "", source, code } = item;
  const mark = severity === "error" || severity === "warning" ? style[severity] : style.faint;
  const text = oneLine(message.split("\n", MAX_MESSAGE_LINES).join("\n"), MAX_MESSAGE_CHARACTERS);
  const origin = oneLine([source, code].filter((part) => part !== undefined).join(" "));
  return `${placeOf(item, style)} ${mark(severity)}: ${text} ${style.faint(`(${origin})`)}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
