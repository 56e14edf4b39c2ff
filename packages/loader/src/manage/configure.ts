import { statSync } from "node:fs";
import { didYouMean, LsphostError, MASK, resolveUserPath } from "@lsphost/base";
import type { OptionDeclaration } from "../generated/plugin.js";
import { chosenOptions, optionFault } from "../plugins/options.js";
import type { Plugin } from "../plugins/plugin.js";
import { type OptionValue, pluginOptions } from "../user-state.js";
import type { Context } from "./context.js";

const BOOLEANS = new Map([
  ["true", true],
  ["false", false],
]);

export interface OptionSummary extends OptionDeclaration {
  key: string;
  /** The user's value, else the default. Masked if it is sensitive. */
  value?: OptionValue;
  isSet: boolean;
}

interface OptionChanges {
  /** Each is `KEY=VALUE`, or a bare `KEY` whose value comes from `ask`. */
  assignments: string[];
  unset: string[];
  ask(key: string, declaration: OptionDeclaration): Promise<string>;
}

/** Checks every change before it stores any. */
export async function configurePlugin(plugin: Plugin, changes: OptionChanges, context: Context): Promise<void> {
  const texts = new Map<string, string[]>();
  for (const assignment of changes.assignments) {
    const [key = "", given] = assignment.split(/=(.*)/s);
    const declaration = declarationOf(plugin, key);
    if (declaration.sensitive && given !== undefined) {
      const remedy = `Run this, and type the value or pipe it in: lsphost plugin configure ${plugin.name} ${key}`;
      throw new LsphostError("refused", `"${key}" is sensitive, and others can see a command line. ${remedy}`);
    }
    texts.set(key, [...(texts.get(key) ?? []), given ?? (await changes.ask(key, declaration))]);
  }
  const values = [...texts].map(
    ([key, given]) => [key, parse(key, given, declarationOf(plugin, key), context)] as const,
  );
  const stored = chosenOptions(context.folders)(plugin.id);
  // A value that an update left behind can be unset, though nothing declares it now.
  for (const key of changes.unset) if (!stored.has(key)) declarationOf(plugin, key);
  const replaced = [...changes.unset, ...texts.keys()];

  for (const kind of ["secrets", "options"] as const) {
    const isSecret = kind === "secrets";
    const added = values.filter(([key]) => Boolean(plugin.userConfig[key]?.sensitive) === isSecret);
    if (added.length === 0 && !replaced.some((key) => stored.get(key)?.isSecret === isSecret)) continue;
    await pluginOptions(context.folders, kind).update(({ plugins }) => {
      const kept = Object.entries(plugins[plugin.id] ?? {}).filter(([key]) => !replaced.includes(key));
      plugins[plugin.id] = Object.fromEntries([...kept, ...added]);
    });
  }
}

export function describeOptions(plugin: Plugin, { folders }: Context): OptionSummary[] {
  const chosen = chosenOptions(folders)(plugin.id);
  return Object.entries(plugin.userConfig).map(([key, declaration]) => {
    const own = chosen.get(key);
    const isSet = own !== undefined && !optionFault(own.value, declaration);
    const shown = (value?: OptionValue): OptionValue | undefined =>
      value !== undefined && (declaration.sensitive || own?.isSecret) ? MASK : value;
    const value = shown(isSet ? own.value : declaration.default);
    return { type: "string", ...declaration, key, default: shown(declaration.default), value, isSet };
  });
}

function declarationOf({ name, userConfig }: Plugin, key: string): OptionDeclaration {
  const declaration = Object.hasOwn(userConfig, key) ? userConfig[key] : undefined;
  if (declaration) return declaration;
  const keys = Object.keys(userConfig);
  // The word is not repeated: it may be a secret that was typed after its key.
  const choices = keys.length > 0 ? `Give KEY=VALUE, with one of: ${keys.join(", ")}.` : "It declares none.";
  throw new LsphostError("bad_input", `${name} has no such option. ${didYouMean(key, keys) ?? choices}`);
}

function parse(key: string, texts: string[], declaration: OptionDeclaration, { cwd }: Context): OptionValue {
  const refuse = (fault: string): LsphostError =>
    new LsphostError("bad_input", `The value of "${key}" ${fault}. Nothing was changed.`);
  const { type, multiple, required, sensitive } = declaration;
  if (texts.length > 1 && !multiple) throw refuse("is given more than once");
  const items = texts.map((text) => {
    if (text === "" && (required || sensitive)) throw refuse("is empty");
    if (text.includes("\0")) throw refuse("holds a NUL character");
    if (type !== "file" && type !== "directory") return text;
    const file = resolveUserPath(cwd, text);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (type === "file" ? stats?.isFile() : stats?.isDirectory()) return file;
    throw refuse(`must be a ${type} that exists${sensitive ? "" : `, and ${file} is not`}`);
  });
  const [text = ""] = items;
  let value: OptionValue = multiple ? items : text;
  if (type === "number") value = text.trim() ? Number(text) : text;
  if (type === "boolean") value = BOOLEANS.get(text.toLowerCase()) ?? text;
  const fault = optionFault(value, declaration);
  if (fault) throw refuse(fault);
  return value;
}
