import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { LsphostError, PACKAGE_ROOT, VERSION } from "@lsphost/base";
import { bareExtension, isPluginFolder, OWN_MANIFEST } from "@lsphost/loader";
import { requireName } from "@lsphost/marketplace";

const SCHEMAS = ".lsphost-plugin/schemas";

interface NewPlugin {
  name: string;
  command: string;
  args: string[];
  /** With or without the dot. */
  extensions: string[];
  /** By default, each extension without its dot. */
  language?: string;
  rootMarkers: string[];
  description?: string;
}

/** Writes a new plugin into `folder`. Returns its files, and a place for its first sample. */
export function scaffoldPlugin(folder: string, plugin: NewPlugin): { files: string[]; sample: string } {
  const { name, command, args, language, rootMarkers } = plugin;
  const extensions = plugin.extensions.map(bareExtension);
  requireName(name);
  if (!command || extensions.length === 0 || !extensions.every((extension) => /^[^\s/\\*]+$/.test(extension))) {
    const example = `lsphost plugin init ${name} --command zls --extensions .zig`;
    throw new LsphostError("bad_input", `A plugin needs --command and --extensions. For example: ${example}`);
  }
  const extensionToLanguage = Object.fromEntries(
    extensions.map((extension) => [`.${extension}`, language || extension]),
  );
  const server = { command, args, extensionToLanguage, rootMarkers };
  const serverName = path.basename(command);
  const description = plugin.description ?? `${language || extensions[0]} language server (${serverName})`;
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  // The schemas are copied, so that the $schema lines hold for everyone who opens the plugin, and offline.
  const schema = (file: string): string => readFileSync(path.join(PACKAGE_ROOT, "schemas", file), "utf8");
  const manifest = { name, version: "0.1.0", description, engines: { lsphost: `>=${VERSION}` } };
  const files = {
    [OWN_MANIFEST]: json({ $schema: "./schemas/plugin.schema.json", ...manifest }),
    ".lsp.json": json({ $schema: `./${SCHEMAS}/lsp.schema.json`, [serverName]: server }),
    [`${SCHEMAS}/plugin.schema.json`]: schema("plugin.schema.json"),
    [`${SCHEMAS}/lsp.schema.json`]: schema("lsp.schema.json"),
  };
  if (isPluginFolder(folder)) {
    throw new LsphostError("refused", `${folder} holds a plugin already. Edit it, or choose another folder.`);
  }
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), text);
  }
  mkdirSync(path.join(folder, "samples"), { recursive: true });
  return { files: Object.keys(files), sample: `samples/example.${extensions[0]}` };
}
