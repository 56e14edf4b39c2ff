import { commandLine, type UserFolders } from "@lsphost/base";
import type { OptionDeclaration } from "../generated/plugin.js";
import type { Report } from "../reading/report.js";
import type { ServerSource, ServerSpec } from "../servers/spec.js";
import { optionsUsedBy } from "../servers/variables.js";
import { type OptionValue, pluginOptions } from "../user-state.js";
import type { Plugin } from "./plugin.js";

/** What the user set for one plugin. A value that was given as a secret stays one, whatever an update declares. */
export type ChosenOptions = Map<string, { value: OptionValue; isSecret: boolean }>;

/** Reads the stored values once, and gives them by plugin id. */
export function chosenOptions(folders: UserFolders): (id: string) => ChosenOptions {
  const byPlugin = new Map<string, ChosenOptions>();
  for (const kind of ["options", "secrets"] as const) {
    for (const [id, values] of Object.entries(pluginOptions(folders, kind).read().plugins)) {
      const chosen: ChosenOptions = byPlugin.get(id) ?? new Map();
      for (const [key, value] of Object.entries(values)) chosen.set(key, { value, isSecret: kind === "secrets" });
      byPlugin.set(id, chosen);
    }
  }
  return (id) => byPlugin.get(id) ?? new Map();
}

/** Each option's value: the user's, else its default, else empty. A required one with neither is left out. */
export function resolveOptions(
  plugin: Plugin,
  chosen: ChosenOptions | undefined,
  report: Report,
): Pick<ServerSource, "options" | "secrets"> {
  const options: Record<string, OptionValue> = {};
  const secrets: string[] = [];
  for (const [key, declaration] of Object.entries(plugin.userConfig)) {
    const defaultFault = declaration.default && optionFault(declaration.default, declaration);
    if (defaultFault) report("warning", [key, "default"], `The default of "${key}" ${defaultFault}.`, "Correct it.");
    const own = chosen?.get(key);
    const fault = own && optionFault(own.value, declaration);
    if (fault) report("warning", [key], `Your value for "${key}" is ignored: it ${fault}.`, howToSet(plugin, key));
    const empty = declaration.multiple ? [] : "";
    const value = (fault ? undefined : own?.value) ?? declaration.default ?? (declaration.required ? undefined : empty);
    if (value === undefined) continue;
    options[key] = value;
    if (declaration.sensitive || own?.isSecret) secrets.push(...[value].flat().map(String));
  }
  return { options, secrets };
}

/** How `value` breaks its declaration, as the end of a sentence that does not repeat the value. */
export function optionFault(value: OptionValue, declaration: OptionDeclaration): string | undefined {
  const { type, multiple, options, min, max } = declaration;
  if (type === "boolean") return typeof value === "boolean" ? undefined : "must be true or false";
  if (type === "number") {
    if (typeof value !== "number" || !Number.isFinite(value)) return "must be a number";
    if (min !== undefined && value < min) return `must be at least ${min}`;
    return max !== undefined && value > max ? `must be at most ${max}` : undefined;
  }
  if (Array.isArray(value) && !multiple) return "must be a single value";
  const isAllowed = !options || [value].flat().every((item) => options.includes(String(item)));
  return isAllowed ? undefined : `must be one of: ${options.join(", ")}`;
}

export function missingOptions(spec: ServerSpec, plugin: Plugin): string[] {
  return withoutValue(spec).filter((key) => Object.hasOwn(plugin.userConfig, key));
}

/** Reports each option that the server uses and that has no value. */
export function hasItsOptions(spec: ServerSpec, plugin: Plugin, report: Report): boolean {
  let isComplete = true;
  for (const key of withoutValue(spec)) {
    if (Object.hasOwn(plugin.userConfig, key)) {
      isComplete = false;
      report(
        "warning",
        [],
        `Server "${spec.name}" is skipped until option "${key}" is set.`,
        howToSet(plugin, key),
        "option_missing",
      );
    } else {
      report("warning", [], `\${user_config.${key}} stays as written.`, `Declare "${key}" under "userConfig".`);
    }
  }
  return isComplete;
}

function withoutValue(spec: ServerSpec): string[] {
  return optionsUsedBy(spec).filter((key) => !Object.hasOwn(spec.options, key));
}

function howToSet({ name, origin, root, userConfig }: Plugin, key: string): string {
  const folder = origin === "plugin-dir" ? ` --plugin-dir ${commandLine(root)}` : "";
  return `Run: lsphost plugin configure ${name} ${key}${userConfig[key]?.sensitive ? "" : "=VALUE"}${folder}`;
}
