// Derives types and ready-made validators from schemas/, since compiling a schema at start-up costs about 50 ms.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import Ajv from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { compileFromFile } from "json-schema-to-typescript";
import * as linguist from "linguist-languages";

/** For each package: the schemas that it takes types from, and its validators by name. */
const OUTPUTS = {
  loader: {
    types: ["lsp", "plugin", "marketplace", "settings"],
    validators: {
      validateServer: "lsp.schema.json#/definitions/server",
      validateManifest: "plugin.schema.json",
      validateMarketplace: "marketplace.schema.json",
      validateEntry: "marketplace.schema.json#/definitions/entry",
      validateSettings: "settings.schema.json",
    },
  },
  host: { types: ["request"], validators: { validateRequest: "request.schema.json" } },
};

export async function generate() {
  const schemas = readdirSync("schemas").map((file) => JSON.parse(readFileSync(`schemas/${file}`, "utf8")));
  for (const [name, { types, validators }] of Object.entries(OUTPUTS)) {
    const folder = `packages/${name}/src/generated`;
    mkdirSync(folder, { recursive: true });
    for (const type of types) {
      const options = { cwd: "schemas", format: false, strictIndexSignatures: false };
      writeIfChanged(`${folder}/${type}.ts`, await compileFromFile(`schemas/${type}.schema.json`, options));
    }
    const code = { source: true, esm: true };
    const ajv = new Ajv({ schemas, code, allErrors: true, verbose: true, strict: false });
    writeIfChanged(`${folder}/validators.js`, standalone(ajv, validators));
    const declarations = Object.keys(validators).map((key) => `export const ${key}: (value: unknown) => boolean;\n`);
    writeIfChanged(`${folder}/validators.d.ts`, declarations.join(""));
  }
  const suffixes = `export const SOURCE_SUFFIXES: string[] = ${JSON.stringify(sourceSuffixes())};\n`;
  writeIfChanged("packages/host/src/generated/source-suffixes.ts", suffixes);
}

/** The suffixes of programming languages, by GitHub Linguist, less those that mainly mark data or prose. */
function sourceSuffixes() {
  const languages = Object.values(linguist);
  const isCode = ({ type, name }) => type === "programming" || name === "Jupyter Notebook";
  const others = new Set(languages.filter((language) => !isCode(language)).map(({ extensions }) => extensions?.[0]));
  const suffixes = languages.filter(isCode).flatMap(({ extensions = [] }) => extensions);
  return [...new Set(suffixes.filter((suffix) => !others.has(suffix)).map((suffix) => suffix.toLowerCase()))];
}

/** An untouched file keeps its running daemons, and cannot be read half written by a running test. */
export function writeIfChanged(file, text, options) {
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text, options);
}
