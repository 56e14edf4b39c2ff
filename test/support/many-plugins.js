import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

/**
 * Gives a sandbox `count` installed plugins, each with a server for an extension of its own (`.x0`, `.x1`, ...). The
 * first is really installed; the others are copies of its folder and record, which takes a second instead of minutes.
 */
export async function installManyPlugins(box, count) {
  const filesOf = (root, index) => ({
    [path.join(root, ".lsphost-plugin/plugin.json")]: {
      name: `many-${index}`,
      version: "1.0.0",
      description: `A language server for language ${index}`,
    },
    [path.join(root, ".lsp.json")]: {
      [`server-${index}`]: {
        command: `server-${index}`,
        args: ["--stdio", "--cache", "${PLUGIN_DATA}"],
        extensionToLanguage: { [`.x${index}`]: `x${index}`, [`.y${index}`]: `x${index}` },
        rootMarkers: [`project.x${index}`],
        initializationOptions: { lint: { enabled: true } },
      },
    },
  });
  const marketplace = path.join(box.base, "many");
  box.write({
    [path.join(marketplace, "marketplace.json")]: { name: "many", plugins: [{ name: "many-0", source: "./first" }] },
    ...filesOf(path.join(marketplace, "first"), 0),
  });
  for (const args of [
    ["marketplace", "add", marketplace],
    ["plugin", "install", "many-0@many"],
  ]) {
    const { code, stderr } = await box.cli(args);
    if (code !== 0) throw new Error(stderr);
  }

  const data = path.join(box.lsphostHome, "data");
  const file = path.join(data, "installed.json");
  const stored = JSON.parse(readFileSync(file, "utf8"));
  const [first] = stored.plugins;
  for (let index = 1; index < count; index++) {
    const name = `many-${index}`;
    const folder = `plugins/${name}`;
    box.write(filesOf(path.join(data, folder), index));
    stored.plugins.unshift({ ...first, name, folder, entry: { ...first.entry, name } });
  }
  writeFileSync(file, JSON.stringify(stored, null, 2));
}
