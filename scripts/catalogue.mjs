// Writes what is derived from plugins/: its marketplace file, and the table in docs/languages.md.
// Usage: node scripts/catalogue.mjs
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PLUGINS = path.join(ROOT, "plugins");
const PAGE = path.join(ROOT, "docs/languages.md");
const TABLE = /(?<=<!-- table: scripts\/catalogue\.mjs -->\n).*(?=<!-- end of table -->)/s;
export const RECORD = path.join(ROOT, "docs/tested-servers.json");

const readJson = (...parts) => JSON.parse(readFileSync(path.join(...parts), "utf8"));

if (process.argv[1] === fileURLToPath(import.meta.url)) writeCatalogue();

export function writeCatalogue() {
  for (const [file, text] of Object.entries(derivedFiles())) writeFileSync(file, text);
}

/** The text that each derived file should have. */
export function derivedFiles() {
  const plugins = bundledPlugins();
  const marketplace = {
    name: "lsphost-catalogue",
    owner: { name: "lsphost" },
    description: "The language servers that lsphost knows out of the box",
    plugins: plugins.map(({ name, version, description }) => ({ name, source: `./${name}`, version, description })),
  };
  return {
    [path.join(PLUGINS, ".lsphost-plugin/marketplace.json")]: `${JSON.stringify(marketplace, null, 2)}\n`,
    [PAGE]: readFileSync(PAGE, "utf8").replace(TABLE, () => table(plugins, readJson(RECORD))),
  };
}

export function bundledPlugins() {
  const folders = readdirSync(PLUGINS).filter((name) => !name.startsWith("."));
  return folders.sort().map((name) => ({
    ...readJson(PLUGINS, name, ".lsphost-plugin/plugin.json"),
    folder: path.join(PLUGINS, name),
    servers: readJson(PLUGINS, name, ".lsp.json"),
  }));
}

function table(plugins, record) {
  const rows = plugins.flatMap(({ name: plugin, servers }) =>
    Object.entries(servers).map(([name, server]) => row(plugin, name, server, record[name])),
  );
  const tested = rows.filter((cells) => cells[4] !== "no").length;
  const heading = ["Plugin", "Server", "Files", "Install with", "Run for real", "Runs project code", "Notes"];
  return [
    `${plugins.length} plugins declare ${rows.length} servers, of which ${tested} have been run for real.\n`,
    "<!-- biome-ignore format: aligned, these rows would be 400 characters wide -->",
    ...[heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`),
    "",
  ].join("\n");
}

function row(plugin, name, server, tested) {
  const { url, hint, ...managers } = server.install;
  const ownNames = Object.keys(server.filenames ?? {}).filter(
    (file) => !server.extensionToLanguage[path.extname(file)],
  );
  const notes = [
    server.companion && "companion",
    server.when && "where configured",
    server.optional && "optional",
    server.requires && `needs \`${server.requires.join("`, `")}\``,
  ];
  return [
    plugin,
    `[${name}](${url})`,
    `\`${[...Object.keys(server.extensionToLanguage), ...ownNames].join(" ")}\``,
    Object.keys(managers).join(", ") || hint,
    tested ? `${tested.version ?? "yes"} (${tested.diagnostics})` : "no",
    server.runsProjectCode ? "yes" : "",
    notes.filter(Boolean).join("; "),
  ];
}
