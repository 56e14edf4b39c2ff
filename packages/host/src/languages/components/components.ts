import type { LanguageModule, Neighbours } from "../language.js";
import { withFrameworkLinks } from "./affected.js";
import { COMPONENT_SUFFIXES, isComponent, isScriptOrComponent, projectAround } from "./files.js";
import { scriptSymbols } from "./outline.js";
import { suffixesWithoutPlugin, updatePlugins, withPluginsLocated } from "./plugins.js";
import { withShorthandsSpeltOut } from "./shorthands.js";

const NEIGHBOURS: Omit<Neighbours, "includes"> = {
  buildAround: projectAround,
  isImportAlias: (newText, { oldName, newName }) => newText === `${oldName} as ${newName}`,
  mendRename: withShorthandsSpeltOut,
};

/** The language of scripts, with all that it must know of the components that import them and that they import. */
export function besideComponents(scripts: LanguageModule): LanguageModule {
  return {
    ...scripts,
    launchers: scripts.launchers?.map((launcher) => ({
      ...launcher,
      fit: (launch, tools) => withPluginsLocated(launcher.fit?.(launch, tools) ?? launch, tools),
    })),
    canImport: isComponent,
    affectedBy: scripts.affectedBy && withFrameworkLinks(scripts.affectedBy),
    neighbours: { ...NEIGHBOURS, includes: isComponent },
    unreadSuffixes: suffixesWithoutPlugin,
    relayChanges: updatePlugins,
  };
}

/** Vue, Svelte and Astro. Their servers are built on TypeScript's, so most of what holds for scripts holds for them. */
export function componentsOver(scripts: LanguageModule): LanguageModule {
  return {
    ...besideComponents(scripts),
    name: "components",
    extensions: COMPONENT_SUFFIXES,
    launchers: [],
    // An error in a template and in a script alike.
    plantedError: "{)}",
    canImport: isScriptOrComponent,
    neighbours: { ...NEIGHBOURS, includes: isScriptOrComponent },
    unreadSuffixes: undefined,
    symbolsOf: scriptSymbols,
  };
}
