// Settings have no "sensitive" mark, so what must stay out of logs and listings is told by its place and its name.

import { existsSync } from "node:fs";
import path from "node:path";
import { isAlwaysPassed } from "@lsphost/base";
import type { ServerEntry } from "../generated/lsp.js";

/** Shorter values, such as "1" or "debug", are switches, and masking them would garble every log line. */
const SHORTEST_SECRET = 6;
const SHORTEST_NAMED_SECRET = 3;
const SECRET_NAME = /(?:token|secret|pass(?:word|wd|phrase)?|credentials?|key|auth(?:orization)?)$/i;
const URL_LOGIN = /:\/\/(?:[^\s/:@]*:)?([^\s/]+)@/g;

/** The secrets that a server's entry in the settings may hold. */
export function secretsInSettings(entry: Partial<ServerEntry>): string[] {
  const { command = "", args = [], env = {}, initializationOptions, settings } = entry;
  const values = [
    ...namedArguments([...command.split(/\s+/), ...args]),
    ...namedValues([initializationOptions, settings]),
  ];
  return [...secretsInVariables(env), ...values.flatMap(([name, value]) => secretsInValue(name, value))];
}

/** Any variable may hold a secret, except those that every server gets and those that name a file or folder. */
export function secretsInVariables(variables: Record<string, string>): string[] {
  return Object.entries(variables).flatMap(([name, value]) => {
    const isPlain = value.length < SHORTEST_SECRET || isAlwaysPassed(name) || isExistingPath(value);
    return [...(isPlain ? [] : [value]), ...secretsInValue(name, value)];
  });
}

function secretsInValue(name: string, value: string): string[] {
  const logins = [...value.matchAll(URL_LOGIN)].map(([, login = ""]) => login);
  const withoutScheme = value.replace(/^(?:Bearer|Basic) /i, "");
  const isNamedSecret = SECRET_NAME.test(name) || withoutScheme !== value;
  return [
    ...logins.filter((login) => login.length >= SHORTEST_SECRET),
    ...(isNamedSecret && withoutScheme.length >= SHORTEST_NAMED_SECRET ? [withoutScheme] : []),
  ];
}

/** Each argument under its flag's name, whether written as `--token=VALUE` or as `--token VALUE`. */
function namedArguments(words: string[]): [name: string, value: string][] {
  return words.map((word, index) => {
    const [, name, value] = /^([\w.-]+)=(.*)$/s.exec(word) ?? [];
    if (name !== undefined && value !== undefined) return [name, value];
    const before = words[index - 1] ?? "";
    return [before.startsWith("-") && !word.startsWith("-") ? before : "", word];
  });
}

/** Each string at any depth, under the key that holds it. */
function namedValues(value: unknown, name = ""): [name: string, value: string][] {
  if (typeof value === "string") return [[name, value]];
  if (Array.isArray(value)) return value.flatMap((item) => namedValues(item, name));
  return Object.entries(value ?? {}).flatMap(([key, item]) => namedValues(item, key));
}

/** A network path is not looked up, since that would contact its host. */
function isExistingPath(value: string): boolean {
  return path.isAbsolute(value) && !/^[/\\]{2}/.test(value) && existsSync(value);
}
