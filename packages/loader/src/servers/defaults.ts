// What a server that says little about itself takes from the bundled servers of its language.

import { isRecord } from "@lsphost/base";
import type { Report } from "../reading/report.js";
import { runsProjectCode } from "./project-code.js";
import { claimsFor, fileTypesOf, languagesOf, type ServerSpec } from "./spec.js";

/** Gives an entry that names only `languages` the file types that the bundled servers have for them. */
export function withKnownFileTypes(raw: unknown, bundled: () => ServerSpec[], report: Report): unknown {
  if (!isRecord(raw) || !Array.isArray(raw.languages)) return raw;
  const { languages, ...entry } = raw;
  if (Object.keys(entry).some((field) => /extension|filenames/i.test(field))) return entry;
  const { extensionToLanguage, filenames } = claimsFor(bundled(), (id) => languages.includes(id));
  const names = fileTypesOf({ extensionToLanguage, filenames }).join(" ");
  const remedy = 'Other hosts need "extensionToLanguage": add it.';
  if (names) report("warning", ["languages"], `Only languages are named, so the server is given: ${names}.`, remedy);
  return { ...entry, extensionToLanguage, filenames };
}

/** Fills in `interpreters`, `buildFiles` and `runsProjectCode`. */
export function withDefaults(spec: ServerSpec, bundled: ServerSpec[]): ServerSpec {
  const models = spec.origin === "bundled" ? [] : bundled.filter((other) => !other.companion);
  const interpreters =
    spec.interpreters ?? Object.fromEntries(models.flatMap((model) => interpretersFrom(model, spec)));
  const servesSameLanguage = (model: ServerSpec): boolean =>
    languagesOf(model).some((id) => ownLanguageId(spec, id, model));
  const buildFiles =
    buildFilesOf(spec) ?? models.filter(servesSameLanguage).flatMap((model) => buildFilesOf(model) ?? []);
  return {
    ...spec,
    interpreters,
    buildFiles: [...new Set(buildFiles)],
    runsProjectCode: runsProjectCode(spec, bundled),
  };
}

/** `.git` marks a root, but is no part of a build. */
function buildFilesOf({ buildFiles, rootMarkers }: ServerSpec): string[] | undefined {
  return buildFiles ?? rootMarkers?.filter((marker) => marker !== ".git");
}

function interpretersFrom(model: ServerSpec, spec: ServerSpec): [program: string, languageId: string][] {
  return Object.entries(model.interpreters ?? {}).flatMap(([program, id]) => {
    const own = ownLanguageId(spec, id, model);
    return own ? [[program, own]] : [];
  });
}

/** What `spec` calls a language of `model`, if it serves it. Manifests differ: ".sh" is "shellscript", "bash" or "sh". */
function ownLanguageId(spec: ServerSpec, languageId: string, model: ServerSpec): string | undefined {
  if (languagesOf(spec).includes(languageId)) return languageId;
  const [mainExtension = ""] = Object.entries(model.extensionToLanguage).find(([, id]) => id === languageId) ?? [];
  return spec.extensionToLanguage[mainExtension];
}
